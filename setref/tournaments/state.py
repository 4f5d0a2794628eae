"""Replays a tournament's steps, to find who is in it and who is to sit where."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple, assert_never

from setref.errors import ImpossibleError
from setref.rules.players import name_key
from setref.tournaments import facts
from setref.tournaments.facts import Step, Tournament


@dataclass(eq=False)
class Entrant:
    """One person in a tournament. Entrants are compared by identity, since names can change."""

    id: str
    name: str
    entered: bool = False
    """False if their joining was undone, or if they sat down at a table without joining."""
    present: bool = False
    spellings: list[str] = field(default_factory=list)
    """Every name that they have had."""
    public: list[str] = field(default_factory=list)
    """The names that a forgotten entrant may be shown by: the neutral one, and any later.

    It is empty for everyone else.
    """


class Round(NamedTuple):
    """The seating of one round, as the steps have it."""

    at: datetime
    tables: tuple[str, ...]
    """The id of each table's game."""
    seats: dict[Entrant, list[str | None]]
    """The tables that each entrant has been sent to, in order. None means that they left."""
    seeds: list[Entrant]
    vacated: set[str | None]
    """The tables that someone has left or been moved from."""
    chosen: list[Entrant] | None
    """The finalists for whom the host settled a tie, the earliest first. See `Seated.chosen`."""
    upheld: list[Entrant]
    """Those whose having a seat, or having none, the host has let stand."""
    presence: dict[Entrant, list[datetime]]
    """For everyone who was there at a final's seating, the times of leaving and coming back."""

    def is_away(self, entrant: Entrant, at: datetime | None = None) -> bool:
        """Return whether an entrant is out of a round of the final at a time, or at its close."""
        times = self.presence.get(entrant)
        return times is None or sum(at is None or each <= at for each in times) % 2 == 1


