"""Views of `check`, `solve`, `hint` and `audit`."""

from collections.abc import Iterator

from setref.records.fields import Data
from setref.rules.audit import into_sets
from setref.rules.findings import Audit, Check, Finding, Hint, Solution
from setref.rules.modes import CLASSIC
from setref.rules.modes.base import Mode
from setref.rules.state import State
from setref.ui.card_faces import card_line
from setref.ui.language import _
from setref.ui.phrases import count_cards, count_sets, say, spelled
from setref.ui.text import Line, Span, line
from setref.ui.views.rulings import judged_cards, verdict_word

_MOST_TAKERS = 6
"""A command to credit an unrecorded SET is suggested for at most this many players."""


def finding(given: Finding) -> Iterator[Line]:
    """Show the answer of any of the four commands."""
    match given:
        case Check(cards, verdict):
            yield line(verdict_word(verdict.valid))
            yield from judged_cards(cards, verdict)
        case Solution():
            yield from _solution(given)
        case Hint():
            yield from _hint(given)
        case Audit():
            yield from _audit(given)
            if given.state and (given.gap.missing or given.gap.misrecorded):
                yield from _gap(given, given.state)


def _mode(mode: Mode) -> list[Line]:
    """Name the rules by which the cards were judged, unless they are the classic ones."""
    return [] if mode is CLASSIC else [say(_("Rules: {rules}."), "quiet", rules=_(mode.summary))]


def _solution(solution: Solution) -> Iterator[Line]:
    if solution.third:
        yield from map(card_line, solution.cards[:2])
        yield line(Span(_("The third card:"), "strong"))
        yield card_line(solution.third)
        if not solution.sets:
            return
    table = len(solution.cards) - len(solution.links)
    found = count_sets(len(solution.sets)) if solution.sets else _("No SET")
    yield say(_("{sets} on a table of {cards}"), "strong", sets=found, cards=count_cards(table))
    yield from _mode(solution.mode)
    labels = [f"{n:>2}." if n <= table else "  *" for n in range(1, len(solution.cards) + 1)]
    lines = list(map(card_line, solution.cards, labels))
    for positions in solution.sets:
        yield Line()
        yield from (lines[n - 1] for n in positions)
    if solution.links and solution.sets:
        yield line(Span(_("* is a card of the SET before."), "quiet"))


def _hint(hint: Hint) -> Iterator[Line]:
    if not hint.has_set:
        yield line(Span(_("There is no SET."), "strong"))
    elif hint.total is None:
        yield line(Span(_("There is a SET."), "strong"))
    else:
        yield say(_("On the table: {sets}."), "strong", sets=count_sets(hint.total))
    yield from _mode(hint.mode)
    if hint.cards:
        yield line(_("One has this card:") if len(hint.cards) == 1 else _("Here is one:"))
        yield from map(card_line, hint.cards)


def _audit(audit: Audit) -> Iterator[Line]:
    """Say whether the cards that are left show that a triple taken was not a SET."""
    left = say(_("Left: {cards}."), cards=count_cards(len(audit.cards)))
    if not audit.failing:
        yield line(Span(_("ADDS UP"), "good"), "  ", left)
        yield line(_("Every triple taken can have been a SET. Two wrong ones can cancel out."))
        return
    yield line(Span(_("DOES NOT ADD UP"), "bad"), "  ", left)
    for attribute, shown in audit.failing.items():
        tally = ", ".join(f"{spelled(trait)} ({times})" for trait, times in shown.items())
        yield line(f"  {spelled(attribute)}: {tally}", hang=4)
    yield line(_("A triple that was taken was not a SET, or a card here is mistyped."))


def _gap(audit: Audit, state: State) -> Iterator[Line]:
    """Show how the record differs from the cards that are left, and the commands that mend it."""
    missing, unaccounted, misrecorded = audit.gap
    yield Line()
    yield line(Span(_("THE RECORD DIFFERS"), "notice"))
    if unaccounted:
        yield line(_("Neither left nor recorded:"))
        yield from map(card_line, unaccounted)
    elif missing:
        yield say(_("Gone and not recorded: {cards}."), cards=count_cards(missing))
    for card in misrecorded:
        entry, player = state.taken[card]
        yield say(
            _("{card} is left, and by entry {entry} in the pile of {player}."),
            card=card,
            entry=entry,
            player=player,
        )
    if misrecorded:
        entry = state.taken[misrecorded[0]].entry
        kept = [card for card, taking in state.taken.items() if taking.entry == entry]
        cards = [*(card for card in kept if card not in misrecorded), *unaccounted]
        if len(cards) == len(kept):
            yield say(_("To mend that entry: `fix {entry} {cards}`"), entry=entry, cards=cards)
    elif (sets := into_sets(unaccounted)) is None or missing % 3:
        if not state.ending:
            yield say(_("If cards are lost: `recount {table} 0`"), table=len(audit.cards))
    else:
        yield line(_("If a SET was never typed, credit whoever took it:"))
        for player in state.present[:_MOST_TAKERS]:
            if state.ending:
                commands = [say(_("`adjust {player} +1`"), player=player)]
            else:
                commands = [
                    say(_("`claim {player} {cards}`"), player=player, cards=each) for each in sets
                ]
            for command in commands or [say(_("`point {player}`"), player=player)]:
                yield line("  ", command, hang=4)


def finding_document(finding: Finding) -> Data:
    """Return the JSON of the answer of any of the four commands."""
    cards = [card._asdict() for card in finding.cards or ()]
    match finding:
        case Check(verdict=verdict):
            return {"cards": cards, "valid": verdict.valid, "failing": list(verdict.failing)}
        case Audit(failing=failing, gap=gap):
            return {
                "cards": cards,
                "valid": not failing,
                "failing": list(failing),
                "unaccounted": [card._asdict() for card in gap.unaccounted],
                "missing": gap.missing,
            }
        case Solution(sets=sets, third=third):
            completion = {"third": third._asdict()} if third else {}
            return {"cards": cards, "count": len(sets), "sets": sets, **completion}
        case Hint():
            document: Data = {"has_set": finding.has_set}
            if finding.total is not None:
                document["count"] = finding.total
            if finding.cards is not None:
                document["cards"] = cards
            return document
