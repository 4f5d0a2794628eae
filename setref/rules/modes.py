"""The ways of playing. To add one, subclass `Mode` in a file of its own and list it here."""

from setref.rules import chain, classic, ultra
from setref.rules.mode import Mode

CLASSIC = classic.Classic()

MODES: dict[str, Mode] = {mode.name: mode for mode in (CLASSIC, ultra.Ultra(), chain.Chain())}
