"""The commands that answer a question about cards, and record nothing."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from setref.commands import arguments as read
from setref.commands.arguments import CARDS, COMMON, DECK, JSON, MODE, NEEDED_CARDS, CardSource
from setref.commands.definition import SHELL, Answer, Group, Option, Place, takes
from setref.commands.inputs.photos import cards_of, compare, write_marked
from setref.errors import ImpossibleError, UnreadableError
from setref.notation.cards.reader import read_cards
from setref.notation.values import read_choice, read_number
from setref.records.fields import Data
from setref.referee.referee import Referee
from setref.rules import findings
from setref.rules.cards import DECKS, Card
from setref.rules.findings import Finding, Setting
from setref.rules.modes import MODES
from setref.rules.modes.base import LastSet
from setref.rules.state import State
from setref.translatable import N_
from setref.ui.views import disputes as dispute_views
from setref.ui.views.disputes import finding_document

GROUP = Group(N_("Disputes"))

_SETTING = (
    MODE,
    DECK,
    Option("--after", N_("In a chain, the SET before."), N_("CARDS"), read.text),
)
_LEVEL = Option("--level", N_("Whether there is a SET; how many; one card; the SET."), "1-4")


MARK = Option(
    "--mark",
    N_("Write the picture with the cards outlined."),
    N_("FILE"),
    where=SHELL | Place.CONSOLE,
)


@GROUP.runs("check", N_("Judge cards, and record nothing."))
@takes(NEEDED_CARDS, *_SETTING, JSON)
def check(referee: Referee, cards: CardSource, **rules: str | None) -> Answer[Finding]:
    setting = _setting(referee.state() if referee.named else None, **rules)
    found = findings.check(setting, cards_of(cards, setting.deck, setting.mode.size))
    if isinstance(cards, Path | read.Picked):
        compare(referee, referee.state_if_readable(), found.cards, due=None)
    return _answer(found, no=not found.verdict.valid)


@GROUP.runs("solve", N_("Every SET among cards; for two, the third."))
@takes(CARDS, MARK, *_SETTING, *COMMON)
def solve(
    referee: Referee, cards: CardSource, mark: str | None, **rules: str | None
) -> Answer[Finding]:
    setting = _setting(_relevant_state(referee, cards), **rules)
    table = _cards_in_question(referee, setting, cards)
    found = findings.solve(setting, table)
    if mark is None:
        return _answer(found)
    sets = defaultdict[int, list[str]](list)
    for n, places in enumerate(found.sets, start=1):
        for card in (found.cards[place - 1] for place in places):
            sets[table.index(card) + 1 if card in table else 0].append(str(n))
    labels = {place: " ".join(numbers) for place, numbers in sets.items()}
    return _answer(found, more=write_marked(referee, cards, mark, labels))


@GROUP.runs("hint", N_("Is there a SET? --level 2, 3, 4 tell more."))
@takes(CARDS, _LEVEL, MARK, *_SETTING, *COMMON)
def hint(
    referee: Referee, cards: CardSource, level: str | None, mark: str | None, **rules: str | None
) -> Answer[Finding]:
    depth = 1 if level is None else read_number(level, 1, findings.HINT_LEVELS)
    setting = _setting(_relevant_state(referee, cards), **rules)
    table = _cards_in_question(referee, setting, cards)
    found = findings.hint(setting, table, depth)
    if mark is None:
        return _answer(found)
    given = {n: "" for n, card in enumerate(table, start=1) if card in (found.cards or ())}
    return _answer(found, more=write_marked(referee, cards, mark, given))


@GROUP.runs("audit", N_("Do the cards left at the end add up?"))
@takes(CARDS, *_SETTING, *COMMON)
def audit(referee: Referee, cards: CardSource, **rules: str | None) -> Answer[Finding]:
    setting = _setting(referee.state(), **rules)
    found = findings.audit(setting, _cards_in_question(referee, setting, cards))
    named = cards and not isinstance(cards, tuple)
    if not named and setting.state and setting.state.deck_count:
        referee.warn("audit-early")
    return _answer(found, no=bool(found.failing))


def _cards_in_question(referee: Referee, setting: Setting, source: CardSource) -> Sequence[Card]:
    """Return the cards in question, and warn if a picture of them disagrees with the game."""
    cards = cards_of(source, setting.deck)
    if source == () and not (setting.state and setting.state.known_table):
        raise ImpossibleError("no-clear-view")
    if isinstance(source, Path) and setting.state:
        compare(referee, setting.state, cards, due=setting.state.table_count)
    return cards


def _relevant_state(referee: Referee, cards: CardSource) -> State | None:
    """Return the state of the game that a question is about, if any.

    A game that is over is ignored when cards are given, unless the command names that game.
    """
    state = referee.state()
    return None if state and state.ending and cards and not referee.named else state


def _answer(finding: Finding, no: bool = False, more: Data | None = None) -> Answer[Finding]:
    """Return a finding as an answer, with `more` added to its JSON. If `no`, it exits with 1."""
    return Answer(
        finding, lambda it: finding_document(it) | (more or {}), dispute_views.finding, int(no)
    )


def _setting(state: State | None, mode: str | None, deck: str | None, after: str | None) -> Setting:
    """Return the rules to judge by: the game's, if any, overridden by the question's options."""
    setting = Setting.of(state) if state else Setting()
    if deck is not None:
        setting = setting._replace(deck=read_choice(deck, "--deck", DECKS))
    if mode is not None:
        setting = setting._replace(mode=read_choice(mode, "--mode", MODES))
    if after is not None:
        last = LastSet(read_cards(after, setting.deck))
        if not setting.mode.links(last):
            raise UnreadableError("after-unused", mode=setting.mode.name)
        if not setting.mode.judge(last.cards, setting.deck).valid:
            raise UnreadableError("after-not-a-set")
        setting = setting._replace(last=last)
    return setting
