import pytest

from tests.command import OTHER_SET, SET, WRONG, outcome
from tests.dealer import script


def test_fix_judges_again_and_says_what_changed(table):
    table.ok("claim", "alice", "1rof", "2gst", "3pdf")
    table.ok("point", "bob")
    ruling = table.ok("fix", "1", *SET)
    assert "alice -1 -> 1" in ruling
    assert "12 on table, 63 in deck (was 12, 66)" in ruling
    assert "(fixed, was alice 1rof 2gst 3pdf)" in table.ok("log")
    first, _, fix = table.json("log")["entries"]
    assert (first["valid"], first["cards"][2]["shading"]) == (True, "open")
    assert first["recorded"]["cards"][2]["shading"] == "solid"
    assert (fix["kind"], fix["target"]) == ("fix", 1)


def test_a_later_entry_that_now_counts_differently_is_named(setref):
    setref.load("new alice, bob --floor", "a+", "a-")
    assert "Judged again: 2  MISS  alice 0" in setref.ok("void", "1")


def test_fix_can_name_the_cards_of_a_point_and_so_bring_the_ending(setref):
    lines, _ = script(3, wrong=0)
    player, *cards = lines[1].split()
    assert setref.load(lines[0], f"{player}+", *lines[2:])["status"] == "playing"
    assert "GAME OVER" in setref.ok("fix", "1", *cards)
    setref.ok("undo")
    setref.ok("no-set")
    assert setref.json("fix", "1", *cards)["game"]["ending"] == "no-set-left"


@pytest.mark.parametrize("words", [["--miss"], ["miss"], ["--промах"]])
def test_fix_can_turn_a_set_into_a_miss_in_its_own_place(setref, elsewhere, words):
    setref.load("new alice, bob --penalty lockout", "a+", "b+")
    assert "MISS" in setref.ok("fix", "1", *words)
    assert (setref.scores(), setref.json("status")["deck"]) == ({"alice": 0, "bob": 1}, 66)
    setref.ok("point", "alice")
    assert setref.refused("fix", "2", "--miss", "--point")["code"] == "point-or-cards"
    elsewhere.ok("import", "-", stdin=setref.ok("export"))
    assert elsewhere.scores() == setref.scores()


def test_void_can_reopen_a_game(setref):
    setref.load("new alice, bob --first-to 2", "a+", "a+")
    assert "The game is on again." in setref.ok("void", "1")


def test_a_void_can_itself_be_struck(table):
    table.ok("point", "alice")
    table.ok("void", "1")
    table.ok("miss", "bob")
    table.ok("void", "2")
    assert table.scores() == {"alice": 1, "bob": -1}


def test_a_correction_that_breaks_a_later_entry_is_refused_by_its_number(table):
    table.ok("claim", "alice", *WRONG)
    table.ok("miss", "bob")
    table.ok("claim", "bob", *SET)
    error = table.refused("fix", "1", *SET)
    assert error["code"] == "breaks-entry"
    assert "entry 3 impossible" in error["message"]


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (["fix", "9", *SET], "no-such-entry"),
        (["void", "0"], "bad-number"),
        (["void", "one"], "bad-number"),
        (["fix", "1"], "nothing-to-fix"),
        (["fix", "1", "--player", "alice"], "nothing-to-fix"),
        (["fix", "1", "1rof"], "card-count"),
        (["fix", "2", *OTHER_SET], "cannot-fix"),
        (["fix", "1", "--player", "carol"], "not-seated"),
        (["fix", "4", *SET], "card-taken"),
        (["void", "3"], "breaks-entry"),
        (["void", "5"], "already-void"),
        (["void", "6"], "cannot-void-undo"),
        (["void", "7"], "cannot-void-rename"),
        (["adjust", "alice", "0"], "no-points"),
        (["adjust", "alice", "1.5"], "bad-number"),
        (["recount", "12", "69"], "too-many-cards"),
        (["recount", "0"], "table-not-dealt"),
        (["recount", "-3"], "bad-number"),
        (["join", "ALICE"], "already-seated"),
        (["leave", "zed"], "not-among-players"),
        (["rename", "alice", "CAROL"], "name-taken"),
    ],
)
def test_corrections_that_are_refused(setref, command, code):
    setref.load(
        "new alice, bob",
        "a " + " ".join(SET),
        "+3",
        "join carol",
        "c-",
        "b-",
        "undo",
        "rename bob Rob",
    )
    assert setref.refused(*command)["code"] == code


@pytest.mark.parametrize(
    "command",
    [
        "fix 1 --player bob",
        "void 1",
        "adjust bob -1",
        "recount 15",
        "join carol",
        "leave bob",
        "rename bob Rob",
    ],
)
def test_each_is_an_entry_that_the_log_shows_and_undo_takes_back(table, command):
    table.ok("point", "alice")
    before, kind = outcome(table.json("status")), command.split()[0]
    assert table.json(*command.split())["entry"]["kind"] == kind
    assert f"2  {kind.upper()}" in table.ok("log")
    assert outcome(table.json("undo")["game"]) == before


def test_adjust_takes_signs_as_typed_and_moves_no_card(table):
    table.ok("adjust", "alice", "+3", "--why", "head start")
    game = table.json("adjust", "bob", "-1")["game"]
    assert (table.scores(), game["table"], game["deck"]) == ({"alice": 3, "bob": -1}, 12, 69)
    assert "head start" in table.ok("log")


def test_recount_keeps_the_total_unless_the_deck_is_given(table):
    assert table.json("recount", "13")["game"]["deck"] == 68
    assert table.json("point", "alice")["entry"]["deal"] == 2
    assert table.json("recount", "12", "60")["game"]["deck"] == 60


def test_with_cards_missing_the_table_is_never_known(setref):
    lines, _ = script(1)
    game = setref.load(*lines[:-1])
    setref.ok("recount", game["table"] - 1, "0")
    assert setref.refused("hint")["code"] == "table-unknown"
    setref.ok("recount", game["table"], "0")
    assert setref.json("hint") == {"has_set": True}


def test_cards_taken_by_eye_cannot_be_counted_back_onto_the_table(setref):
    lines, _ = script(3, wrong=0)
    game = setref.load(lines[0], "a+", *lines[2:-1])
    assert setref.refused("recount", game["table"] + 3, "0")["code"] == "too-many-cards"


def test_who_leaves_keeps_their_score_and_can_come_back(table):
    table.ok("point", "bob")
    table.ok("leave", "b")
    assert table.refused("point", "bob")["code"] == "player-left"
    table.ok("join", "BOB")
    table.ok("point", "bob")
    assert table.scores() == {"bob": 2, "alice": 0}


def test_rename_reaches_earlier_entries_and_the_rules(setref):
    setref.load(
        "new alice, bob --no-penalty bob", "b+", "rename bob Robert", "r-", "join bob", "b-"
    )
    game = setref.json("export")
    assert setref.scores() == {"Robert": 1, "alice": 0, "bob": -1}
    assert (game["entries"][0]["player"], game["rules"]) == ("Robert", {"no_penalty": ["Robert"]})
