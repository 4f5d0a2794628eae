"""Views of a game's log, in which each entry takes one line."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from setref.referee.referee import Started
from setref.rules import events
from setref.rules.game import Game, Ruling
from setref.ui.card_faces import card_code
from setref.ui.language import _
from setref.ui.phrases import signed, spelled
from setref.ui.text import Line, Span, glued, line
from setref.ui.views import game as game_views


def headline(ruling: Ruling) -> Line:
    """Show the kind of an entry and whom or what it is about, as in `SET  alice +1`."""
    word, style, about = _words(ruling)
    return line(Span(glued(word), "quiet" if ruling.void else style), about and "  ", about)


def _words(ruling: Ruling) -> tuple[str, str, str]:
    """Return the word for an entry's kind, the style of that word, and the text after it."""
    target = _("entry {n}").format(n=ruling.target)
    match event := ruling.event:
        case events.Claim(player) | events.Point(player) | events.Miss(player):
            scored = player if ruling.void else f"{player} {signed(ruling.points)}"
            if isinstance(event, events.Point) or (ruling.verdict and ruling.verdict.valid):
                return _("SET"), "good", scored
            return _("MISS") if isinstance(event, events.Miss) else _("NOT A SET"), "bad", scored
        case events.NoSet():
            return _("NO SET"), "notice", ""
        case events.End():
            return _("END"), "strong", ""
        case events.Adjust(player, points, why=why):
            reason = f" ({why})" if why else ""
            return _("ADJUST"), "strong", f"{player} {signed(points)}{reason}"
        case events.Recount(table, deck):
            return _("RECOUNT"), "strong", f"{table}" if deck is None else f"{table}, {deck}"
        case events.Join(player) | events.Leave(player):
            return _("JOIN") if isinstance(event, events.Join) else _("LEAVE"), "strong", player
        case events.Undo() | events.Redo():
            return _("UNDO") if isinstance(event, events.Undo) else _("REDO"), "strong", target
        case events.Fix() | events.Void():
            return _("FIX") if isinstance(event, events.Fix) else _("VOID"), "strong", target
        case events.Rename(old, new, merge):
            return _("MERGE") if merge else _("RENAME"), "strong", f"{old} -> {new}"
        case events.Result(scores):
            return _("RESULT"), "strong", ", ".join(glued(f"{name} {n}") for name, n in scores)
    assert_never(event)


def notes(ruling: Ruling, codes: bool = True) -> list[str]:
    """Return the remarks that stand in brackets after an entry, such as "by eye" or "void".

    A fixed entry tells what it was, if `codes` of cards may be shown.
    """
    said = []
    if isinstance(event := ruling.event, events.Point) or getattr(event, "point", False):
        said.append(_("by eye"))
    if ruling.verdict and ruling.verdict.failing:
        said.append(spelled(ruling.verdict.failing))
    if isinstance(ruling.event, events.NoSet) and ruling.deal:
        said.append(_("{table} on table").format(table=ruling.state.table_count))
    if ruling.fixed and isinstance(typed := ruling.entry.event, events.PlayerEvent):
        cards = typed.cards if isinstance(typed, events.Claim) else ()
        was = " ".join([typed.player, *(card_code(card).text for card in cards)])
        said += [_("fixed, was {entry}").format(entry=was)] if codes else []
    if ruling.void:
        said.append(_("void"))
    return said


def entry_line(ruling: Ruling, digits: int = 1) -> Line:
    """Show an entry: its number in `digits` columns, its headline, its cards and its notes."""
    parts: list[str | Span | Line] = [Span(f"{ruling.n:>{digits}}  ", "quiet"), headline(ruling)]
    event = ruling.event
    if isinstance(event, events.Fix) and event.player:
        parts += ["  ", event.player]
    if isinstance(event, events.Claim | events.Fix):
        for index, card in enumerate(event.cards):
            parts += [glued(" ") if index else "  ", card_code(card)]
    if said := notes(ruling):
        parts.append(Span(f"  ({'; '.join(said)})", "quiet"))
    return line(*parts, hang=digits + 2)


def entry_lines(rulings: Sequence[Ruling]) -> list[Line]:
    return [entry_line(ruling, len(str(rulings[-1].n))) for ruling in rulings]


def log(game: Game) -> Iterator[Line]:
    """Show every entry of a game, and then the counts of cards and the scores."""
    yield from entry_lines(game.rulings) or [line(_("No entries yet."))]
    yield line(game_views.counts(game.state))
    yield game_views.scores(game.state)


def opening(at: Game | Started) -> list[Line]:
    """Show a game that has just started, or else the state and the log of one that is resumed."""
    if isinstance(at, Started):
        return list(game_views.started(at))
    ending = [Line(), *game_views.standings(at)] if at.over else []
    return [*game_views.status(at), *entry_lines(at.rulings), *ending]
