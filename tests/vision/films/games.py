"""Whole seeded games, dealt by `tests.dealer` and drawn as video or as one picture a step."""

from itertools import zip_longest
from typing import NamedTuple

from setref.rules.cards import DECKS
from setref.rules.modes import MODES
from setref.vision.tracking.turn import Turn
from tests.dealer import Dealer
from tests.vision.films.acting import Play
from tests.vision.films.hand_held import HandHeld
from tests.vision.films.stage import HD, Moment, Stage

MOST_CARDS = 21
"""No more fit in the picture, so a game that needs more ends there."""


class Game(NamedTuple):
    seed: int
    mode: str = "classic"
    deck: str = "full"
    webcam: bool = False
    codes: tuple[str, ...] = ()
    """The cards to play with, if not the whole deck."""
    hand_held: bool = False

    def stage(self, faces=None):
        return (HandHeld if self.hand_held else Stage)(self.seed, faces=faces)

    @property
    def turn(self):
        return Turn(MODES[self.mode], DECKS[self.deck])

    def dealer(self, **settings):
        dealer = Dealer(self.seed, mode=self.mode, deck=self.deck, **settings)
        if self.codes:
            dealer.deck = [code for code in dealer.table + dealer.deck if code in self.codes]
            dealer.table = []
            dealer.deal(dealer.size)
        return dealer

    def steps(self, wrong, **settings):
        """The first table, and each step with the cards that are dealt after it."""
        dealer = self.dealer(**settings)
        first, steps = list(dealer.table), []
        for step in dealer.play(wrong):
            if step.table > MOST_CARDS:
                break
            steps.append((step, dealer.table[len(dealer.table) - step.deal :]))
        return first, steps

    def acted(self, fps=5):
        """A `Play`: its `moments` are for `Stage.frame`, and its `truths` are the takes."""
        play = Play(self.seed, fps)
        (_before_a_webcam if self.webcam else _over_the_table)(play, self)
        play.wait(1.5)
        return play


class Still(NamedTuple):
    step: object
    """The `tests.dealer.Step` that led here, or None for the first deal."""
    table: frozenset[str]
    picture: object


def stills(game, size=HD, players=("alice", "bob")):
    """The table after the first deal and after each step of a game with no wrong calls."""
    first, steps = game.steps(wrong=0, players=players)
    stage, play = Stage(game.seed, size), Play(game.seed)
    stage.tremor = 0
    for step, dealt in [(None, first), *steps]:
        gone = step.cards if step else ()
        play.table = {n: laid for n, laid in play.table.items() if laid.code not in gone}
        for code in dealt:
            play.lay(code)
        picture = stage.frame(Moment((*play.beside, *play.table.values())))
        yield Still(step, frozenset(play.codes), picture)


def _over_the_table(play, game):
    first, steps = game.steps(wrong=0.08)
    chance, judge = play.random.random, game.dealer()
    play.wait(0.4)
    if chance() < 0.5:
        play.deal(first)
    else:
        for start in range(0, len(first), 3):
            play.deal(first[start : start + 3])
            play.wait(1)
    play.wait(1)
    owed, hurried = [], False
    for (step, dealt), following in zip_longest(steps, steps[1:]):
        leaving = [code for code in step.cards if code in play.codes]
        owed += dealt
        if leaving and not judge.right(step.cards):
            play.take(step.player, leaving, "and put back", keep=False)
            play.wait(1.2)
            play.deal(leaving, who=step.player)
        elif leaving:
            again = following and following[0].cards and judge.right(following[0].cards)
            again = again and _lie_there(play, following[0].cards, step.cards, game)
            if again and not hurried and len(play.truths) and chance() < 0.4:
                play.take(step.player, leaving, "first of two")
                hurried = True
                continue
            refilled = bool(owed) and chance() < 0.25
            how = "second of two" if hurried else "refilled at once" if refilled else "plainly"
            play.take(step.player, leaving, how)
            if not refilled:
                play.wait(1.2)
        play.deal(owed, pause=0.8 if chance() < 0.1 else 0)
        if not owed and chance() < 0.7:
            play.close_gaps()
        owed, hurried = [], False
        play.wait(1)
        _distract(play, game)


def _lie_there(play, cards, taken, game):
    left = set(play.codes) - set(taken)
    return len(left.intersection(cards)) == game.turn.after(()).leaving


def _distract(play, game):
    if play.random.random() < 0.4:
        play.random.choice(
            (
                lambda: play.rest_arm(play.random.choice((1, 3, 7))),
                lambda: play.lean_in(play.random.choice((1, 3, 7))),
                play.pan if game.hand_held else play.bump,
                play.change_light,
                play.cast_shadow,
            )
        )()
        play.wait(play.random.choice((0.2, 0.8)))


def _before_a_webcam(play, game):
    play.beside, play.now = [], Moment(head=3.8 - 0.5j)
    for step, _ in game.steps(wrong=0.08)[1]:
        play.wait(0.6)
        if step.cards:
            (play.hold_up if play.random.random() < 0.7 else play.lay_down)(step.player, step.cards)
        if play.random.random() < 0.15:
            play.change_light()
