"""The console's fixed panels: the scores, the preview of the line, the clock and the key help."""

import math
import re
from collections.abc import Iterator
from itertools import islice

from setref.commands.advice import works
from setref.commands.binder import Order
from setref.commands.lines.shorthand import NameAlone
from setref.console.typed_table import Mending, meaning_of
from setref.errors import RefusalError, SetrefError
from setref.notation.cards.reader import read_cards
from setref.notation.names import matching
from setref.records.stamps import now
from setref.rules.events import Claim, Entry
from setref.rules.game import Game
from setref.table.table import Table
from setref.ui.card_faces import card_code, card_line, legend
from setref.ui.language import _
from setref.ui.phrases import say
from setref.ui.refusals import explanation
from setref.ui.text import Line, Span, glued, line
from setref.ui.views import entries, rulings
from setref.ui.views import game as game_views

_MOST_STEPS_BACK = 6


def scoreboard(game: Game) -> Iterator[Line]:
    state = game.state
    over = [Span(glued(_("GAME OVER")), "notice")] if game.over else []
    counts = Span(game_views.counts(state), "strong")
    yield line(game_views.title(game), "   ", counts, "   ", *over)
    yield line(*(Span(span.text, "strong") for span in game_views.scores(state).spans))
    if state.due_links:
        codes = [part for card in state.due_links for part in (" ", card_code(card))]
        yield line(_("The next SET uses one of these:"), *codes)


def key_help(game: Game, camera: bool) -> Iterator[Line]:
    """Yield the legend of the codes, and examples of quick lines with a real player's initial."""
    yield from () if camera else legend()
    names = game.state.present or [_("alice")]
    starts = (names[0][:size] for size in range(1, len(names[0]) + 1))
    unambiguous = (start for start in starts if matching(start, game.state.names) == names[:1])
    who = names[0] if game.state.open_seats else next(unambiguous, names[0])
    examples = [_("{who} took the cards") if camera else _("{who} 1rof 2gst 3pde")]
    examples += [_("{who}+ point"), _("{who}- miss")]
    examples += [_("+3 no SET"), _("undo"), _("? help")]
    yield line(Span("   ".join(glued(each.format(who=who)) for each in examples), "quiet"))


def clock(player: str, seconds_left: float) -> Line:
    """Return the countdown for a player who has called SET, or what to do once time is up."""
    if seconds_left <= 0:
        template = _(
            "Time is up for {player}. Enter - for the miss, or the cards; Esc to let it go."
        )
        return say(template, "bad", player=player)
    left = math.ceil(seconds_left)
    text = say(_("{player} calls SET: {seconds} s"), "notice", player=player, seconds=left)
    return line(text, " ", Span("█" * min(left, 10), "chart"))


def preview(table: Table, text: str) -> list[Line]:
    """Return what the line typed so far would do. If it cannot be read, try it with fewer words.

    A question such as `solve` is never answered here, since that would spoil the game.
    """
    cuts = [found.start() for found in re.finditer(r"(?<=\S)\s|(?<=\w)(?=\d)", text)]
    for cut in islice([len(text), *reversed(cuts)], _MOST_STEPS_BACK):
        try:
            return _preview_of(meaning_of(table, text[:cut]), table.game, whole=cut == len(text))
        except SetrefError:
            continue
    return []


def _preview_of(order: Order | NameAlone | Mending | None, game: Game, whole: bool) -> list[Line]:
    """Return the preview of an order. `whole` is False if only the start of the line was read."""
    rules = game.state.rules
    if isinstance(order, Mending):
        asked = line(Span(_("On Enter, the card marked ? is:"), "quiet"))
        return [asked, card_line(order.card)] if order.card else []
    if not isinstance(order, Order):
        return [line(Span(order.player, "strong"))] if order else []
    if not order.command.move:
        shown = order.values(game.state).get("cards")
        named = read_cards(shown, rules.deck) if isinstance(shown, str) else ()
        return list(map(card_line, named[-rules.mode.size :]))
    meaning = order.event(game.state)
    if isinstance(meaning, Claim) and (not whole or len(meaning.cards) < rules.mode.size):
        return [line(Span(meaning.player, "strong")), *map(card_line, meaning.cards)]
    if not whole:
        return []
    try:
        after = game.add(Entry(now(), meaning))
    except RefusalError as error:
        cards = meaning.cards if isinstance(meaning, Claim) else ()
        return [*map(card_line, cards), *explanation(error, lambda line: works(line, game))]
    ruling = after.rulings[-1]
    lines = [line(Span(_("On Enter:"), "quiet"), " ", entries.headline(ruling))]
    if ruling.target:
        ruling = after.ruling(ruling.target)
        lines.append(entries.entry_line(ruling))
    return [*lines, *rulings.cards_of(ruling)]
