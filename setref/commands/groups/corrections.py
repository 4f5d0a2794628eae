"""The commands that correct a game, or change who sits at it."""

from typing import Any

from setref import limits
from setref.commands import arguments as read
from setref.commands.arguments import CARDS, COMMON, PLAYER, CardSource
from setref.commands.binder import ruled
from setref.commands.catalogue import command_of, named
from setref.commands.definition import (
    SHELL,
    Answer,
    Argument,
    Completes,
    Group,
    Option,
    Words,
    takes,
)
from setref.commands.inputs.photos import cards_of
from setref.errors import ImpossibleError, UnreadableError
from setref.languages import all_tables
from setref.languages.tables.commands import CommandWords
from setref.notation.cards.words import names_a_value
from setref.notation.names import find_name, find_player, matching, read_name, read_text
from setref.notation.tokens import unquote
from setref.notation.values import read_number
from setref.records.stamps import now
from setref.referee.referee import Recorded, Referee
from setref.rules.cards import FULL
from setref.rules.events import Adjust, Entry, Fix, Join, Leave, Recount, Redo, Rename, Undo, Void
from setref.rules.game import Game
from setref.rules.players import name_key
from setref.rules.state import State
from setref.translatable import N_

GROUP = Group(N_("Corrections and seats"))


def _player_of_fix(words: Words) -> read.Taken:
    """Read the name after `fix --player`, where a seated `Mary Ann` needs no quotes."""
    known = words.state.open_seats or name_key(unquote(words.rest[0])) in words.state.seats
    return read.word(words) if known else read.leading_name(words)


def _new_name(words: Words) -> read.Taken:
    """Read the new name of `rename`.

    In `rename bob to robert` only "to" is read. The word left over gets the line refused, so that
    nobody is renamed "to robert".
    """
    links = [link for table in all_tables(CommandWords) for link in table.renaming_links.split()]
    if not words.as_line or (words.rest[1:] and words.rest[0].casefold() in links):
        return read.word(words)
    return unquote(" ".join(words.rest)), []


def _entry_number(text: str) -> int:
    return read_number(text.removeprefix("#"), 1, limits.ENTRIES)


_ENTRY = Argument("entry", "N", read.word)
_POINTS = Argument("points", N_("POINTS"), read.word, dashes=True)
_TABLE = Argument("table", N_("TABLE"), read.word, dashes=True)
_DECK = Argument("deck", N_("[DECK]"), read.word, required=False)
_WHY = Option("--why", N_("The reason, for the log."), N_("TEXT"), read.text)
_POINT = Option("--point", N_("It was a SET, and nobody remembers its cards."))
_MISS = Option("--miss", N_("It was a wrong call, and nobody remembers its cards."))
_WHOSE = Option(
    "--player",
    N_("Whose entry it was."),
    N_("PLAYER"),
    _player_of_fix,
    completes=Completes.PLAYERS,
)


@GROUP.runs("undo", N_("Take back the last thing done."))
@takes(*COMMON, move=lambda _state: Undo())
def undo(referee: Referee) -> Answer[Recorded] | None:
    if not (referee.named or referee.wanted or referee.held):
        _refuse_if_a_step_may_be_meant(referee, referee.game())
    return ruled(referee.record(lambda _state: Undo()))


def _refuse_if_a_step_may_be_meant(referee: Referee, game: Game) -> None:
    """Refuse to undo a table's entry if its tournament has taken a step since that entry."""
    if not game.header.setup.tournament:
        return
    from setref.tournaments.register import Tournaments

    crosstable = Tournaments(referee.store).with_id(game.header.setup.tournament)
    if crosstable and crosstable.state.undoable and (table := crosstable.table_of(game.header.id)):
        target = game.add(Entry(now(), Undo())).rulings[-1].target
        if crosstable.state.undoable[-1].at > game.ruling(target or 0).entry.at:
            about = {"table": table.label, "players": table.players, "number": game.number}
            raise ImpossibleError("undo-which", name=crosstable.tournament.name, **about)


