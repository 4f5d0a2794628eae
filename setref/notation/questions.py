"""`check`, `solve`, `hint` and `audit` as they are typed, and their answers."""

from typing import Literal, NamedTuple

from setref.errors import UnreadableError
from setref.notation.cards import read_cards
from setref.notation.options import read_choice, read_number
from setref.rules import disputes
from setref.rules.cards import DECKS
from setref.rules.disputes import Audit, Check, Hint, Setting, Solution
from setref.rules.mode import LastSet
from setref.rules.modes import MODES
from setref.rules.state import State

Answer = Check | Solution | Hint | Audit
Topic = Literal["check", "solve", "hint", "audit"]


class Question(NamedTuple):
    topic: Topic
    cards: str
    mode: str | None = None
    deck: str | None = None
    after: str | None = None
    """The cards of the SET before, for a mode in which it matters."""
    level: str | None = None


def answer(question: Question, state: State | None) -> Answer:
    """Answer by the rules of the game, if there is one, except where the question has its own."""
    setting = _setting(question, Setting.of(state) if state else Setting())
    cards = read_cards(question.cards, setting.deck)
    match question.topic:
        case "check":
            return disputes.check(setting, cards)
        case "solve":
            return disputes.solve(setting, cards)
        case "hint":
            level = (
                1
                if question.level is None
                else read_number(question.level, 1, disputes.HINT_LEVELS)
            )
            return disputes.hint(setting, cards, level)
        case "audit":
            return disputes.audit(setting, cards)


def _setting(question: Question, setting: Setting) -> Setting:
    if question.deck is not None:
        setting = setting._replace(deck=read_choice(question.deck, "--deck", DECKS))
    if question.mode is not None:
        setting = setting._replace(mode=read_choice(question.mode, "--mode", MODES))
    if question.after is not None:
        last = LastSet(read_cards(question.after, setting.deck))
        if not setting.mode.links(last):
            raise UnreadableError("after-unused", mode=setting.mode.name)
        if not setting.mode.judge(last.cards, setting.deck).valid:
            raise UnreadableError("after-not-a-set")
        setting = setting._replace(last=last)
    return setting
