"""The Russian words for dates."""

from setref.languages.tables.dates import DateWords


def _numbered(*names: str) -> dict[str, int]:
    """Number the names from 1. Each is given as its forms, parted by spaces."""
    return {form: number for number, forms in enumerate(names, start=1) for form in forms.split()}


WORDS = DateWords(
    months=_numbered(
        "январь января",
        "февраль февраля",
        "март марта",
        "апрель апреля",
        "май мая",
        "июнь июня",
        "июль июля",
        "август августа",
        "сентябрь сентября",
        "октябрь октября",
        "ноябрь ноября",
        "декабрь декабря",
    ),
    weekdays=_numbered(
        "понедельник пн",
        "вторник вт",
        "среда среду ср",
        "четверг чт",
        "пятница пятницу пт",
        "суббота субботу сб",
        "воскресенье вс",
    ),
    days_back={"сегодня": 0, "вчера": 1, "позавчера": 2},
    units={"день": 1, "дня": 1, "дней": 1, "неделю": 7, "недели": 7, "недель": 7},
    ago="назад",
    last=r"прошл\w\w",
    filler=(
        r"\bво?\b"
        r"|(?<=\d)(?:-?го|-?о?е)\b"  # 20-го, 1-е
        r"|(?<=\d) ?г(?:ода?)?\b"  # 2026 г.
    ),
)
