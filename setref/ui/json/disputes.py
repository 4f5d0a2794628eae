"""The JSON that `check`, `solve`, `hint` and `audit` print."""

from setref.records.fields import Data
from setref.rules.findings import Audit, Check, Finding, Hint, Solution


def finding_document(finding: Finding) -> Data:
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
