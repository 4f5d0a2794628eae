"""Summaries of games for the statistics, small enough to keep thousands in memory."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from setref.rules.cards import FULL, Attribute, Card
from setref.rules.events import Claim
from setref.rules.game import Game
from setref.rules.modes import CLASSIC
from setref.rules.players import Standing, name_key, ranked
from setref.rules.state import Ending

_PLAYED_OUT = (Ending.CLEARED, Ending.NO_SET_LEFT, Ending.AGREED)
_LEAST_TIME = timedelta(seconds=1)
"""A game quicker than this was read from a file of lines, which has no times."""


class ClaimSummary(NamedTuple):
    """What one claim tells about its player."""

    key: str
    """The player's name key."""
    failing: Sequence[Attribute]
    kind: int | None
    """The number of attributes that differ, if the claim is a SET from the full deck."""


class SolitaireTime(NamedTuple):
    """The time of a game that was played alone until the cards ran out."""

    deck: str
    mode: str
    duration: timedelta


class GameSummary(NamedTuple):
    """What the statistics need of one game that is over."""

    ended_at: datetime
    started_at: datetime
    id: str
    standings: Sequence[Standing]
    claims: Sequence[ClaimSummary]
    solitaire: SolitaireTime | None
    head_starts: Mapping[str, int]
    """The head starts that were given, by name key."""

    def won(self, standing: Standing) -> bool:
        """Whether this standing is a win. A shared one counts, and nobody wins alone."""
        return standing.rank == 1 and len(self.standings) > 1

    def earned(self, standing: Standing) -> int:
        """Return a standing's score without its head start."""
        return standing.score - self.head_starts.get(name_key(standing.player), 0)

    def standing(self, key: str) -> Standing | None:
        """Return the standing of the player with this name key, if they took part."""
        return next((each for each in self.standings if name_key(each.player) == key), None)


def differing(cards: Sequence[Card]) -> int:
    """Return the kind of a SET, which is the number of attributes in which its cards differ."""
    return sum(one != other for one, other in zip(cards[0], cards[1], strict=True))


def summaries_of(games: Iterable[Game], details: bool = False) -> list[GameSummary]:
    """Summarise the games that were played and are over. With `details`, keep their claims.

    They are sorted by their endings, so that the order is the same in any data folder.
    """
    results = []
    for game in games:
        if game.over and (seats := game.contenders) and (ended_at := game.ended_at):
            header, claims = game.header, list(claims_in(game)) if details else ()
            times = ended_at, header.started_at
            starts = {name_key(name): points for name, points in game.state.rules.head_start}
            results.append(
                GameSummary(*times, header.id, ranked(seats), claims, _timed(game), starts)
            )
    return sorted(results, key=lambda result: (result.ended_at, result.started_at, result.id))


def _timed(game: Game) -> SolitaireTime | None:
    rules = game.state.rules
    if game.solitaire and game.state.ending in _PLAYED_OUT and game.duration >= _LEAST_TIME:
        return SolitaireTime(rules.deck.name, rules.mode.name, game.duration)
    return None


def claims_in(game: Game) -> Iterator[ClaimSummary]:
    """Yield a summary of each claim of three cards that is not void."""
    for ruling in game.rulings:
        claim, verdict = ruling.event, ruling.verdict
        if ruling.void or not verdict or not isinstance(claim, Claim):
            continue
        if len(claim.cards) == CLASSIC.size:
            comparable = verdict.valid and game.state.rules.deck == FULL
            kind = differing(claim.cards) if comparable else None
            yield ClaimSummary(name_key(claim.player), verdict.failing, kind)
