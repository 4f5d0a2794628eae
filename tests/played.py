"""A clock and a camera that a test plays."""

import setref as api
from setref.vision.sighting import SeenCard
from setref.vision.tracking.news import Condition, PutBack, Take, View
from tests.dealer import CODES

ONE, TWO, WRONG = "1rof 2gst 3pde", "1roe 2roe 3roe", "1gdf 2gdf 3pdf"


def cards_and_unsure(codes):
    """Read codes, of which an unsure one ends in a question mark."""
    unsure = (api.read_cards(code[:-1])[0] for code in codes.split() if code.endswith("?"))
    return api.read_cards(codes.replace("?", "")), tuple(unsure)


class Clock:
    def __init__(self):
        self.now, self.fast_by = 1_000_000.0, 0

    def __call__(self):
        return self.now + self.fast_by

    def steady(self):
        return self.now


class Camera:
    def __init__(self, clock):
        self.clock, self.coming, self.turn = clock, [], None
        self.shows(" ".join(CODES[:12]))

    def news(self):
        news, self.coming = self.coming, []
        return news

    def take(self, codes):
        self.coming.append(Take(self.clock(), *cards_and_unsure(codes)))

    def put_back(self, codes):
        self.coming.append(PutBack(self.clock(), api.read_cards(codes)))

    def shows(self, codes, still=True, unread=0, condition=Condition.CLEAR):
        cards, unsure = cards_and_unsure(codes)
        row = tuple(SeenCard(card, card not in unsure, ()) for card in cards)
        self.view = View((row,), condition, (), still and not (unsure or unread), still, unread)
