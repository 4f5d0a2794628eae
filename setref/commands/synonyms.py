"""What other programs, and people, call the things that setref does. Only ever suggested."""

from setref.commands.catalogue import commands_in, named, spelling
from setref.commands.definition import Command, Place

_WORDS = {
    "new, play": "start begin init create game go начать старт начало игра создать",
    "play": "console run continue referee консоль судить",
    "serve": "server web phone phones buzzer board scoreboard qr телефон табло сайт",
    "end": "finish stop done over close gameover game-over закончить завершить стоп",
    "status, result": "score scores points счета очки",
    "result": "results record enter save tournament-result турнир-результат результаты записать",
    "status": "show state info table current стол состояние показать",
    "standings, stats": "rank ranks ranking leaderboard winner winners top места таблица",
    "stats": "statistics rating ratings players рейтинг игроки",
    "log, games": "history entries moves история записи",
    "games": "list ls archive список игры",
    "delete, void, leave": "remove rm del drop erase убрать стереть",
    "void": "delete удалить",
    "undo": "back cancel revert oops назад откат",
    "restore": "undelete recover",
    "fix": "edit correct change amend изменить поправить",
    "join": "add seat sit player игрок",
    "claim": "set take call found взять заявка",
    "miss": "penalty wrong foul штраф ошибка",
    "no-set": "deal draw pass none more сдать доложить пас",
    "check": "judge verify validate valid рассудить",
    "solve": "find search sets решить искать",
    "hint": "clue tip намек",
    "look": "photo picture scan camera see фото камера",
    "rematch": "again restart next заново еще",
    "resume": "switch open select открыть выбрать",
    "export": "backup print csv excel выгрузить сохранить",
    "import": "load merge sync загрузить",
    "forget": "anonymise anonymize purge",
    "tournament start": "league cup swiss pairings лига кубок tournament-new турнир-создать",
    "tournament show": "tournament-standings tournament-status tournament-table tournament-tables "
    "tournament-results турнир-таблица турнир-итоги турнир-счет турнир-столы",
    "tournament next": "tournament-round турнир-тур турнир-раунд турнир-следующий",
    "tournament join": "tournament-add tournament-late турнир-опоздал турнир-опоздала",
    "tournament leave": "tournament-absent tournament-remove tournament-drop турнир-удалить",
    "tournament final": "tournament-finals tournament-playoff tournament-playoffs турнир-плейофф",
    "tournament move": "tournament-swap tournament-reseat tournament-seat турнир-переместить",
    "tournament undo": "tournament-back tournament-cancel tournament-reopen турнир-назад",
    "tournament list": "tournaments турниры",
    "tournament season": "season сезон",
    "tournament end": "tournament-finish tournament-stop tournament-close турнир-завершить",
    "rules": "howto tutorial about инструкция",
    "practice": "quiz drill puzzle train training practise learn teach lesson exercise exercises "
    "worksheet worksheets test викторина головоломка задача задачи задания упражнения урок "
    "практика тренажер обучение учиться тест",
    "practice --daily": "daily",
    "new --head-start": "handicap headstart head-start фора гандикап",
    "new --deck": "easy beginner junior kids",
    "new --mode": "ultra chain mode variant режим",
}
_OPTIONS = {
    "--head-start": "handicap гандикап",
    "--deck": "easy beginner junior",
    "--mode": "ultra chain variant",
    "--first-to": "goal target until-score",
    "--output": "out file to html",
    "--from": "roster list players",
}
_SPREADSHEETS = "csv xlsx excel"
"""These mean `--output` too, where a command writes a table."""


def usual_word(word: str) -> list[str]:
    """The commands that are meant by it, in the language spoken."""
    meant = next((key for key, words in _WORDS.items() if spelling(word) in words.split()), None)
    return [_spoken(each) for each in meant.split(", ")] if meant else []


def usual_option(word: str, command: Command) -> list[str]:
    usual = dict(_OPTIONS)
    if command.has_option("--separator"):
        usual["--output"] += f" {_SPREADSHEETS}"
    typed = spelling(word).lstrip("-")
    return [each.word() for each in command.options if typed in usual.get(each.name, "").split()]


def owners_of(option: str) -> list[str]:
    """The commands that have an option, or one that is meant by it, if they are few."""
    owners = [
        command.word()
        for command in commands_in(Place.SHELL)
        if usual_option(option, command) or command.has_option(option)
    ]
    return owners if len(owners) <= 5 else []


def _spoken(text: str) -> str:
    name, dashes, option = text.partition(" --")
    command = named(name)
    options = [each.word() for each in command.options if dashes and each.name == f"--{option}"]
    return " ".join([command.word(), *options])
