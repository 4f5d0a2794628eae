"""The referee for the card game SET played with a real deck.

>>> import setref
>>> setref.judge(setref.read_cards("1rof 2gst 3pde")).valid
True
"""

from typing import TYPE_CHECKING

__version__ = "1.1.0"

__all__ = ["Card", "Game", "RefusalError", "SeenCard", "Sighting", "Standing", "Verdict"]
__all__ += ["explain", "export", "judge", "load", "look", "read_cards", "replay", "solve"]
__all__ += ["__version__"]

if TYPE_CHECKING:
    from setref.api import *  # noqa: F403 - it has the same `__all__`
else:

    def __getattr__(name: str) -> object:
        """Load the API on first use: every command imports this package, and none needs it."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from setref import api

        return getattr(api, name)
