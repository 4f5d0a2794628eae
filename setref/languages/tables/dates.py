"""The table of the words in which people type dates."""

from collections.abc import Mapping
from typing import NamedTuple


class DateWords(NamedTuple):
    """The words of dates, in lower case and with `Letters.folded` applied.

    The regular expressions have no capturing group.
    """

    months: Mapping[str, int] = {}
    """Each form of a month's name, with January as 1. It may be cut to three letters or more."""
    weekdays: Mapping[str, int] = {}
    """Each form of a weekday's name, with Monday as 1. It may be cut in the same way."""
    days_back: Mapping[str, int] = {}
    """Words such as `yesterday`, each with how many days ago that was."""
    units: Mapping[str, int] = {}
    """Words such as `weeks`, each with its length in days."""
    ago: str = ""
    """A regular expression for the last word of `2 weeks AGO`."""
    article: str = ""
    """A regular expression for the first word of `A week ago`."""
    last: str = ""
    """A regular expression for the first word of `LAST friday`."""
    filler: str = ""
    """A regular expression for what is dropped before a date is read: `ON THE 20TH OF may`."""
