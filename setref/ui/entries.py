"""Entries in one line each, as the log has them."""

from collections.abc import Iterator, Sequence

from setref.rules import events
from setref.rules.game import Game, Ruling
from setref.ui import games
from setref.ui.cards import card_code
from setref.ui.language import _
from setref.ui.lines import Line, Span, glued, line
from setref.ui.phrases import signed, spelled


def headline(ruling: Ruling) -> Line:
    """What kind of entry it is, and about whom or what."""
    word, style, about = _words(ruling)
    return line(
        Span(glued(word), "quiet" if ruling.void else style), *(["  ", about] if about else [])
    )


def _words(ruling: Ruling) -> tuple[str, str, str]:
    event = ruling.event
    if isinstance(event, events.PlayerEvent):
        return _player_words(ruling, event)
    target = _("entry {n}").format(n=ruling.target)
    match event:
        case events.Recount(table, deck):
            return _("RECOUNT"), "strong", f"{table}" if deck is None else f"{table}, {deck}"
        case events.Rename(old, new):
            return _("RENAME"), "strong", f"{old} -> {new}"
        case events.NoSet():
            return _("NO SET"), "notice", ""
        case events.End():
            return _("END"), "strong", ""
    words = {"undo": _("UNDO"), "redo": _("REDO"), "fix": _("FIX"), "void": _("VOID")}
    return words[event.kind], "strong", target


def _player_words(ruling: Ruling, event: events.PlayerEvent) -> tuple[str, str, str]:
    scored = event.player if ruling.void else f"{event.player} {signed(ruling.points)}"
    match event:
        case events.Join():
            return _("JOIN"), "strong", event.player
        case events.Leave():
            return _("LEAVE"), "strong", event.player
        case events.Adjust(player, points, why):
            return (
                _("ADJUST"),
                "strong",
                f"{player} {signed(points)}" + (f" ({why})" if why else ""),
            )
        case events.Miss():
            return _("MISS"), "bad", scored
        case events.Claim() if not (ruling.verdict and ruling.verdict.valid):
            return _("NOT A SET"), "bad", scored
    return _("SET"), "good", scored


def notes(ruling: Ruling) -> list[str]:
    said = []
    if isinstance(ruling.event, events.Point):
        said.append(_("by eye"))
    if ruling.verdict and ruling.verdict.failing:
        said.append(spelled(ruling.verdict.failing))
    if isinstance(ruling.event, events.NoSet) and ruling.deal:
        said.append(_("table {table}").format(table=ruling.state.table))
    if ruling.fixed and isinstance(typed := ruling.entry.event, events.PlayerEvent):
        cards = typed.cards if isinstance(typed, events.Claim) else ()
        was = " ".join([typed.player, *(card_code(card).text for card in cards)])
        said.append(_("fixed, was {entry}").format(entry=was))
    if ruling.void:
        said.append(_("void"))
    return said


def entry_line(ruling: Ruling, digits: int = 1) -> Line:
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
    yield from entry_lines(game.rulings) or [line(_("No entries yet."))]
    yield line(games.counts(game.state))
    yield games.scores(game.state)
