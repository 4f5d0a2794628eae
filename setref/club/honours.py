"""What one game means beside the earlier ones: the series, a first win, a new best."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from setref.club.summaries import GameSummary, summaries_of
from setref.rules.game import Game
from setref.rules.players import Seat, Standing, name_key


class Honours(NamedTuple):
    """What there is to celebrate after a game. `docs/club.md` defines each part."""

    series: list[tuple[str, int]]
    """Each player's wins in the games among exactly these players, the most first."""
    first_wins: list[str]
    new_bests: list[str]


_Played = list[tuple[GameSummary, Standing]]
"""One player's games, each with their standing in it."""


def honours_of(game: Game, results: Sequence[GameSummary]) -> Honours:
    """Return a game's honours. `results` may include the game itself, and later ones.

    A game that has no result yet has only the series so far.
    """
    own = next(iter(summaries_of([game])), None)
    names = {name_key(it.name): it.name for it in (game.contenders if own else _seated(game))}
    earlier = [it for it in results if it.id != game.header.id]
    if ended_at := game.ended_at:
        order = ended_at, game.header.started_at, game.header.id
        earlier = [it for it in earlier if it[: len(order)] < order]
    played: dict[str, _Played] = {key: [] for key in names}
    meetings = []
    for result in earlier:
        known = 0
        for standing in result.standings:
            if (key := name_key(standing.player)) in played:
                played[key].append((result, standing))
                known += 1
        if known == len(result.standings) == len(names) > 1:
            meetings.append(result)
    if not own:
        return Honours(_series(names, meetings) if meetings else [], [], [])
    players = [(it, played[name_key(it.player)]) for it in own.standings]
    return Honours(
        _series(names, [*meetings, own]) if meetings else [],
        [it.player for it, past in players if own.won(it) and not any(a.won(b) for a, b in past)],
        [it.player for it, past in players if _is_best(own, it, past)],
    )


def _seated(game: Game) -> list[Seat]:
    return [seat for seat in game.state.seats.values() if seat.present]


def _series(names: dict[str, str], meetings: Sequence[GameSummary]) -> list[tuple[str, int]]:
    wins = Counter(
        name_key(it.player) for each in meetings for it in each.standings if it.rank == 1
    )
    return sorted(((name, wins[key]) for key, name in names.items()), key=lambda it: -it[1])


def _is_best(result: GameSummary, standing: Standing, past: _Played) -> bool:
    """Whether a score beats all the player's earlier ones, with head starts and without them."""
    return (
        bool(past)
        and all(standing.score > it.score for _result, it in past)
        and result.earned(standing) > max(0, *(each.earned(it) for each, it in past))
    )
