"""The ways of playing. To add one, subclass `Mode` in a file of its own and list it here."""

from setref.rules.modes import chain, classic, ultra
from setref.rules.modes.base import Mode

CLASSIC = classic.Classic()

MODES: dict[str, Mode] = {mode.name: mode for mode in (CLASSIC, ultra.Ultra(), chain.Chain())}
