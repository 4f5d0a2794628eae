"""Merges copies of a tournament, and brings its tables into line with the merged steps.

Suppose that round 1 has Ann, Bob and Cy at table 1, and Dan, Fay and Gus at table 2, and that two
laptops then go on apart:

    laptop A    10:05  Eve joins, and is sent to table 1
    laptop B    10:03  Dan leaves
                10:20  table 1 gets a result for Ann, Bob and Cy

`pooled` keeps each step once, in order of time: the roll, round 1, Dan leaves, Eve joins. The
result is not a step, and comes with its game.

`reseated` then compares the tables with those steps. Table 1 was played, so it stands as it is, and
Eve waits for round 2. Table 2 was not, so on laptop A it is started again without Dan.

If one laptop has renamed or forgotten a player, `with_current_names`, `scrubbed_table` and
`scrubbed` carry that over to the other's games and steps.
"""

from collections.abc import Iterator, Sequence

from setref import limits
from setref.notation.mentions import without_mentions
from setref.records.anonymity import aliases_in, without
from setref.rules.events import End, Entry, Rename, Setup
from setref.rules.game import Game, replay
from setref.rules.players import name_key
from setref.tournaments.crosstable import Crosstable, TournamentTable
from setref.tournaments.facts import Action, Roll, Seated, Step, Tournament, with_names
from setref.tournaments.line_up import line_up
from setref.tournaments.state import Entrant, TournamentState


def pooled(copies: Sequence[Tournament]) -> Tournament:
    """Return one tournament with the steps of all the copies, whatever order they come in.

    Two copies of a step differ if one has had a name forgotten, or lacks the seats of a round of
    format 4. The one that tells more is kept, since a forgotten name is still needed to find it at
    the tables. `scrubbed` removes it afterwards.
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
    """Return the tournament with neutral names for the forgotten, in its steps and its title."""
    state = TournamentState(tournament)

    def neutral(entrant: str, name: str) -> str:
        public = state.by_id[entrant].public
        return public[0] if public and name not in public else name

    steps = tuple(it._replace(action=with_names(it.action, neutral)) for it in tournament.steps)
    aliases = {key: it.public[0] for it in state.everyone for key in _secret_keys(it, state)}
    return retitled(tournament._replace(steps=steps), aliases, state)


def retitled(tournament: Tournament, aliases: dict[str, str], state: TournamentState) -> Tournament:
    """Return the tournament with each name in its title replaced by its alias in `aliases`."""
    title = without_mentions(tournament.name, aliases, seated={*state.by_name, *aliases})
    return tournament._replace(name=title[: limits.TOURNAMENT_NAME_CHARACTERS].strip())


def scrubbed_table(game: Game, crosstable: Crosstable) -> Game:
    """Return a table's game with neutral names for the entrants who are forgotten."""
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
    """Return a table's game with the renames that it missed by being played in another copy."""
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
    """Yield a new game for each unplayed table whose players are not those that the steps give it.

    The game keeps its id and its number. With fewer than two players it is ended at once.
    """
    at = crosstable.tournament.changed_at
    for number in range(1, crosstable.last + 1):
        games = []
        for table, entrants in _due(crosstable, number):
            game = table.game
            if game and table.players != [each.name for each in entrants]:
                setup = setup_of(crosstable, entrants, game.header.setup.name)
                header = game.header._replace(setup=setup, started_at=at)
                games.append(
                    replay(header, [] if entrants[1:] else [Entry(at, End())], game.number)
                )
        yield from games
        crosstable = crosstable.with_games(games) if games else crosstable


def with_step(crosstable: Crosstable, action: Action) -> Crosstable:
    """Return the tournament as it would be after one more step. Nothing is stored."""
    after = Crosstable(crosstable.tournament.after(action), crosstable.find)
    return after.with_games(reseated(after))


def setup_of(crosstable: Crosstable, entrants: Sequence[Entrant], name: str | None) -> Setup:
    """Return the setup of a game at which these entrants sit, under the tournament's rules."""
    tournament, by_id = crosstable.tournament, crosstable.state.by_id
    names, ids = tuple(it.name for it in entrants), tuple(it.id for it in entrants)
    rules = tournament.rules.renamed(lambda entrant: by_id[entrant].name)
    rules = rules.among(names) if names else rules._replace(no_penalty=(), head_start=())
    return Setup(names, rules, name, tournament=tournament.id, entrants=ids)


def _due(crosstable: Crosstable, number: int) -> list[tuple[TournamentTable, list[Entrant]]]:
    """Return each unplayed table of a round, with the entrants who belong at it.

    Anyone who sits at a played table stays there. Everyone else belongs at the last unplayed table
    that they were sent to, unless they have left since. Those who were seated there first come
    first. In a final, the earlier games have a say too.
    """
    round_, tables = crosstable.state.rounds[number - 1], crosstable.round(number)
    if not any(sent[0] for sent in round_.seats.values()):  # A round of format 4.
        return [(it, list(dict.fromkeys(it.seats.values()))) for it in tables if it.unplayed]
    by_id = dict(zip(round_.tables, tables, strict=True))
    if round_.seeds:
        return [(by_id[key], it) for key, it in line_up(crosstable, number).seats.items()]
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
    """Return the keys of a forgotten entrant's former names, except any that is in use now."""
    keys = (name_key(name) for name in entrant.spellings if name not in entrant.public)
    return [key for key in dict.fromkeys(keys) if entrant.public and key not in state.by_name]
