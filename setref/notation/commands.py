"""The words that name commands."""

from setref.notation.options import MINUS_SIGNS
from setref.notation.suggestions import nearest
from setref.notation.words import plain

RUSSIAN_WORDS = {
    "new": "новая",
    "claim": "сет",
    "point": "очко",
    "miss": "промах",
    "no-set": "нет-сета",
    "status": "счёт",
    "standings": "итоги",
    "log": "журнал",
    "end": "конец",
    "undo": "отмена",
    "redo": "вернуть",
    "export": "экспорт",
    "replay": "повтор",
    "check": "проверить",
    "play": "играть",
    "fix": "исправить",
    "void": "вычеркнуть",
    "adjust": "поправка",
    "recount": "пересчёт",
    "join": "посадить",
    "leave": "ушёл",
    "rename": "переименовать",
    "solve": "найти",
    "hint": "подсказка",
    "audit": "сверка",
    "games": "партии",
    "resume": "продолжить",
    "rematch": "реванш",
    "match": "матч",
    "stats": "статистика",
    "import": "импорт",
    "help": "помощь",
    "quit": "выход",
}
"""Every command, and the word that does the same without a change of keyboard layout."""

SHELL_ONLY = frozenset(["export", "replay", "play", "games", "stats", "import"])
"""These reach beyond one table, to files or to all the games, and so are not lines."""

_DASHES = str.maketrans(dict.fromkeys(MINUS_SIGNS + "_", "-"))
_COMMANDS = {
    **{command: command for command in RUSSIAN_WORDS},
    **{plain(word): command for command, word in RUSSIAN_WORDS.items()},
    "noset": "no-set",
    "сета-нет": "no-set",
    "exit": "quit",
    "?": "help",
}


def command_of(word: str) -> str | None:
    """The command that the word names, in any case and with any dash."""
    return _COMMANDS.get(plain(word).translate(_DASHES))


def nearest_command(word: str, likeness: float) -> str | None:
    return nearest(word.casefold(), [*RUSSIAN_WORDS, *RUSSIAN_WORDS.values()], likeness)
