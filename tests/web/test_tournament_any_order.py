"""Tournaments at which reports, the host's taps, stale taps and restarts come in any order.

No result that a page has taken may be lost, none may change once it is settled, and the champion is
whoever won the final as it stands.
"""

import random

import pytest

from tests.web.test_tournament import results, seated, serve


class Event:
    def __init__(self, setref, seed):
        self.setref, self.random = setref, random.Random(seed)
        self.server, self.host, _one = serve(setref, *"abcdef", "--table-size", 2, "--seed", seed)
        self.newcomers = iter("uvwxyz")
        self.taken, self.settled, self.changed, self.echoes = {}, set(), set(), []
        """The scores that were last taken for each table, and which are settled or changed."""

    @property
    def crosstable(self):
        self.server.site.poll()
        return self.server.tournament.crosstable

    def some_table(self):
        tables = [it for it in self.crosstable.round(self.crosstable.last) if it.players[1:]]
        return self.random.choice(tables)

    def scores_for(self, table):
        return self.random.sample(range(9), len(table.players))

    def report(self, table=None):
        table = table or self.some_table()
        phone, scores = self.server.tournament_phone(table.number), self.scores_for(table)
        if table.label in self.settled:
            assert phone.page.controls == []
            return
        first = table.label not in self.taken
        phone.tap("Send the piles" if first else "Change the result")
        touch = phone.aim("Send" if first else "Replace", score=scores)
        if touch.send().get("code") != "too-many-reports":
            self.echoes.append(touch)
            if self.taken.get(table.label, scores) != scores:
                self.changed.add(table.label)
            self.taken[table.label] = scores

    def host_touch(self, tap, table):
        prefix = f"table={table.game.header.id}"
        controls = [it for it in self.host.page.controls if it["data-fields"].startswith(prefix)]
        return next((it["data-fields"] for it in controls if it["data-tap"] == tap), None)

    def settle(self):
        if fields := self.host_touch("settle", table := self.some_table()):
            assert self.host.link.send("settle", fields) == {}
            self.settled.add(table.label)

    def enter(self):
        table = self.some_table()
        self.host._show(self.host.link.send("result", self.host_touch("result", table)))
        scores = self.scores_for(table)
        touch = self.host.aim("Replace" if table.label in self.taken else "Record", score=scores)
        assert not self.host.finish(touch)
        self.echoes.append(touch)
        self.taken[table.label] = scores
        self.settled.add(table.label)

    def come_or_go(self):
        if self.crosstable.in_final:
            return
        self.host.tap("Players")
        if self.random.random() < 0.5 and len(self.crosstable.state.present) > 4:
            self.host.finish(self.host.aim("Absent", self.random.randrange(4)))
        else:
            self.host.finish(self.host.aim("Add a player", name=next(self.newcomers, "")))
        self.host.close()

    def echo(self):
        if self.echoes:
            self.random.choice(self.echoes).send()

    def play_round(self, *step, **typed):
        acts = [self.report] * 3 + [self.settle, self.enter, self.come_or_go, self.echo, self.echo]
        for act in self.random.choices([*acts, self.server.restart], k=8):
            act()
        for table in self.crosstable.still_out:
            self.report(table)
        last, unseen = self.crosstable.last, self.changed - self.settled
        self.host.tap(*step, **typed)
        assert ("changed its result" in self.host.text) == bool(unseen)
        while self.host.dialog:
            level = [it["value"] for it in self.host.dialog.inputs if it["name"] == "choose"]
            places = int(self.host.text.partition("Places: ")[2][:1] or 0)
            self.host.tap(step[-1] if "End" in step[-1] else "Go on", choose=level[:places])
        assert self.crosstable.last > last or self.crosstable.state.over
        self.changed.clear()


@pytest.mark.parametrize("seed", range(8))
def test_no_result_is_lost_and_the_winner_of_the_final_is_crowned(setref, seed):
    event = Event(setref, seed)
    event.play_round("Next round")
    event.play_round("Final", "Seat the final", count=4)
    event.play_round("Next round")
    event.play_round("End the tournament")
    for touch in event.echoes:
        touch.send()

    played = [it for it in event.crosstable.tables() if it.game.contenders]
    assert {
        it.label: [s.score for s in it.game.state.seats.values()] for it in played
    } == event.taken
    (scores,), (finalists,) = results(setref), seated(setref)
    assert setref.json("tournament", "show")["winners"] == [finalists[scores.index(max(scores))]]
