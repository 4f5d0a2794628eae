"""The commands that start a game, play it and show it."""

import re
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from setref.commands import arguments as read
from setref.commands.arguments import (
    CAMERA,
    COMMON,
    GAME,
    JSON,
    NEEDED_CARDS,
    PLAYER,
    TOURNAMENT,
    CardSource,
)
from setref.commands.definition import (
    SHELL,
    SHOWING,
    Answer,
    Group,
    Option,
    takes,
)
from setref.commands.inputs.photos import cards_of
from setref.commands.inputs.setup import HOUSE, PLAYERS, ROSTER, read_start, warn_of_slips
from setref.errors import UnreadableError
from setref.notation.names import find_player
from setref.notation.values import read_number
from setref.records.game_json import game_document, summary_document
from setref.referee.referee import Referee, Started
from setref.rules.events import Claim, End, Miss, NoSet, Point
from setref.rules.game import Game
from setref.rules.state import State
from setref.translatable import N_
from setref.ui.views import entries
from setref.ui.views import game as game_views

if TYPE_CHECKING:
    from setref.tournaments.crosstable import Crosstable
    from setref.vision.capture.camera import Camera

GROUP = Group(N_("Play a game"))

USUAL_CLOCK_SECONDS = 5
_MOST_CLOCK_SECONDS = 600


_CLOCK = Option("--clock", N_("Seconds to show the cards after a call; 5."), "N")


USUAL_PORT, _LAST_PORT = 8381, 65534
_ROOM = TOURNAMENT._replace(summary=N_("Serve this tournament to a whole room."))
_SERVER = (
    Option("--host", N_("Listen on this address, and not on all."), N_("ADDRESS")),
    Option("--port", N_("The port; 8381. With 0 it takes a free one."), "N"),
    Option("--address", N_("The address for the links, behind a forwarded port."), N_("ADDRESS")),
    Option("--new-links", N_("Revoke all the links given out so far.")),
)


class Sitting(NamedTuple):
    """The answer of `play`, which tells the shell to open the console."""

    at: Game | Started | None
    """The game to play, or None if no game is stored and no players were named."""
    clock_seconds: int
    camera: "Camera | None"


class Forwarded(NamedTuple):
    """The address by which phones reach a forwarded port."""

    host: str
    port: int | None

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{host}:{self.port}" if self.port else host


class Serving(NamedTuple):
    """The answer of `serve`, which tells the shell to run the server."""

    host: str | None
    port: int
    address: Forwarded | None
    new_links: bool
    clock_seconds: int
    tournament: "Crosstable | None"
    sit_down: Callable[[], Sitting]
    """Finds or starts the game. It is called after the port is bound, so a busy port starts none.
    """


@GROUP.runs("new", N_("Start a game."))
@takes(PLAYERS, *ROSTER, *HOUSE, JSON)
def new(referee: Referee, **start: Any) -> Answer[Started]:
    started = referee.start(read_start(referee, **start))
    if started.game.number:
        warn_of_slips(referee, started.game)
    return Answer(
        started, lambda each: game_document(each.game), game_views.started, game=started.game
    )


@GROUP.records("claim", N_("Judge the cards that a player shows."))
@takes(PLAYER._replace(take=read.claimant), NEEDED_CARDS, *COMMON, may_start=True)
def claim(state: State, player: str, cards: CardSource) -> Claim:
    rules = state.rules
    return Claim(find_player(player, state), cards_of(cards, rules.deck, rules.mode.size))


@GROUP.records("point", N_("+1 for a SET that the table accepted by eye."))
@takes(PLAYER, *COMMON, may_start=True)
def point(state: State, player: str) -> Point:
    return Point(find_player(player, state))


@GROUP.records("miss", N_("-1 for a call with nothing right to show."))
@takes(PLAYER, *COMMON, may_start=True)
def miss(state: State, player: str) -> Miss:
    return Miss(find_player(player, state))


@GROUP.records("no-set", N_("All agree that there is no SET."))
@takes(*COMMON)
def no_set(state: State) -> NoSet:
    return NoSet()


