"""A table for the tracker, told as what each frame showed. No pictures are drawn."""

from setref.notation.cards.codes import code_of
from setref.rules.cards import FULL, VALUES
from setref.rules.modes import MODES
from setref.rules.modes.base import LastSet
from setref.vision.scene.reader import reading_order
from setref.vision.tracking.distances import centre
from setref.vision.tracking.news import Glimpse, Observation
from setref.vision.tracking.tracker import Tracker
from setref.vision.tracking.turn import Turn

CARD_OF = {code_of(card): card for card in FULL.cards}
DOUBLE = "another card that is misread as 2gst"
CARD_OF[DOUBLE] = CARD_OF["2gst"]
FIRST, SECOND = ["1rof", "2gst", "3pde"], ["1gde", "2gdt", "3gdf"]
OTHERS = ["1pst", "3rse", "2pof", "3got", "2rde", "1rdt"]
TABLE = [*FIRST, *SECOND, *OTHERS]
FRESH = ["3psf", "1poe", "2rsf"]
LENGTH = 150
CLASSIC, ULTRA, CHAIN = (Turn(MODES[name], FULL) for name in ("classic", "ultra", "chain"))
PAIRS = CHAIN._replace(last=LastSet((), latest=False))
"""A chain whose last SET nobody named, so that any two cards may follow."""
PILE, BESIDE = 100 + 360j, 230 + 360j


def slot(number):
    return complex(400 + 120 * (number // 3), 185 + 175 * (number % 3))


class Scene:
    """Cards at points. A missing card's place is uncovered unless the card is said to be hidden."""

    def __init__(self, codes=TABLE, turn=CLASSIC):
        self.tracker, self.at = Tracker(turn, reading_order), 0
        self.cards = {code: slot(number) for number, code in enumerate(codes)}
        self.length = LENGTH
        assert self.run(1) == []

    @property
    def view(self):
        return self.tracker.view

    @property
    def believed(self):
        return set(map(code_of, self.view.cards))

    def lift(self, codes):
        return [self.cards.pop(code) for code in codes]

    def lay(self, codes, points):
        self.cards.update(zip(codes, points, strict=True))

    def run(self, seconds, hidden=(), away=(), unsure=(), large=(), faint=(), chance=0.7, **told):
        """The news, in which an unsure card has a ?. A faint card may be a blot in the cloth."""
        news = []
        for _ in range(round(5 * seconds)):
            self.at += 0.2
            cards = tuple(
                Observation(
                    CARD_OF[code],
                    code not in unsure,
                    self._corners(point, code in large),
                    chances_of(code, chance if code in unsure else 0.99),
                    code not in faint,
                )
                for code, point in self.cards.items()
                if code not in (*hidden, *away)
            )
            followed = self.tracker.followed
            places = {it.corners: code_of(it.card) for it in followed}
            vacated = frozenset(
                place
                for place, code in places.items()
                if code not in (*hidden, *away)
                and abs(self.cards.get(code, -999) - centre(place)) > self.length / 2
            )
            glimpse = Glimpse(self.at, (1280, 720), cards, vacated=vacated)
            glimpse = glimpse._replace(away=frozenset(it for it in places if places[it] in away))
            news += self.tracker.see(glimpse._replace(**told))
        return [(type(item).__name__, marked(item)) for item in news]

    def _corners(self, point, large):
        half = self.length * (1 if large else 0.5)
        corners = (point + half * z for z in (-0.64 - 1j, 0.64 - 1j, 0.64 + 1j, -0.64 + 1j))
        return tuple((round(z.real), round(z.imag)) for z in corners)


def chances_of(code, color_chance):
    """Only the colour is ever in doubt."""
    likely = (0.99, color_chance, 0.99, 0.99)
    return tuple(
        tuple(chance if each == value else (1 - chance) / 2 for each in values)
        for values, value, chance in zip(VALUES.values(), CARD_OF[code], likely, strict=True)
    )


def marked(item):
    cards, unsure = getattr(item, "cards", ()), getattr(item, "unsure", ())
    return {code_of(card) + ("?" if card in unsure else "") for card in cards}


def take(codes):
    return ("Take", set(codes))


LOST = ("LostTrack", set())
