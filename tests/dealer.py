"""A simulated table with a shuffled deck. It shares no code with setref, so as to check it."""

import random
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

LETTERS = ("123", "rgp", "osd", "fte")
CODES = ["".join(letters) for letters in product(*LETTERS)]


def is_set(cards):
    return {len(set(values)) for values in zip(*cards, strict=True)} <= {1, 3}


@cache
def _sum(a, b):
    return [(each.index(p) + each.index(q)) % 3 for each, p, q in zip(LETTERS, a, b, strict=True)]


def is_ultra(cards):
    a, b, c, d = cards
    return _sum(a, b) == _sum(c, d) or _sum(a, c) == _sum(b, d) or _sum(a, d) == _sum(b, c)


class Step(NamedTuple):
    """A thing to type, and the real table after it."""

    command: str
    player: str | None
    cards: tuple[str, ...]
    deal: int
    table: int
    deck: int

    @property
    def arguments(self):
        return [self.command, *filter(None, [self.player]), *self.cards]

    @property
    def line(self):
        if self.command == "claim":
            return f"{self.player} {' '.join(self.cards)}"
        return {"point": f"{self.player}+", "miss": f"{self.player}-", "no-set": "+3"}[self.command]


class Dealer:
    def __init__(self, seed, players=("alice", "bob", "carol"), deck="full", mode="classic"):
        self.random = random.Random(seed)
        self.players, self.mode = players, mode
        self.deck = [code for code in CODES if deck == "full" or code[3] == "f"]
        self.random.shuffle(self.deck)
        self.size = 12 if deck == "full" else 9
        self.table, self.last = [], ()
        self.deal(self.size)
        self.scores = dict.fromkeys(players, 0)

    def deal(self, count):
        dealt, self.deck = self.deck[:count], self.deck[count:]
        self.table += dealt
        return len(dealt)

    def claims(self):
        if self.mode == "chain" and self.last:
            return [(link, *pair) for link in self.last for pair in combinations(self.table, 2)]
        return list(combinations(self.table, 4 if self.mode == "ultra" else 3))

    def right(self, cards):
        return is_ultra(cards) if self.mode == "ultra" else is_set(cards)

    def play(self, wrong=0.15):
        """Every step up to the real end of the game."""
        while (sets := list(filter(self.right, self.claims()))) or self.deck:
            player = self.random.choice(self.players)
            if not sets:
                yield self._step("no-set", None, (), self.deal(3))
            elif self.random.random() < wrong:
                yield self._wrong_call(player)
            else:
                self.last = self.random.choice(sets)
                self.table = [card for card in self.table if card not in self.last]
                self.scores[player] += 1
                yield self._step(
                    "claim", player, self.last, self.deal(max(0, self.size - len(self.table)))
                )

    def _wrong_call(self, player):
        self.scores[player] -= 1
        cards = self.random.choice(self.claims())
        if self.right(cards) or self.random.random() < 0.3:
            return self._step("miss", player, (), 0)
        return self._step("claim", player, cards, 0)

    def _step(self, command, player, cards, deal):
        return Step(command, player, cards, deal, len(self.table), len(self.deck))


def script(seed, options="", wrong=0.15, **settings):
    """A whole game as lines, and the table that it leaves."""
    dealer = Dealer(seed, **settings)
    lines = [f"new {', '.join(dealer.players)} {options}".strip()]
    return [*lines, *(step.line for step in dealer.play(wrong))], dealer
