"""The table of the words that have a meaning to a spreadsheet set to some language."""

from typing import NamedTuple


class SpreadsheetWords(NamedTuple):
    """Each field lists words, parted by commas. Case matters only in the errors."""

    not_available: str = ""
    """The error of a lookup that found nothing: `#N/A`. Others are known by their form, `#REF!`."""
    numbered_error: str = ""
    """The word before the number of an error in LibreOffice: `Err` in `Err:502`."""
    constant: str = ""
    """Words that a spreadsheet turns into true or false."""
    month: str = ""
    """The months, in each form that a date may use. Three or more first letters also count."""
    word_in_number: str = ""
    """Words that may be part of a time, a date or a price: `3 PM`."""
    letter_in_number: str = ""
    """Letters that may be part of those too, as in `1E5`, but not lead them: `A1` is text."""
