"""The ruling on an entry, to be read in a second: the verdict, the cards, the deal, the scores."""

from collections.abc import Iterator, Sequence

from setref.referee.referee import Recorded
from setref.rules import events
from setref.rules.cards import Card
from setref.rules.game import Game, Ruling
from setref.rules.modes.base import Verdict
from setref.rules.state import Ending, State
from setref.ui.card_faces import card_line
from setref.ui.language import _
from setref.ui.phrases import say
from setref.ui.text import Line, Span, glued, line
from setref.ui.views import game as game_views
from setref.ui.views.entries import entry_line, entry_lines, headline


def ruling(recorded: Recorded, scores: bool = True, advice: bool = True) -> Iterator[Line]:
    """Yield the ruling on the entry just recorded. `advice` adds the commands to try next."""
    before, game = recorded.before, recorded.game
    last = game.rulings[-1]
    yield line(headline(last), "  ", Span(f"#{last.n}", "quiet"))
    if isinstance(last.event, events.Correction):
        yield from _changes(before, game, last)
    else:
        yield from cards_of(last)
        yield _table_line(last, before, advice)
    if game.over:
        yield Line()
        yield from game_views.ending(game) if advice else game_views.standings(game)
    elif scores:
        yield game_views.scores(game.state)
    if recorded.started:
        template = _("Started game {number}. Each new name joins it as it scores.")
        yield say(template, "quiet", number=game.number)


def verdict_word(valid: bool) -> Span:
    return Span(_("SET"), "good") if valid else Span(_("NOT A SET"), "bad")


def cards_of(ruling: Ruling) -> Iterator[Line]:
    """Yield a claim's cards and the remarks on them, or nothing for any other entry."""
    if isinstance(ruling.event, events.Claim) and ruling.verdict:
        yield from judged_cards(ruling.event.cards, ruling.verdict)


def judged_cards(cards: Sequence[Card], verdict: Verdict) -> Iterator[Line]:
    yield from map(card_line, cards)
    for template, fields in verdict.remarks:
        yield line("  ", say(_(template), **fields), hang=4)


def _table_line(ruling: Ruling, before: Game, advice: bool) -> Line:
    """Return the line that says what to do with the cards, and how many there now are."""
    counts = game_views.counts(ruling.state)
    if ruling.verdict and not ruling.verdict.valid:
        stay = Span(_("Cards stay."), "strong")
        undo_hint = say(glued(_("Mistyped? `undo`")), "quiet")
        return line(stay, "  ", counts, ".  ", undo_hint if advice else "")
    if instruction := dealing(ruling, before.state):
        return line(Span(instruction, "strong"), "  ", counts)
    return line(counts)


def dealing(ruling: Ruling, before: State) -> str | None:
    """Return what the dealer must do after a SET, or when all agree that there is none."""
    if ruling.state.ending is Ending.FIRST_TO:
        return None
    if ruling.deal:
        return game_views.deal(ruling.deal, last=not ruling.state.deck_count)
    if ruling.verdict:
        return _("Do not deal.") if before.deck_count else _("Nothing to deal.")
    return None


def _changes(before: Game, game: Game, correction: Ruling) -> Iterator[Line]:
    """Yield what a correction changed: its target, later verdicts, the scores and the counts."""
    if correction.target:
        target = game.ruling(correction.target)
        yield entry_line(target)
        if isinstance(correction.event, events.Fix):
            yield from cards_of(target)
    for old, new in zip(before.rulings, game.rulings, strict=False):
        if new.n != correction.target and _gist(old) != _gist(new):
            yield line(_("Judged again:"), " ", entry_line(new), hang=2)
    if not isinstance(correction.event, events.Rename):
        yield from _score_changes(before, game)
    was, now = before.state, game.state
    if (was.table_count, was.deck_count) == (now.table_count, now.deck_count):
        yield line(game_views.counts(now))
    else:
        earlier = _("(was {table}, {deck})").format(table=was.table_count, deck=was.deck_count)
        yield line(Span(game_views.counts(now), "strong"), " ", glued(earlier))
    if was.ending is Ending.RESULT and not game.over:
        template = _(
            "Game {number} has no result now. Give another, or remove it: `delete {number}`"
        )
        yield say(template, "notice", number=game.number)
    elif before.over and not game.over:
        yield line(Span(_("The game is on again."), "notice"))


def _gist(ruling: Ruling) -> tuple[bool, int, bool | None]:
    """Return the parts of a ruling whose change is reported as "Judged again"."""
    return ruling.void, ruling.points, ruling.verdict and ruling.verdict.valid


def _score_changes(before: Game, game: Game) -> Iterator[Line]:
    was = before.state.seats
    changes = [
        glued(f"{seat.name} {was[key].score} -> {seat.score}")
        for key, seat in game.state.seats.items()
        if key in was and was[key].score != seat.score
    ]
    if changes:
        yield line(Span(", ".join(changes), "strong"))


def from_elsewhere(seen: Game, game: Game) -> list[Line]:
    """Return the lines for the entries that another terminal has made since `seen`."""
    lines = [line(Span(_("From another terminal:"), "notice"))]
    missed = game.rulings[len(seen.rulings) :]
    lines += entry_lines(missed[:-1])
    return [*lines, *ruling(Recorded(seen, game))]
