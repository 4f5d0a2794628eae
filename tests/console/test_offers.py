"""What the console makes of a camera's news, with the camera played by the test."""

import pytest

import setref as api
from setref.console.console import Console
from setref.referee.referee import Referee
from setref.table.race import Race
from setref.table.table import Table
from setref.ui.layout import Screen
from setref.vision.sighting import SeenCard
from setref.vision.tracking.news import Condition, LostTrack, PutBack, View
from tests.dealer import CODES
from tests.played import ONE, TWO, WRONG, Camera, Clock


class Played(Camera):
    """A console, and its camera."""

    def __init__(self, setref, start):
        setref.load(start)
        self.setref = setref
        super().__init__(Clock())
        referee = Referee()
        self.console = Console(Table(referee, Race(referee.game()), 5, self, self.clock), [])

    def sees(self, *news, after=2):
        self.clock.now += after
        for each in news:
            self.take(each) if isinstance(each, str) else self.coming.append(each)
        self.console.catch_up()

    def enter(self, *lines):
        assert [self.console.enter(line) for line in lines] == [""] * len(lines)

    @property
    def prompt(self):
        return Screen().text(self.console.prompt_lines(""))

    @property
    def said(self):
        return "\n".join(
            "".join(span.text for span in row)
            for row in self.console.transcript.view(Screen(200), 200)
        )

    @property
    def panel(self):
        return Screen().text(self.console.camera_lines(80))

    @property
    def entries(self):
        return [
            (it["player"], it["valid"])
            for it in self.setref.json("log")["entries"]
            if not it["void"]
        ]


@pytest.fixture
def table(setref):
    return Played(setref, "new alice, bob")


def test_offers_queue_and_each_takes_a_name(table):
    table.sees(ONE, WRONG, TWO)
    assert (table.prompt.startswith("SET  Whose?"), "2 more" in table.prompt, table.entries) == (
        True,
        True,
        [],
    )
    table.enter("", "a")
    assert "color: green, green, purple" in table.prompt
    table.enter("b")
    table.console.escape("")
    assert (table.entries, table.prompt) == ([("alice", True), ("bob", False)], "")


def test_a_name_entered_first_takes_the_offer_with_enter_alone(table):
    table.enter("b")
    table.sees(ONE)
    assert ("Enter gives it to bob" in table.prompt, table.entries) == (True, [])
    table.enter("")
    assert table.entries == [("bob", True)]


@pytest.mark.parametrize("typed", [f"b {TWO}", "b 1roe 2roe 3rof"])
def test_a_claim_typed_by_hand_cancels_its_own_offer(table, typed):
    table.sees(ONE, TWO)
    table.enter(typed, "a")
    assert (table.entries[1], table.prompt) == (("alice", True), "")


def test_cards_that_were_typed_before_they_left_are_not_offered(table):
    table.enter(f"a {ONE}")
    table.sees(ONE)
    assert table.prompt == ""


def test_a_point_by_eye_stands_for_the_offer_and_an_undo_brings_it_back(table):
    table.sees(ONE)
    table.enter("a+")
    assert table.prompt == ""
    table.enter("undo", "b")
    assert table.entries == [(None, None), ("bob", True)]


def test_cards_put_back_withdraw_their_offer(table):
    table.sees(ONE, TWO, PutBack(1, api.read_cards(ONE)), LostTrack(2))
    table.enter("a")
    assert ("1 red open oval" in table.said, "starts again" in table.said, table.prompt) == (
        True,
        True,
        "",
    )
    table.sees(PutBack(3, api.read_cards(TWO)))
    assert "entry 1 are on the table again" in table.said


def test_questions_need_no_cards_and_plus_three_gives_nothing_away(table):
    table.shows(" ".join(CODES[:12]), still=False)
    assert table.console.enter("hint") == "hint"
    table.shows(" ".join(CODES[:12]))
    table.enter("+3")
    assert "There is" not in table.said
    table.enter("hint", "audit", "solve")
    assert "proves nothing" in table.said
    assert "SETs on a table of 12 cards" in table.said


def test_the_panel_tells_the_dealer_only_when_the_count_stays_different(table):
    table.shows(" ".join(CODES[:9]))
    table.sees()
    assert "In view: 9 cards." in table.panel
    table.sees(after=3)
    assert "there should be 12. Deal 3." in table.panel
    table.shows(" ".join(CODES[:9]), still=False, condition=Condition.BLOCKED)
    table.sees()
    assert "blocked" in table.panel


