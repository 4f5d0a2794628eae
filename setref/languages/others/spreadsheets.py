"""Words that have a meaning to a spreadsheet in other languages, where an export may be opened."""

from setref.languages.tables.spreadsheets import SpreadsheetWords

# These lists have the usual spellings that the other lists lack, not every month.
_GERMAN_MONTHS = "Januar, Februar, März, Mrz, Mai, Juni, Juli, Oktober, Dezember"
_FRENCH_MONTHS = """
    janvier, février, mars, avril, juin, juillet, août, septembre, octobre, novembre, décembre
"""
_SPANISH_MONTHS = """
    enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre,
    diciembre
"""
_ITALIAN_MONTHS = "gennaio, maggio, giugno, luglio, settembre, ottobre"

WORDS = SpreadsheetWords(
    constant="wahr, falsch, vrai, faux",
    month=",".join([_GERMAN_MONTHS, _FRENCH_MONTHS, _SPANISH_MONTHS, _ITALIAN_MONTHS]),
    word_in_number="年, 月, 日",  # The year, month and day of a Chinese or Japanese date.
)
