"""The home page's taps that set the table, and start, carry on or enter a game."""

from collections.abc import Sequence

from setref import limits
from setref.errors import UnreadableError
from setref.notation.setups import NO_OPTIONS
from setref.notation.values import read_number
from setref.records.stamps import new_game, now
from setref.referee.results import Report
from setref.rules.doubts import doubts_about
from setref.rules.house import Rules
from setref.rules.players import name_key
from setref.web.home.fields import StoredGame, TableGame
from setref.web.home.served import Home
from setref.web.table.setups import RULE_CHOICES, HouseRules, Players, seating_of, setup_of
from setref.web.taps import Go, Link, Text, Texts, Then, dialog, still_there, tap, then
from setref.web.wording import refusal_text

_DIALOGS = "home/games.html"


@dialog(_DIALOGS, Link.HOME)
def set_the_table(home: Home) -> dict[str, object]:
    return {"site": home.site}


@dialog(_DIALOGS, Link.HOME)
def setup(home: Home, known: Texts, player: Texts) -> dict[str, object]:
    """Show the form for a new game, with the house rules of the last one."""
    rules = home.table.game.state.rules if home.table.game else Rules()
    seating = seating_of(home.index.people, known, player)
    return {"seating": seating, "rules": rules, "choices": RULE_CHOICES}


@tap(Link.HOME)
def start(home: Home, game: TableGame, players: Players, rules: HouseRules) -> Go:
    return home.play(home.site.referee.start(setup_of(_as_known(home, players), rules)).game)


@tap(Link.HOME)
def carry_on(home: Home, game: StoredGame) -> Go:
    still_there(None if game.header.setup.tournament else game)
    return home.play(home.site.referee.resume(str(game.number)))


@tap(Link.HOME)
def rematch(home: Home, game: StoredGame) -> Go:
    return home.play(home.site.referee.holding(game).rematch(NO_OPTIONS).game)


@dialog(_DIALOGS, Link.HOME)
def piles(
    home: Home, known: Texts, player: Texts, doubts: Texts, queried: Text
) -> dict[str, object]:
    """Show the form for a game that was played without setref. `doubts` are about `queried`."""
    return {
        "seating": seating_of(home.index.people, known, player),
        "doubts": doubts,
        "queried": queried,
    }


@tap(Link.HOME)
def enter_piles(
    home: Home,
    players: Players,
    score: Texts,
    unit: Text,
    insist: Text,
    known: Texts,
    player: Texts,
) -> Then:
    """Record a game from its piles. Doubtful ones are asked about, until someone stands by them."""
    if len(score) != len(players) or not all(score):
        raise UnreadableError("score-missing")
    numbers = [read_number(each, -limits.POINTS, limits.POINTS) for each in score]
    report = Report(_as_known(home, players), numbers, unit == "cards", now())
    blank, asked = new_game(report.setup), " ".join([unit, *map(str, numbers)])
    game = blank.add(report.entry(blank.state))
    doubts = list(map(refusal_text, doubts_about(game.state)))
    if doubts and insist != asked:
        return then("piles", known=known, player=player, doubts=doubts, queried=asked)
    store = home.site.referee.store
    with store.lock():  # The table keeps its game, so its guests do not see these players.
        game = store.start([game], current=store.current())
    return then("past_game", game=f"{game.number} {game.header.id}")


def _as_known(home: Home, names: Sequence[str]) -> tuple[str, ...]:
    """Return the names as they were last spelled, so that "ann" is shown as "Ann"."""
    people = home.index.people
    return tuple(person.name if (person := people.get(name_key(it))) else it for it in names)
