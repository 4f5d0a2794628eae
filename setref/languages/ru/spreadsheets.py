"""The words that have a meaning to a Russian spreadsheet."""

from setref.languages.tables.spreadsheets import SpreadsheetWords

WORDS = SpreadsheetWords(
    not_available="#Н/Д",
    numbered_error="Ошибка",
    constant="истина, ложь",
    month="""
        январь, января, февраль, февраля, март, марта, апрель, апреля, май, мая, июнь, июня, июль,
        июля, август, августа, сентябрь, сентября, октябрь, октября, ноябрь, ноября, декабрь,
        декабря
    """,
    word_in_number="руб",
    letter_in_number="г, р",  # A year and a price.
)
