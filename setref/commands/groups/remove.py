"""The commands that delete or restore a game, and erase a player's name."""

from typing import Any

from setref.commands import arguments as read
from setref.commands.arguments import JSON, PLAYER
from setref.commands.definition import SHELL, Answer, Argument, Group, Option, takes
from setref.errors import ImpossibleError
from setref.notation.names import spelled_as
from setref.records.game_json import summary_document
from setref.referee.archive import trash
from setref.referee.archive.forget import Forgotten, forget
from setref.referee.referee import Referee
from setref.rules.game import Game
from setref.translatable import N_
from setref.ui.views import club as club_views

GROUP = Group(N_("Removing things"))

_GAME = Argument("game", N_("GAME"), read.text)


@GROUP.runs("delete", N_("Take a game out of every list; nothing is destroyed."))
@takes(_GAME, JSON, where=SHELL)
def delete(referee: Referee, game: str) -> Answer[Game]:
    was = referee.store.marks().current
    try:
        gone = trash.delete(referee.store, game)
    except ImpossibleError as error:
        players = referee.archive.recent_names(before=referee.store.free_numbers(1)[0])
        error.fields["person"] = next(iter(spelled_as(game, players)), None)
        raise
    current = referee.store.marks().current
    return Answer(
        gone, summary_document, lambda it: club_views.deleted(it, current != was and current)
    )


@GROUP.runs("restore", N_("Bring a deleted game back."))
@takes(_GAME, JSON, where=SHELL)
def restore(referee: Referee, game: str) -> Answer[Game]:
    return Answer(trash.restore(referee.store, game), summary_document, club_views.restored)


@GROUP.runs("forget", N_("Replace a name by a neutral one in every game."))
@takes(
    PLAYER,
    Option("--yes", N_("Do it. Without this, only show what would change.")),
    JSON,
    where=SHELL,
)
def forget_player(referee: Referee, player: str, yes: bool) -> Answer[Any]:
    done = forget(referee.archive, player, for_real=yes)
    return Answer(done, Forgotten._asdict, club_views.forgotten)
