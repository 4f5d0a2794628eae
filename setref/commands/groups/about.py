"""The commands `rules`, `help` and `quit`."""

from enum import Enum, auto

from setref.commands import arguments as read
from setref.commands.arguments import JSON
from setref.commands.definition import SHOWING, Answer, Argument, Group, Place, takes
from setref.commands.help import console_help
from setref.referee.referee import Referee
from setref.rules.modes import MODES
from setref.translatable import N_
from setref.ui.layout import Screen
from setref.ui.views.primer import primer

GROUP = Group(N_("Help"))

_TOPIC = Argument("topic", N_("[COMMAND]"), read.all_words, required=False, many=True)
_IN_LINES = Place.CONSOLE | Place.SKIMMED


class Request(Enum):
    """An answer that the console acts on."""

    HELP = auto()
    RULES = auto()
    QUIT = auto()


@GROUP.runs("rules", N_("What a SET is, and the modes."))
@takes(JSON, where=SHOWING)
def rules(referee: Referee) -> Answer[Request]:
    modes = {name: mode.summary for name, mode in MODES.items()}
    return Answer(
        Request.RULES,
        lambda _it: {"text": Screen().text(primer()), "modes": modes},
        lambda _it: primer(),
    )


@GROUP.runs("help", N_("Show this help."))
@takes(_TOPIC, where=_IN_LINES)
def show_help(referee: Referee, topic: list[str]) -> Answer[Request]:
    return Answer(Request.HELP, lambda _request: None, lambda _request: console_help(topic))


@GROUP.runs("quit", N_("Leave; the game is saved."))
@takes(where=_IN_LINES)
def leave_console(referee: Referee) -> Answer[Request]:
    return Answer(Request.QUIT, lambda _request: None, lambda _request: [])