def test_the_turn_comes_from_the_mode_and_a_chain_gets_its_link(setref):
    ultra = Played(setref, "new a b --mode ultra --deck easy")
    ultra.sees()
    assert (ultra.turn.leaving, ultra.turn.deck.table) == (4, 9)
    table = Played(setref, "new alice, bob --mode chain")
    table.sees()
    assert table.turn.leaving == 3
    table.sees(ONE, "2rof 3rof", "1gdf 2pdf")
    assert table.turn.leaving == 2
    table.enter("a", "b")
    assert "No card of the SET before" in table.prompt
    table.enter("a")
    assert (table.entries, table.prompt) == ([("alice", True), ("bob", True), ("alice", False)], "")


def test_at_open_seats_a_new_name_takes_an_offer(setref):
    table = Played(setref, "new")
    table.sees(ONE, TWO)
    table.enter("Mary Ann", "m")
    assert table.entries == [("Mary Ann", True)] * 2


def test_offers_do_not_carry_over_into_a_new_game(table):
    table.sees(ONE)
    table.enter("new alice, bob")
    assert table.prompt == ""
    table.enter("a")
    assert table.entries == []


@pytest.mark.parametrize(("offered", "stays"), [(ONE, True), (WRONG, False)])
def test_a_miss_stands_for_an_offer_only_if_that_is_no_set(table, offered, stays):
    table.sees(offered)
    table.enter("b-")
    assert (table.entries, "Whose?" in table.prompt) == ([("bob", False)], stays)


@pytest.mark.parametrize("keys", [("b!",), ("!", "b"), ("b", "", "!"), ("1rof", "b")])
def test_an_unsure_take_needs_a_key_of_its_own(table, keys):
    table.sees("1rof? 2gst 3pde")
    table.enter(*keys[:-1])
    assert table.entries == []
    table.enter(keys[-1])
    assert (table.entries, table.prompt) == ([("bob", True)], "")


def test_an_unsure_card_is_marked_has_no_verdict_and_can_be_mended(table):
    table.sees("1pof? 2gst 3pdf?")
    marked = [row.split()[1] for row in table.prompt.splitlines() if row.endswith(" ?")]
    assert (table.prompt.startswith("UNSURE"), "SET" in table.prompt, len(marked)) == (
        True,
        False,
        2,
    )
    assert table.console.enter("2gst") == "2gst"
    table.enter("one red solid oval", "a", "")
    assert table.entries == []
    table.enter("3pde")
    assert table.prompt.startswith("SET  Enter gives it to alice")
    table.enter("")
    assert table.entries == [("alice", True)]


def test_a_misread_take_that_was_typed_before_it_left_is_not_offered(table):
    table.enter(f"a {ONE}")
    table.sees("1pof? 2gst 3pde")
    assert table.prompt == ""


def test_cards_put_back_during_a_call_are_still_that_call(table):
    table.enter("b")
    back = PutBack(1, api.read_cards(WRONG))
    table.sees(WRONG, back, WRONG, back)
    assert table.prompt.startswith("NOT A SET  Enter records a miss for bob.")
    table.enter("")
    assert (table.entries, table.prompt) == ([("bob", False)], "")


def test_a_call_that_ran_out_long_ago_does_not_claim_the_next_take(table):
    table.enter("b")
    table.sees(ONE, after=60)
    table.enter("")
    assert ("Whose?" in table.prompt, table.entries) == (True, [])
    table.enter("a")
    assert table.entries == [("alice", True)]


def test_the_panel_keeps_a_gap_where_the_table_has_one(table):
    one, two, three = (SeenCard(card, True, ()) for card in api.read_cards(ONE))
    table.view = View(((one, two), (None, three)), Condition.CLEAR)
    above, below, _ = table.panel.splitlines()
    assert above.index("2gst") == below.index("3pde")


@pytest.mark.parametrize(("last", "drawn"), [(None, True), (CODES[4], False)])
def test_a_row_of_the_panel_is_one_line_at_40_columns(table, last, drawn):
    row = (code and SeenCard(api.read_cards(code)[0], True, ()) for code in (*CODES[:4], last))
    table.view = View((tuple(row),), Condition.CLEAR)
    row, _ = Screen(40).text(table.console.camera_lines(40)).splitlines()
    assert [word for word in row.split() if word in CODES] == CODES[: 4 if drawn else 5]
    assert row.startswith(CODES[0]) != drawn
