"""Players' records over the games that are over. `docs/club.md` defines each figure."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import NamedTuple

from setref.club.summaries import ClaimSummary, GameSummary, differing
from setref.rules.cards import ATTRIBUTES, FULL, Attribute
from setref.rules.modes import CLASSIC
from setref.rules.players import name_key, with_ranks

FIGURES = "rating games wins win_rate points average sets penalties accuracy best_score".split()
"""The names of a record's figures in JSON, in spreadsheets and for `--sort`."""
COLUMNS = ["rank", "player", *FIGURES]


@dataclass
class Record:
    """One player's figures over many games."""

    player: str
    best_score: int
    games: int = 0
    wins: int = 0
    sets: int = 0
    penalties: int = 0
    points: int = 0
    rank: int = 0
    ratings: list[tuple[datetime, float]] = field(default_factory=list)
    """The time and the new rating after each game against others."""

    @property
    def accuracy(self) -> float | None:
        calls = self.sets + self.penalties
        return self.sets / calls if calls else None

    @property
    def average(self) -> float:
        return self.points / self.games

    @property
    def win_rate(self) -> float | None:
        """The share of wins in the games against others, since nobody wins alone."""
        return self.wins / len(self.ratings) if self.ratings else None

    @property
    def rating(self) -> float | None:
        return self.ratings[-1][1] if self.ratings else None


@dataclass
class Rivalry:
    """In how many games a player finished above, level with and below an opponent."""

    opponent: str
    wins: int = 0
    ties: int = 0
    losses: int = 0


class SetKind(NamedTuple):
    """How often a player found SETs whose cards differ in so many attributes.

    `share` is their part of the player's SETs, and `deck_share` their part of all the SETs there
    are.
    """

    differing: int
    found: int
    share: float | None
    deck_share: float


class Habits(NamedTuple):
    """What a player's claims tell: in which attributes they go wrong, and which SETs they find."""

    mistakes: dict[Attribute, int]
    kinds: list[SetKind]


class SolitaireRecord(NamedTuple):
    """A player's solitaire times with one deck and mode, since only those can be compared."""

    deck: str
    mode: str
    games: int
    best: timedelta
    latest: timedelta


class Profile(NamedTuple):
    """All that `stats PLAYER` shows about one player."""

    record: Record
    habits: Habits
    rivalries: list[Rivalry]
    solitaire: list[SolitaireRecord]


def latest(
    results: Sequence[GameSummary], last: int | None, focus: str | None
) -> Sequence[GameSummary]:
    """Return the `last` so many results, or all of them if `last` is None.

    If `focus` is a player's name key, go back far enough to include so many of that player's games.
    """
    places = [i for i, result in enumerate(results) if focus is None or result.standing(focus)]
    return results[places[-last:][0] :] if last and places else results


def records_of(results: Sequence[GameSummary]) -> dict[str, Record]:
    """Return each player's record over the results, by name key."""
    from setref.club.ratings import Ratings  # openskill is slow to import.

    records: dict[str, Record] = {}
    ratings = Ratings()
    for result in results:
        contested = len(result.standings) > 1
        rated = ratings.rate(result.standings) if contested else {}
        for standing in result.standings:
            key = name_key(standing.player)
            record = records.setdefault(key, Record(standing.player, standing.score))
            record.games += 1
            record.points += standing.score
            record.sets += standing.sets
            record.penalties += standing.penalties
            record.best_score = max(record.best_score, standing.score)
            record.wins += result.won(standing)
            if contested:
                record.ratings.append((result.ended_at, rated[key]))
    return records


def by_figure(records: Iterable[Record], figure: str) -> list[Record]:
    """Rank the records by a figure, highest first. Those without the figure come last."""

    def merit(record: Record) -> tuple[bool, float]:
        value = getattr(record, figure)
        return value is None, -(value or 0)

    by_name = sorted(records, key=lambda record: name_key(record.player))
    return [replace(record, rank=rank) for rank, record in with_ranks(by_name, merit)]


def profile_of(record: Record, results: Sequence[GameSummary]) -> Profile:
    """Return a player's profile. The results must come from `summaries_of(details=True)`."""
    key = name_key(record.player)
    claims = [each for result in results for each in result.claims if each.key == key]
    return Profile(record, habits_of(claims), _rivalries(key, results), _solitaire(key, results))


def habits_of(claims: Sequence[ClaimSummary]) -> Habits:
    """Count the attributes that the claims got wrong, and the kinds of SET that they found."""
    mistakes = Counter(name for each in claims for name in each.failing)
    found = Counter(each.kind for each in claims if each.kind)
    in_deck = Counter(map(differing, CLASSIC.find(FULL.cards, None)))
    shares = {kind: times / found.total() for kind, times in found.items()}
    kinds = [
        SetKind(n, found[n], shares.get(n, 0.0 if found else None), in_deck[n] / in_deck.total())
        for n in sorted(in_deck)
    ]
    return Habits({name: mistakes[name] for name in ATTRIBUTES}, kinds)


def _solitaire(key: str, results: Sequence[GameSummary]) -> list[SolitaireRecord]:
    times = defaultdict[tuple[str, str], list[timedelta]](list)
    for result in results:
        if (timed := result.solitaire) and result.standing(key):
            times[timed.deck, timed.mode].append(timed.duration)
    return [SolitaireRecord(*rules, len(it), min(it), it[-1]) for rules, it in times.items()]


def _rivalries(key: str, results: Sequence[GameSummary]) -> list[Rivalry]:
    """Return the player's tally against each opponent, the most frequent opponent first."""
    rivalries: dict[str, Rivalry] = {}
    for result in results:
        own = result.standing(key)
        for other in result.standings:
            if own and other is not own:
                rivalry = rivalries.setdefault(name_key(other.player), Rivalry(other.player))
                rivalry.wins += own.rank < other.rank
                rivalry.ties += own.rank == other.rank
                rivalry.losses += own.rank > other.rank
    return sorted(rivalries.values(), key=lambda each: -(each.wins + each.ties + each.losses))
