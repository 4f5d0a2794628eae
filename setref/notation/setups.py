"""Reading the start of a game as it is typed: the players' names and the house rules."""

from collections.abc import Sequence
from typing import NamedTuple

from setref import languages, limits
from setref.errors import UnreadableError
from setref.notation.names import find_name, read_game_name, read_name
from setref.notation.tokens import unquote
from setref.notation.values import MINUS_SIGNS, read_choice, read_number
from setref.rules.cards import DECKS
from setref.rules.events import Setup
from setref.rules.house import Penalty, Rules
from setref.rules.modes import MODES
from setref.rules.players import name_key

PENALTIES = {penalty.value: penalty for penalty in Penalty}


class HouseOptions(NamedTuple):
    """The options of `new`, as typed."""

    name: str | None = None
    deck: str | None = None
    mode: str | None = None
    penalty: str | None = None
    floor: bool = False
    no_penalty: Sequence[str] | None = None
    first_to: str | None = None
    head_start: Sequence[str] | None = None


NO_OPTIONS = HouseOptions()


def read_players(names: Sequence[str], most: int = limits.PLAYERS) -> tuple[str, ...]:
    """Return the checked names. Refuse too many, or the same person twice."""
    if len(names) > most:
        raise UnreadableError("too-many-players", limit=most)
    players: dict[str, str] = {}
    for name in map(read_name, names):
        if name_key(name) in players:
            raise UnreadableError("player-twice", name=name)
        players[name_key(name)] = name
    return tuple(players.values())


def read_setup(names: Sequence[str], options: HouseOptions, most: int = limits.PLAYERS) -> Setup:
    """Return the setup of a new game. An item of `names` may hold several, parted by commas."""
    players = read_players(_split_at_commas(names), most)
    if names and not players:
        raise UnreadableError("no-player")
    _refuse_words_that_are_no_names(players)
    rules = read_rules(players, options, Rules())
    return Setup(players, rules, None if options.name is None else read_game_name(options.name))


def read_rules(players: Sequence[str], options: HouseOptions, rules: Rules) -> Rules:
    """Return the rules as the options change them.

    A new `--penalty` clears the floor, and `--penalty none` also clears the list of players who
    are spared. `--first-to 0` clears a goal that was set.
    """

    def player(name: str) -> str:
        return find_name(name, players, "not-among-players") if players else read_name(name)

    if options.deck is not None:
        rules = rules._replace(deck=read_choice(options.deck, "--deck", DECKS))
    if options.mode is not None:
        rules = rules._replace(mode=read_choice(options.mode, "--mode", MODES))
    if options.penalty is not None:
        penalty = read_choice(options.penalty, "--penalty", PENALTIES)
        spared = () if penalty is Penalty.NONE else rules.no_penalty
        rules = rules._replace(penalty=penalty, floor=False, no_penalty=spared)
    if options.first_to is not None:
        goal = read_number(options.first_to, 0, limits.POINTS)
        rules = rules._replace(first_to=None if rules.first_to and not goal else goal)
    starts = dict(rules.head_start)
    for text in _split_at_commas(options.head_start or ()):
        name, equals, points = text.rpartition("=")
        if not equals:
            raise UnreadableError("bad-head-start", text=text)
        starts[player(unquote(name))] = read_number(points, -limits.POINTS, limits.POINTS)
    spared = (*rules.no_penalty, *map(player, _split_at_commas(options.no_penalty or ())))
    rules = rules._replace(
        floor=rules.floor or options.floor,
        no_penalty=tuple(dict.fromkeys(spared)),
        head_start=tuple((name, points) for name, points in starts.items() if points),
    )
    rules.check(players)
    return rules


def _refuse_words_that_are_no_names(players: Sequence[str]) -> None:
    """Refuse the `and` of `alice and bob`, and an option typed with the wrong dash: `—floor`."""
    for name in players[1:-1]:
        if _is_linking_word(name):
            raise UnreadableError("linking-word", word=name)
    for name in players:
        bare = name.lstrip(MINUS_SIGNS)
        if bare != name and bare.replace("-", "_") in HouseOptions._fields:
            raise UnreadableError("unknown-option", option=name, suggestion=f"--{bare}")


def _is_linking_word(name: str) -> bool:
    from setref.languages.tables.names import NameGrammar

    return any(name_key(name) in each.linking_words for each in languages.all_tables(NameGrammar))


def _split_at_commas(texts: Sequence[str]) -> list[str]:
    return [name for text in texts for name in text.split(",") if name.strip()]
