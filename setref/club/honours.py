"""What one game means beside the earlier ones: the series, a first win, a new best."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from operator import attrgetter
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


_PLAYER = attrgetter("player")
_Played = list[tuple[int, list[GameSummary]]]
"""One player's games, in groups that have the player at one place in the standings."""


def honours_of(game: Game, results: Sequence[GameSummary]) -> Honours:
    """Return a game's honours. `results` may include the game itself, and later ones.

    A game that has no result yet has only the series so far.
    """
    own = next(iter(summaries_of([game])), None)
    names = {name_key(it.name): it.name for it in (game.contenders if own else _seated(game))}
    earlier = _before(game, results)
    # Games with the same names in the same order are looked at together, which is much quicker.
    line_ups = defaultdict[tuple[str, ...], list[GameSummary]](list)
    for result in earlier:
        line_ups[tuple(map(_PLAYER, result.standings))].append(result)
    meetings: list[GameSummary] = []
    played: dict[str, _Played] = {key: [] for key in names}
    for line_up, games in line_ups.items():
        keys = list(map(name_key, line_up))
        if keys[1:] and names.keys() == set(keys):
            meetings += games
        for place, key in enumerate(keys):
            if key in played:
                played[key].append((place, games))
    if not own:
        return Honours(_series(names, meetings) if meetings else [], [], [])
    players = [(it, played[name_key(it.player)]) for it in own.standings]
    return Honours(
        _series(names, [*meetings, own]) if meetings else [],
        [it.player for it, past in players if own.won(it) and not _has_won(past)],
        [it.player for it, past in players if _is_best(own, it, past)],
    )


def _before(game: Game, results: Sequence[GameSummary]) -> list[GameSummary]:
    """Return the other results, without those that `summaries_of` sorts after the game."""
    own_id, ended_at = game.header.id, game.ended_at
    order = ended_at, game.header.started_at, own_id
    return [
        it
        for it in results
        if it.id != own_id and (not ended_at or it.ended_at < ended_at or it[:3] < order)
    ]


def _seated(game: Game) -> list[Seat]:
    return [seat for seat in game.state.seats.values() if seat.present]


def _series(names: dict[str, str], meetings: Sequence[GameSummary]) -> list[tuple[str, int]]:
    wins = Counter(
        name_key(it.player) for each in meetings for it in each.standings if it.rank == 1
    )
    return sorted(((name, wins[key]) for key, name in names.items()), key=lambda it: -it[1])


def _each(past: _Played) -> Iterator[tuple[GameSummary, Standing]]:
    return ((result, result.standings[place]) for place, games in past for result in games)


def _has_won(past: _Played) -> bool:
    return any(result.won(standing) for result, standing in _each(past))


def _is_best(result: GameSummary, standing: Standing, past: _Played) -> bool:
    """Whether a score beats all the player's earlier ones, with head starts and without them."""
    earned = result.earned(standing)
    return (
        bool(past)
        and earned > 0
        and all(standing.score > it.score and earned > each.earned(it) for each, it in _each(past))
    )
