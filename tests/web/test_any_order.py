"""Whole games at which phones, a terminal, a camera, delays and restarts come in any order.

Each SET must be scored once, to whoever called it, and each wrong call must cost its own player.
"""

import random

import pytest

import setref as api
from tests.dealer import Dealer
from tests.web.phone import Server, picked

PLAYERS = ("alice", "bob", "carol")


class Evening:
    def __init__(self, setref, seed):
        setref.ok("new", *PLAYERS, "--deck", "easy")
        self.random, self.filmed = random.Random(seed), bool(seed % 4)
        self.server = Server(setref, camera=self.filmed)
        self.phones = [self.server.phone() for _player in PLAYERS]
        self.echoes = []
        """Taps that the network, or another player's thumb, may deliver again at any time."""
        self.lifted = None
        """Cards that were ruled on by eye, and that the camera is yet to report."""

    def disturb(self):
        for _ in range(self.random.randrange(3)):
            luck = self.random.random()
            if luck < 0.6 and self.echoes:
                self.random.choice(self.echoes[-6:]).send()
            elif luck < 0.75:
                self.server.restart()
            elif luck < 0.8:  # The terminal makes an entry that changes nothing.
                self.server.setref("recount", self.server.table.game.state.table_count)
            else:
                self.server.wait(0.1)

    def send(self, touch):
        reply = touch.send()
        assert "error" not in reply, reply
        self.echoes.append(touch)
        self.disturb()

    def tap(self, *labels, **typed):
        phone = self.random.choice(self.phones).tap(*labels[:-1])
        touch = phone.aim(labels[-1], **typed)
        phone.close()
        self.send(touch)

    def call(self, player):
        self.server.wait(0.01)
        first = self.phones[0].buzzer(player)
        self.server.wait(0.01)
        rival, luck = self.phones[1].buzzer(self.rival_of(player)), self.random.random()
        if luck < 0.2:  # The rival taps later, and has the better connection.
            rival.send()
        self.send(first)
        if luck > 0.8:
            rival.send()
        self.pick_up()

    def rival_of(self, player):
        return self.random.choice([name for name in PLAYERS if name != player])

    def sees(self, cards, after=1.2):
        self.server.sees(cards, after)
        self.disturb()

    def pick_up(self):
        if self.lifted:
            cards, self.lifted = self.lifted, None
            self.sees(cards)

    def by_eye(self, player, cards):
        self.call(player)
        self.tap("Right")
        self.lifted = cards if self.filmed else None

    def by_picker(self, player, cards):
        self.call(player)
        self.tap("Pick cards", "Judge", **picked(cards))
        self.lifted = cards if self.filmed else None

    def after_a_slip(self, player, cards):
        self.call(self.rival_of(player))
        self.tap(self.random.choice(["Undo", "Cancel"]))
        self.by_eye(player, cards)

    def by_terminal(self, player, cards):
        self.pick_up()
        if self.filmed and self.random.random() < 0.5:
            self.sees(cards)
        self.server.setref.ok("claim", player, *cards.split())

    def by_camera(self, player, cards):
        self.call(player)
        self.sees(cards)

    def unsure(self, player, cards):
        self.by_camera(player, f"{cards}?")
        self.tap("Confirm")

    def uncalled(self, player, cards):
        self.pick_up()
        self.sees(cards)
        slip = self.random.random() < 0.5
        if slip:
            self.call(self.rival_of(player))
        self.tap(player)
        if slip and not self.server.table.game.over:
            self.tap("Cancel")

    def past_anothers_time(self, player, cards):
        self.call(self.rival_of(player))
        self.server.wait(5.1)
        self.phones[1].buzz(player)
        self.sees(cards)
        self.tap(player)
        if not self.server.table.game.over:
            self.tap("Cancel")

    def take(self, player, cards):
        ways = [self.by_eye, self.by_picker, self.after_a_slip, self.by_terminal]
        if self.filmed:
            ways += [self.by_camera, self.unsure, self.uncalled, self.past_anothers_time]
        self.random.choice(ways)(player, cards)

    def miss(self, player, cards):
        self.call(player)
        if not (self.filmed and cards):
            return self.tap("Wrong")
        if self.random.random() < 0.5:
            self.sees(cards)
            if "Who took these?" in self.phones[0].text:  # Another call was wrong a moment ago.
                self.tap(player)
            self.tap("Confirm")
        else:
            self.tap("Wrong")
            self.sees(cards)
        return self.server.sees_back(cards)


@pytest.mark.parametrize("seed", range(24))
def test_each_set_is_scored_once_to_whoever_called_it(setref, seed):
    evening, dealer, truth = Evening(setref, seed), Dealer(seed, PLAYERS, deck="easy"), []
    for step in dealer.play(wrong=0.25):
        if not step.player:
            evening.pick_up()
            evening.tap("No SET")
            continue
        right = bool(step.cards) and dealer.right(step.cards)
        (evening.take if right else evening.miss)(step.player, " ".join(step.cards))
        truth.append((step.player, right, api.read_cards(" ".join(step.cards)) if right else ()))
    evening.pick_up()
    evening.server.wait(1)

    calls = [it for it in evening.server.table.game.rulings if it.verdict]
    assert [(it.event.player, it.verdict.valid) for it in calls] == [it[:2] for it in truth]
    if evening.filmed:
        assert [it.event.cards for it in calls if it.points > 0] == [it[2] for it in truth if it[1]]
    assert setref.scores() == dealer.scores
    assert (evening.server.table.table.call, evening.server.table.table.offer) == (None, None)