@GROUP.records("redo", N_("Restore what was just undone."))
@takes(*COMMON)
def redo(state: State) -> Redo:
    return Redo()


@GROUP.records("fix", N_("Correct entry N."))
@takes(_ENTRY, CARDS, _WHOSE, _POINT, _MISS, *COMMON)
def fix(
    state: State, entry: str, cards: CardSource, player: str | None, point: bool, miss: bool
) -> Fix:
    target = _entry_number(entry)
    first, *rest = (cards.split() if isinstance(cards, str) else []) or [""]
    if player is None and first and matching(first, state.names) and not names_a_value(first):
        raise UnreadableError("fix-player", entry=target, name=first, cards=rest)
    if first and not rest and (first == "+" or command_of(first) is named("point")):
        cards, point = "", True
    elif first and not rest and command_of(first) is named("miss"):
        cards, miss = "", True
    shown = cards_of(cards, state.rules.deck, state.rules.mode.size)
    if point + miss + bool(shown) > 1:
        raise UnreadableError("point-or-cards")
    if player is None and not (shown or point or miss):
        raise UnreadableError("nothing-to-fix", entry=target)
    return Fix(target, None if player is None else find_player(player, state), shown, point, miss)


@GROUP.records("void", N_("Strike entry N."))
@takes(_ENTRY, *COMMON)
def void(state: State, entry: str) -> Void:
    return Void(_entry_number(entry))


@GROUP.records("adjust", N_("Give or take points; no cards move."))
@takes(PLAYER._replace(take=read.name_before_number), _POINTS, _WHY, *COMMON)
def adjust(state: State, player: str, points: str, why: str | None) -> Adjust:
    amount = read_number(points, -limits.POINTS, limits.POINTS)
    if not amount:
        raise UnreadableError("no-points")
    return Adjust(find_player(player, state), amount, why=read_text(why or "") or None)


@GROUP.records("recount", N_("Set the true counts of cards."))
@takes(_TABLE, _DECK, *COMMON)
def recount(state: State, table: str, deck: str | None) -> Recount:
    return Recount(*(read_number(n, 0, len(FULL.cards)) for n in (table, deck) if n is not None))


@GROUP.records("join", N_("Seat a player."))
@takes(PLAYER, *COMMON)
def join(state: State, player: str) -> Join:
    return Join(read_name(player))


@GROUP.records("leave", N_("A player leaves, and keeps their score."))
@takes(PLAYER, *COMMON)
def leave(state: State, player: str) -> Leave:
    return Leave(find_name(player, state.names, "not-among-players"))


def _rename_all(referee: Referee, old: str, new: str, merge: bool, all_: bool) -> Answer[Any]:
    """Run `rename --all`, which renames a player in every stored game."""
    from setref.referee.archive.rename import rename_everywhere
    from setref.ui.views.club import renamed

    if referee.named:
        raise UnreadableError("all-or-one")
    numbers = rename_everywhere(referee.archive, old, new, merge)
    return Answer({"old": old, "new": new, "games": numbers}, dict, lambda done: renamed(**done))


_ALL = Option("--all", N_("In every stored game."), where=SHELL, instead=_rename_all)
_MERGE = Option("--merge", N_("Both names are one person: join their seats."))
_OLD = Argument("old", N_("OLD"), read.leading_name, completes=Completes.PLAYERS)


@GROUP.records("rename", N_("Change a player's name."))
@takes(_OLD, Argument("new", N_("NEW"), _new_name), _MERGE, _ALL, *COMMON)
def rename(state: State, old: str, new: str, merge: bool, all_: bool) -> Rename:
    try:
        seated = find_name(old, state.names, "not-among-players")
    except UnreadableError as error:
        error.fields["other_games"] = error.code == "not-among-players"
        raise
    if merge:
        others = [name for name in state.names if name != seated]
        return Rename(seated, find_name(new, others, "not-among-players"), merge=True)
    return Rename(seated, read_name(new))
