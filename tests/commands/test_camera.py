"""`play --camera` and `look` at a video, through the real command."""

import json
import re
from collections import Counter

import pytest

from setref.notation.cards.codes import code_of
from setref.rules.cards import Card
from tests.terminal import Terminal
from tests.vision.films.games import Game, stills
from tests.vision.films.stage import Laid, Moment, Stage, slot, write_video
from tests.vision.films.stream import Stream, until


@pytest.fixture(scope="module")
def game():
    return list(stills(Game(1, deck="easy"), (960, 540)))


def test_a_whole_game_from_a_stream_with_two_keys_a_set(setref, game):
    play = "play alice bob --deck easy --camera".split()
    with (
        Stream(game[0].picture, "ann:secret") as stream,
        Terminal(*play, stream.address) as terminal,
    ):
        terminal.wait("In view: 9 cards.", 60)
        until(
            lambda: (
                "There is"
                in terminal.enter("\x15hint", lambda text: "There is" in text or "REFUSED" in text)
            )
        )
        for n, still in enumerate(game[1:], start=1):
            stream.show(still.picture)
            if still.step.cards:
                terminal.wait("Whose?", 60)
                assert len(setref.json("log")["entries"]) == n - 1
            terminal.enter(
                still.step.player[0] if still.step.cards else "+3",
                f"#{n}\n" if still is not game[-1] else "GAME OVER",
            )
            terminal.wait(lambda text, codes=still.table: all(code in text for code in codes), 60)
        stream.plugged = False
        terminal.wait("The camera is lost.", 60)
        terminal.type("quit\r")
        assert terminal.exit_code() == 0
    assert Counter(setref.scores()) == Counter(
        still.step.player for still in game[1:] if still.step.cards
    )
    assert "secret" not in terminal.raw + str(setref.files())


def test_a_program_is_told_each_view_with_its_advice(setref, game, tmp_path):
    path = write_video(tmp_path / "dark.mp4", [game[0].picture // 12] * 5, fps=5)
    last = json.loads(setref.ok("look", "--camera", path, "--json").splitlines()[-1])
    assert (last["condition"], last["advice"]) == ("ended", ["too-dark"])


def test_a_recording_lists_its_takes_and_the_table_at_the_end(setref, game, tmp_path):
    frames = [still.picture for still in game[:3] for _ in range(12)]
    path = write_video(tmp_path / "game.mp4", frames, fps=5)
    seen = setref.json("look", path, "--deck", "easy")

    def codes(cards):
        return {code_of(Card(*list(card.values())[:4])) for card in cards}

    assert [codes(take["cards"]) for take in seen["takes"]] == [
        set(it.step.cards) for it in game[1:3]
    ]
    assert (2.4 <= seen["takes"][0]["at"] <= 3.4, codes(seen["cards"])) == (True, game[2].table)
    assert setref.ok("look", path, "--deck", "easy").startswith("2 takes\n 0:0")
    assert ([take["sure"] for take in seen["takes"]], seen["lost"]) == ([True, True], [])


def test_a_recording_says_where_track_was_lost_and_which_card_is_unsure(setref, tmp_path):
    stage = Stage(1, (960, 540))
    stage.tremor, codes = 0, sorted(Game(1, deck="easy").dealer().table)
    cards = [Laid(code, slot(n)) for n, code in enumerate([codes[8], *codes[1:]])]
    tables = (cards, cards[3:], cards[4:])  # A card that lies there twice is sure in neither place.
    frames = [stage.frame(Moment(tuple(laid))) for laid in tables for _ in range(15)]
    path = write_video(tmp_path / "game.avi", frames, 5, "MJPG")
    seen = setref.json("look", path)
    (take,) = seen["takes"]
    assert (take["sure"], seen["lost"]) == (False, [6])
    assert [code_of(Card(**card)) for card in take["unsure"]] == [codes[8]]
    _, taken, lost, *_ = setref.ok("look", path).splitlines()
    assert (f"{codes[8]}?" in taken, taken.endswith("UNSURE")) == (True, True)
    assert lost.startswith(" 0:06  Lost track")


def test_leaving_names_the_takes_that_wait_and_keeps_the_camera(setref, game):
    with (
        Stream(game[0].picture, "ann:secret") as stream,
        Terminal(
            *"play alice bob --deck easy --clock 9 --camera".split(), stream.address
        ) as terminal,
    ):
        terminal.wait(lambda text: all(code in text for code in game[0].table), 60)
        until(
            lambda: (
                "There is"
                in terminal.enter("\x15hint", lambda it: "There is" in it or "REFUSED" in it)
            )
        )
        stream.show(game[1].picture)
        terminal.wait("Whose?", 60)
        terminal.type("quit\r")
        assert terminal.exit_code() == 0
    parting = terminal.raw.rpartition("are not recorded")[2]
    assert all(code in parting for code in game[1].step.cards)
    assert re.search(rf"setref play --clock 9 --camera .?http://{stream.host}/video", parting)
    assert "secret" not in terminal.raw
