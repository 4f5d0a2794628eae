"""What people do in front of the camera, as a list of moments with the truth about them."""

import cmath
import random
from dataclasses import dataclass

from tests.vision.films.stage import BACK, Hand, Laid, Moment, slot

SEATS = {"alice": 0.0, "bob": 3.0, "carol": 0.7, "dealer": -2.6}
"""The angle from which each one's arm comes."""


@dataclass
class Truth:
    cards: frozenset[str]
    left: float
    """When the first of them was touched."""
    clear: float | None = None
    """When the hands had gone, or the cards were held up."""
    put_back: bool = False
    how: str = "plainly"


class Play:
    def __init__(self, seed, fps=5):
        self.random, self.fps, self.seed = random.Random(seed), fps, seed
        self.moments, self.truths = [], []
        self.now = Moment()
        self.table = {}
        """The card in each slot."""
        self.beside = [Laid(BACK, -3.3 + 1.3j, 0.2)]
        self._piles = {"alice": self.random.choice((-3.3, -2.6)), "bob": -3.3 - 1.3j}
        self._face_up = self.random.random() < 0.7
        self._time = 0.0

    @property
    def codes(self):
        return [laid.code for laid in self.table.values()]

    def wait(self, seconds):
        for truth in self.truths:
            if truth.clear is None:
                truth.clear = self._time
        self._run(seconds, lambda _: self.now)

    def lay(self, code, number=None):
        if number is None:
            number = min(set(range(len(self.table) + 1)) - self.table.keys())
        slip = complex(self.random.gauss(0, 0.02), self.random.gauss(0, 0.02))
        self.table[number] = Laid(code, slot(number) + slip, self.random.gauss(0, 0.04))
        return number

    def deal(self, codes, pause=0.0, who="dealer"):
        """With a pause, the hand leaves after each card."""
        hand = None
        for code in codes:
            number = self.lay(code)
            laid = self.table.pop(number)
            hand = self._reach(hand or self._hand(who, laid.at), laid.at, 0.2, [code])
            self.table[number] = laid
            if pause:
                hand = self._leave(hand)
                self.wait(pause)
        if hand:
            self._leave(hand)

    def take(self, who, codes, how="plainly", keep=True):
        self.truths.append(Truth(frozenset(codes), self._time, put_back=not keep, how=how))
        hand, held = None, []
        for number, laid in list(self.table.items()):
            if laid.code in codes:
                hand = self._reach(hand or self._hand(who, laid.at), laid.at, 0.2, held)
                held.append(self.table.pop(number).code)
        self._leave(hand, held)
        if keep and who in self._piles:
            top = self.random.choice(held) if self._face_up else BACK
            laid = Laid(
                top, self._piles[who] + self.random.gauss(0, 0.03), self.random.gauss(0, 0.1)
            )
            self.beside = [*self.beside[:1], *self.beside[1:][-5:], laid]

    def close_gaps(self):
        """The last cards are moved into the gaps."""
        hand = None
        while self.table and (last := max(self.table)) >= len(self.table):
            at = self.table[last].at
            hand = self._reach(hand or self._hand("dealer", at), at, 0.2)
            number = self.lay(self.table.pop(last).code)
            laid = self.table.pop(number)
            hand = self._reach(hand, laid.at, 0.3, [laid.code])
            self.table[number] = laid
        if hand:
            self._leave(hand)

    def rest_arm(self, seconds, column=None):
        """Along a column, so that it hides exactly three."""
        column = self.random.randrange(4) if column is None else column
        tip = slot(3 * column) - 1.9j
        hand = self._hand("alice", tip)._replace(owner=self.random.randrange(999), zoom=1.15)
        hand = self._reach(hand, tip, 0.4)
        self._run(seconds, lambda _: self.now._replace(hands=(hand,)))
        self._leave(hand)

    def lean_in(self, seconds):
        over = complex(self.random.uniform(-1.5, 1), self.random.uniform(-1.6, -0.6))
        self._run(0.4, lambda part: self.now._replace(head=over - 3j * (1 - part)))
        self._run(seconds, lambda _: self.now._replace(head=over))
        self._run(0.4, lambda part: self.now._replace(head=over - 3j * part))

    def bump(self):
        to = (
            self.random.uniform(-0.5, 0.5),
            self.random.uniform(-0.2, 0.2),
            self.random.gauss(0, 2),
        )
        self.now = self.now._replace(bump=to)
        self._run(0.3, lambda _: self.now._replace(blur=21))

    def pan(self):
        """The camera swings aside until it cuts cards off, stays there, and swings back."""
        to = cmath.rect(self.random.uniform(0.6, 1), self.random.uniform(0, 2 * cmath.pi))
        far = (3 * to.real, 2 * to.imag, self.random.gauss(0, 8))

        def turned(part):
            eased = part**2 * (3 - 2 * part)
            return self.now._replace(bump=tuple(eased * each for each in far))

        self._run(self.random.uniform(0.6, 2), turned)
        self._run(self.random.choice((0.2, 1, 3, 7)), lambda _: turned(1))
        self._run(self.random.uniform(0.6, 2), lambda part: turned(1 - part))

    def change_light(self):
        level, warmth = self.random.uniform(0.5, 1.05), self.random.uniform(-0.1, 0.25)
        light = (level, level * (1 - warmth / 2), level * (1 - warmth))
        self.now = self.now._replace(light=light)

    def cast_shadow(self):
        """It comes to stay, or goes."""
        over = complex(self.random.uniform(-2, 2), self.random.uniform(-1.5, 1.5))
        self._run(0.4, lambda part: self.now._replace(shadow=over + 4 * (1 - part)))
        self.now = self.now._replace(shadow=self.random.choice((over, None)))

    def hold_up(self, who, codes):
        """To a webcam, in a hand that shakes a little."""
        zoom, at = self.random.uniform(1.3, 2), complex(*(self.random.gauss(0, 0.3) for _ in "xy"))
        self.truths.append(Truth(frozenset(codes), self._time, self._time + 0.4, how="held up"))

        def held(drop, blur=0):
            middle = at + 4j * drop + complex(*(self.random.gauss(0, 0.03) for _ in "xy"))
            steps = [number - (len(codes) - 1) / 2 for number in range(len(codes))]
            cards = tuple(
                Laid(code, middle + zoom * (0.66 * step + 0.05j * step**2), 0.1 * step, zoom)
                for code, step in zip(codes, steps, strict=True)
            )
            hand = Hand(self._hand(who, 0).owner, middle + 0.42j * zoom, 0, cards, zoom)
            return self.now._replace(hands=(hand,), blur=blur)

        self._run(0.4, lambda part: held(1 - part, blur=9))
        self._run(1.2, lambda _: held(0))
        self._run(0.3, lambda part: held(part, blur=9))

    def lay_down(self, who, codes):
        """In front of a webcam, and then away."""
        self.truths.append(Truth(frozenset(codes), self._time, how="laid down"))
        zoom = self.random.uniform(1, 1.5)
        hand = self._reach(self._hand(who, 0), 0, 0.3)
        for number, code in enumerate(codes):
            at = zoom * 0.75 * (number - (len(codes) - 1) / 2) + 0.3j
            self.table[number] = Laid(code, at, self.random.gauss(0, 0.05), zoom)
        self._leave(hand)
        self.wait(1.2)
        hand = self._reach(self._hand(who, 0), 0, 0.3)
        self.table = {}
        self._leave(hand)

    def _hand(self, who, towards):
        angle = SEATS[who]
        owner = 4 * self.seed + list(SEATS).index(who)
        return Hand(owner, towards + 4.5j * cmath.exp(1j * angle), angle)

    def _reach(self, hand, to, seconds, held=()):
        def moment(part):
            tip = hand.tip + (to - hand.tip) * part
            holding = tuple(Laid(c, tip + 0.1 * n, 0.2 * n, 1.08) for n, c in enumerate(held))
            return self.now._replace(hands=(hand._replace(tip=tip, holding=holding),))

        self._run(seconds, moment)
        return hand._replace(tip=to)

    def _leave(self, hand, held=()):
        self._reach(hand, hand.tip + 4.5j * cmath.exp(1j * hand.angle), 0.3, held)

    def _run(self, seconds, moment_at):
        start, self._time = self._time, self._time + seconds
        cards = (*self.beside, *self.table.values())
        while (at := len(self.moments) / self.fps) < self._time:
            self.moments.append(moment_at((at - start) / seconds)._replace(cards=cards))
