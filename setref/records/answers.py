"""The JSON that `check`, `solve`, `hint` and `audit` print."""

from setref.notation.questions import Answer
from setref.records.facts import Data, card_data
from setref.rules.disputes import Audit, Check, Hint, Solution


def answer_document(answer: Answer) -> Data:
    cards = [card_data(card) for card in answer.cards or ()]
    match answer:
        case Check(verdict=verdict):
            return {"cards": cards, "valid": verdict.valid, "failing": list(verdict.failing)}
        case Audit(failing=failing):
            return {"cards": cards, "valid": not failing, "failing": list(failing)}
        case Solution(sets=sets, third=third):
            completion = {"third": card_data(third)} if third else {}
            return {"cards": cards, "count": len(sets), "sets": sets, **completion}
        case Hint():
            document: Data = {"has_set": answer.has_set}
            if answer.total is not None:
                document["count"] = answer.total
            if answer.cards is not None:
                document["cards"] = cards
            return document
