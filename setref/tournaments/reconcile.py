"""Bringing two copies of a tournament together, and its tables into line with its steps."""

from collections.abc import Iterator, Sequence

from setref import limits
from setref.notation.mentions import without_mentions
from setref.records.anonymity import aliases_in, without
from setref.rules.events import End, Entry, Rename, Setup
from setref.rules.game import Game, replay
from setref.rules.players import name_key
from setref.tournaments.crosstable import Crosstable, TournamentTable
from setref.tournaments.facts import Roll, Seated, Step, Tournament, with_names
from setref.tournaments.state import Entrant, TournamentState


def pooled(copies: Sequence[Tournament]) -> Tournament:
    """All their steps, alike in whatever order the copies come.

    A name that only some have forgotten is still in it, so that it can be found at the tables.
    """
    forgotten = tuple(sorted({alias for each in copies for alias in each.forgotten}))

    def vagueness(step: Step) -> tuple[int, str]:
        text = repr(step)
        unseated = isinstance(step.action, Seated) and not any(step.action.tables.values())
        return int(unseated) + sum(map(text.count, forgotten)), text

    steps: dict[str, Step] = {}
    for step in (step for each in copies for step in each.steps):
        if steps.setdefault(step.id, step) != step:
            steps[step.id] = min(steps[step.id], step, key=vagueness)
    order = sorted(steps.values(), key=lambda it: (type(it.action) is not Roll, it.at, it.id))
    named = max(copies, key=lambda it: (sum(alias in it.name for alias in forgotten), it.name))
    return named._replace(steps=tuple(order), forgotten=forgotten)


def scrubbed(tournament: Tournament) -> Tournament:
    """Without the names of the entrants who are forgotten."""
    state = TournamentState(tournament)

    def neutral(entrant: str, name: str) -> str:
        public = state.by_id[entrant].public
        return public[0] if public and name not in public else name

    steps = tuple(it._replace(action=with_names(it.action, neutral)) for it in tournament.steps)
    aliases = {key: it.public[0] for it in state.everyone for key in _secret_keys(it, state)}
    return retitled(tournament._replace(steps=steps), aliases, state)


def retitled(tournament: Tournament, aliases: dict[str, str], state: TournamentState) -> Tournament:
    title = without_mentions(tournament.name, aliases, seated={*state.by_name, *aliases})
    return tournament._replace(name=title[: limits.TOURNAMENT_NAME_CHARACTERS].strip())


def forgetful(game: Game, crosstable: Crosstable) -> Game:
    """A table without the names of the entrants who are forgotten."""
    state, seats = crosstable.state, crosstable.seats_at(game)
    for entrant in (each for each in state.everyone if each.public):
        alias, aliases = entrant.public[0], dict[str, str]()
        for key in (key for key, each in seats.items() if each is entrant):
            name = game.state.seats[key].name
            if name not in entrant.public and not name.startswith(f"{alias}-"):
                aliases = {**aliases_in(game, key, f"{alias}-1" if aliases else alias), **aliases}
        spellings = (key for key in _secret_keys(entrant, state) if key not in seats)
        aliases |= {key: alias for key in spellings if key not in aliases}
        game = without(game, aliases, state.by_name)
    return game


def with_current_names(game: Game, crosstable: Crosstable) -> Game:
    """A table that was played elsewhere gets the renames that it has missed."""
    for key, entrant in crosstable.seats_at(game).items():
        name, others = game.state.seats[key].name, crosstable.seats_at(game)
        del others[key]
        holder = others.get(name_key(entrant.name))
        former = name in (*entrant.spellings, *game.header.forgotten)
        if name != entrant.name and former and holder in (None, entrant):
            rename = Rename(name, entrant.name, merge=holder is entrant)
            game = game.add(Entry(crosstable.tournament.changed_at, rename))
    return game


def reseated(crosstable: Crosstable) -> Iterator[Game]:
    """The tables with no entry that are not as the steps have them, started afresh."""
    at = crosstable.tournament.changed_at
    for number in range(1, crosstable.last + 1):
        for table, entrants in _due(crosstable, number):
            game = table.game
            if game and table.players != [each.name for each in entrants]:
                setup = setup_of(crosstable, entrants, game.header.setup.name)
                header = game.header._replace(setup=setup, started_at=at)
                yield replay(header, [] if entrants[1:] else [Entry(at, End())], game.number)


def setup_of(crosstable: Crosstable, entrants: Sequence[Entrant], name: str | None) -> Setup:
    tournament, by_id = crosstable.tournament, crosstable.state.by_id
    names, ids = (tuple(getattr(it, key) for it in entrants) for key in ("name", "id"))
    rules = tournament.rules.renamed(lambda entrant: by_id[entrant].name)
    rules = rules.among(names) if names else rules._replace(no_penalty=(), head_start=())
    return Setup(names, rules, name, tournament=tournament.id, entrants=ids)


def _due(crosstable: Crosstable, number: int) -> list[tuple[TournamentTable, list[Entrant]]]:
    """Who belongs at each unplayed table of a round. What was played stands as it was."""
    round_, tables = crosstable.state.rounds[number - 1], crosstable.round(number)
    if not any(sent[0] for sent in round_.seats.values()):  # A round of format 4.
        return [(it, list(dict.fromkeys(it.seats.values()))) for it in tables if it.unplayed]
    by_id = dict(zip(round_.tables, tables, strict=True))
    played = {key: table for key, table in by_id.items() if table.game and not table.unplayed}
    busy = {entrant for table in played.values() for entrant in table.seats.values()}
    due: dict[str | None, list[Entrant]] = {}
    for entrant, sent in round_.seats.items():
        if entrant not in busy:
            key = next((each for each in reversed(sent) if each not in played), None)
            due.setdefault(key, []).append(entrant)
    return [
        (table, sorted(due.get(key, []), key=lambda it: round_.seats[it][0] != key))
        for key, table in by_id.items()
        if table.unplayed
    ]


def _secret_keys(entrant: Entrant, state: TournamentState) -> list[str]:
    """Of the names that a forgotten entrant has had, and that are nobody's now."""
    keys = (name_key(name) for name in entrant.spellings if name not in entrant.public)
    return [key for key in dict.fromkeys(keys) if entrant.public and key not in state.by_name]
