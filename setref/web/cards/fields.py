"""What the taps about cards need of the page that sends them."""

from typing import Annotated, NamedTuple, Protocol

from setref.rules.findings import Setting
from setref.web.site import Site
from setref.web.taps import TABLES, Link, from_text

WITH_CARDS = (Link.HOME, *TABLES)
"""The links of those who have cards before them."""


class WithCards(Protocol):
    """A table, or the home page."""

    site: Site

    def setting(self, last: str) -> Setting:
        """Return the rules to judge by. A table refuses unless `last` names its last entry."""


class Asked(NamedTuple):
    """When a question about cards was asked, and the rules to answer it by."""

    last: str
    setting: Setting


def _asked(subject: WithCards, text: str) -> Asked:
    return Asked(text, subject.setting(text))


ThisTable = Annotated[Asked, from_text(_asked)]
"""The cards on the table, if no entry has changed them since the one that is named."""
