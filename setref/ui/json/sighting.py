"""The JSON that `look` prints."""

from setref.records.fields import Data
from setref.vision.capture.recording import Recording
from setref.vision.sighting import Sighting
from setref.vision.tracking.news import View


def sighting_document(sighting: Sighting) -> Data:
    cards = [
        seen.card._asdict() | {"sure": seen.sure, "corners": list(map(list, seen.corners))}
        for seen in sighting.cards
    ]
    return {"cards": cards, "sure": sighting.sure}


def view_document(view: View) -> Data:
    cards = sighting_document(Sighting(view.rows, (), (0, 0)))["cards"]
    return {
        "cards": cards,
        "sure": view.settled,
        "condition": view.condition,
        "advice": view.advice,
    }


def takes_document(recording: Recording) -> Data:
    takes = [
        {
            "at": round(at, 2),
            "cards": [card._asdict() for card in cards],
            "sure": not unsure,
            "unsure": [card._asdict() for card in unsure],
        }
        for at, cards, unsure in recording.takes
    ]
    lost = [round(each.at, 2) for each in recording.lost]
    return {"takes": takes, "lost": lost, "cards": view_document(recording.view)["cards"]}