@GROUP.runs("status", N_("Scores, table and deck at a glance."))
@takes(*COMMON, where=SHOWING)
def status(referee: Referee) -> Answer[Game]:
    return Answer(referee.game(), summary_document, game_views.status)


@GROUP.runs("standings", N_("The players by rank."))
@takes(*COMMON, where=SHOWING)
def standings(referee: Referee) -> Answer[Game]:
    return Answer(referee.game(), summary_document, game_views.standings)


@GROUP.runs("log", N_("The numbered entries."))
@takes(*COMMON, where=SHOWING)
def log(referee: Referee) -> Answer[Game]:
    return Answer(referee.game(), game_document, entries.log)


@GROUP.runs("end", N_("End the game now, with final standings."))
@takes(*COMMON, move=lambda _state: End())
def end(referee: Referee) -> Answer[Game] | None:
    if not (ended := referee.end()):
        return None
    game = ended.game
    return Answer(game, game_document, game_views.ending, game=game, before=ended.before)


@GROUP.runs("play", N_("The live console; names start a new game."))
@takes(PLAYERS, *ROSTER, *HOUSE, _CLOCK, CAMERA, GAME, where=SHELL)
def play(referee: Referee, clock: str | None, camera: str | None, **start: Any) -> Answer[Sitting]:
    sitting = _sit_down(referee, _clock_seconds(clock), camera, **start)
    return Answer(sitting, lambda _it: None, lambda _it: [])


@GROUP.runs("serve", N_("Phones become the buzzers and the camera."))
@takes(PLAYERS, *ROSTER, *HOUSE, _CLOCK, CAMERA, _ROOM, *_SERVER, *COMMON, where=SHELL)
def serve(
    referee: Referee,
    host: str | None,
    port: str | None,
    address: str | None,
    new_links: bool,
    tournament: str | None,
    clock: str | None,
    **start: Any,
) -> Answer[Serving]:
    number = USUAL_PORT if port is None else read_number(port, 0, _LAST_PORT)
    forwarded = None if address is None else _forwarded(address)
    crosstable = None
    if tournament is not None:
        from setref.tournaments.register import Tournaments

        if referee.named or any(start.values()):
            raise UnreadableError("tournament-or-game")
        crosstable = Tournaments(referee.store).find(tournament)
    seconds = _clock_seconds(clock)
    sit_down = partial(_sit_down, referee, seconds, **start)
    serving = Serving(host, number, forwarded, new_links, seconds, crosstable, sit_down)
    return Answer(serving, lambda _it: None, lambda _it: [])


def _forwarded(text: str) -> Forwarded:
    """Read a name or an IP address, with or without a port, and spell it as browsers do."""
    from ipaddress import ip_address

    ported = re.fullmatch(r"(\[.*\]|[^:]*):([0-9]+)", text)
    host, port = (ported[1], read_number(ported[2], 1, _LAST_PORT)) if ported else (text, None)
    with suppress(ValueError):
        if not (number := ip_address(host.strip("[]"))).is_unspecified and "%" not in host:
            return Forwarded(str(number), port)
    with suppress(UnicodeError):
        name = host.encode("idna").decode().lower()
        if re.fullmatch(r"([\w-]+\.)*[a-z][\w-]*", name):
            return Forwarded(name, port)
    raise UnreadableError("bad-address", address=text)


def _clock_seconds(clock: str | None) -> int:
    return USUAL_CLOCK_SECONDS if clock is None else read_number(clock, 1, _MOST_CLOCK_SECONDS)


def _sit_down(referee: Referee, seconds: int, camera: str | None, **start: Any) -> Sitting:
    """Open any camera. Start a game if players or rules are given, or else find the current one."""
    setup, fresh = read_start(referee, **start), any(start.values())
    current, opened = None if fresh else referee.find(), None
    with ExitStack() as on_failure:
        if camera is not None:  # It is opened first, so that a camera that fails starts no game.
            from setref.commands.inputs.cameras import open_camera

            rules = current.state.rules if current else setup.rules
            opened = on_failure.enter_context(open_camera(camera, rules))
        started = referee.start(setup) if fresh else None
        on_failure.pop_all()
    if started:
        warn_of_slips(referee, started.game)
    return Sitting(started or current, seconds, opened)
