"""The words that have a meaning to an English spreadsheet."""

from setref.languages.tables.spreadsheets import SpreadsheetWords

WORDS = SpreadsheetWords(
    not_available="#N/A",
    numbered_error="Err",
    constant="true, false",
    month="""
        January, February, March, April, May, June, July, August, September, October, November,
        December
    """,
    word_in_number="am, pm",
    letter_in_number="a, p, m, e, t, z",  # As in 3 p.m., 1e5 and 2026-05-01T10:00Z.
)