class TournamentState:
    """The result of replaying a tournament's steps, leaving out those that were undone.

    Each step was checked when it was taken. So the replay refuses only what a merge of two copies
    can bring about: a round that is seated twice, or two entrants with one name.
    """

    def __init__(self, tournament: Tournament) -> None:
        self._name = tournament.name
        self.by_id: dict[str, Entrant] = {}
        """Every entrant by id. After a merge, several ids may lead to one person."""
        self.rounds: list[Round] = []
        self.ended_at: datetime | None = None
        self.chosen: list[Entrant] = []
        self.undoable: list[Step] = []
        self._joined_as: dict[str, Entrant] = {}
        undone = {it.action.target for it in tournament.steps if type(it.action) is facts.Undone}
        for step in tournament.steps:
            if isinstance(step.action, facts.Joined):
                self._identify(step.action, counts=step.id not in undone)
            if step.id not in undone:
                self._apply(step)
        self.places = {
            table: (number, place)
            for number, round_ in enumerate(self.rounds, start=1)
            for place, table in enumerate(round_.tables, start=1)
        }
        """The round and the number of each table, by its game's id."""
        self.by_name: dict[str, Entrant] = {}
        for entrant in self.entrants:
            if self.by_name.setdefault(name_key(entrant.name), entrant) is not entrant:
                raise ImpossibleError("conflicting-name", name=self._name, player=entrant.name)

    @property
    def everyone(self) -> list[Entrant]:
        """Return each person once, in order of arrival, even if their joining was undone."""
        return list(dict.fromkeys(self.by_id.values()))

    @property
    def entrants(self) -> list[Entrant]:
        return [each for each in self.everyone if each.entered]

    @property
    def present(self) -> list[Entrant]:
        return [each for each in self.everyone if each.present]

    @property
    def over(self) -> bool:
        return self.ended_at is not None

    @property
    def last_steps(self) -> list[Step]:
        """Return the steps of the last command that can be taken back, if there is one."""
        first = [it.part_of or it.id for it in self.undoable[-1:]]
        return [it for it in self.undoable if (it.part_of or it.id) in first]

    def _apply(self, step: Step) -> None:
        match action := step.action:
            case facts.Roll(names, absent):
                for key, name in names.items():
                    entrant = self.by_id.setdefault(key, Entrant(key, name, entered=True))
                    entrant.name, entrant.present = name, key not in absent
                    entrant.spellings.append(name)
            case facts.Seated():
                self._seat(action, step.at)
            case facts.Joined() | facts.Left() | facts.Moved():
                self._reseat(action, step.at)
            case facts.Added() | facts.Upheld():
                if not self._amend(action):
                    return
            case facts.Ended(chosen):
                self.ended_at, self.chosen = step.at, [self.by_id[each] for each in chosen]
            case facts.Renamed(key, old, name):
                _rename(self.by_id[key], old, name)
            case facts.Unified(key, into):
                self._unify(self.by_id[key], self.by_id[into])
            case facts.Anonymised(key, name):
                self.by_id[key].name, self.by_id[key].public = name, [name]
            case facts.Undone():
                pass
            case _:
                assert_never(action)
        if isinstance(action, facts.Reseating | facts.Added | facts.Upheld | facts.Ended) or (
            isinstance(action, facts.Seated) and action.number > 1
        ):
            self.undoable.append(step)

    def _identify(self, joined: facts.Joined, counts: bool) -> None:
        """Give a joiner's id an entrant, even if the step was undone and so no longer `counts`.

        A latecomer who joined on two laptops has two ids and one name, and becomes one entrant.
        """
        if joined.entrant not in self.by_id:
            key, newcomer = name_key(joined.name), Entrant(joined.entrant, joined.name)
            known = self._joined_as.get(key) if counts else None
            self.by_id[joined.entrant] = (
                known if known and name_key(known.name) == key else newcomer
            )
            if counts:
                self._joined_as[key] = self.by_id[joined.entrant]
        self.by_id[joined.entrant].spellings.append(joined.name)

    def _seat(self, seated: facts.Seated, at: datetime) -> None:
        if seated.number != len(self.rounds) + 1:
            number = min(seated.number, len(self.rounds) + 1)
            raise ImpossibleError("conflicting-round", name=self._name, round=number)
        seeds = list(dict.fromkeys(self.by_id[each] for each in seated.seeds))
        chosen = None if seated.chosen is None else [self.by_id[each] for each in seated.chosen]
        presence = {entrant: list[datetime]() for entrant in (self.present if seeds else ())}
        round_ = Round(at, tuple(seated.tables), {}, seeds, set(), chosen, [], presence)
        self.rounds.append(round_)
        for table, entrants in seated.tables.items():
            for entrant in map(self.by_id.__getitem__, entrants):
                round_.seats.setdefault(entrant, [table])
                if not entrant.present:  # They left on another laptop.
                    _send(round_, entrant, None)

    def _amend(self, action: facts.Added | facts.Upheld) -> bool:
        """Apply a step to its round. Return False if another copy has taken that round back."""
        for place, round_ in enumerate(self.rounds):
            if round_.tables[0] != action.beside:
                continue
            if isinstance(action, facts.Upheld):
                round_.upheld.extend(self.by_id[each] for each in action.entrants)
                return True
            self.rounds[place] = round_._replace(tables=(*round_.tables, *action.tables))
            for table, entrants in action.tables.items():
                for entrant in (self.by_id[it] for it in entrants if self.by_id[it].present):
                    _send(round_, entrant, table)
            return True
        return False

    def _reseat(self, action: facts.Reseating, at: datetime) -> None:
        entrant, latest = self.by_id[action.entrant], self.rounds[-1]
        was_present = entrant.present
        if isinstance(action, facts.Joined):
            entrant.entered = entrant.present = True
        elif isinstance(action, facts.Left):
            entrant.present = False
            _send(latest, entrant, None)
            if latest.chosen is not None:
                latest.chosen.extend(self.by_id[each] for each in action.chosen)
        if entrant.present != was_present and entrant in latest.presence:
            latest.presence[entrant].append(at)
        for key, table in action.moves.items():
            for round_ in self.rounds:
                if table in round_.tables and self.by_id[key].present:
                    _send(round_, self.by_id[key], table)

    def _unify(self, double: Entrant, kept: Entrant) -> None:
        """Make `double` a part of `kept`, who takes over their ids, names and seats."""
        if double is kept:
            return
        self.by_id.update({key: kept for key, each in self.by_id.items() if each is double})
        kept.entered, kept.present = True, kept.present or double.present
        kept.spellings += double.spellings
        if double.public and not kept.public:
            kept.name, kept.public = double.name, double.public
        for round_ in self.rounds:
            for listed in (round_.seeds, round_.chosen or [], round_.upheld):
                listed[:] = dict.fromkeys(kept if it is double else it for it in listed)
            if round_.is_away(kept) and double in round_.presence:
                round_.presence[kept] = round_.presence[double]
            if tables := round_.seats.pop(double, None):
                round_.vacated.add(tables[-1])
                if not round_.seats.get(kept, [None])[-1]:
                    round_.seats[kept] = tables


def _rename(entrant: Entrant, old: str, name: str) -> None:
    """Apply a rename.

    A forgotten entrant's name changes only from or to one of their public names.
    """
    if old == name:  # Forgetting made both names neutral. This must not undo a later rename.
        return
    entrant.spellings += [old, name]
    if old in entrant.public:
        entrant.public.append(name)
    if name in entrant.public or not entrant.public:
        entrant.name = name


def _send(round_: Round, entrant: Entrant, table: str | None) -> None:
    """Note that an entrant goes to a table of this round, or leaves if `table` is None."""
    tables = round_.seats.setdefault(entrant, [])
    round_.vacated.update(tables[-1:])
    tables.append(table)
