import pytest

from tests.command import SET


def test_fixed_seats(setref):
    setref.ok("new", "Ann,Anna", "Zoë", "bob")
    for typed, player in [("ann", "Ann"), ("ANNA", "Anna"), ("zoe\u0308", "Zoë"), ("b", "bob")]:
        assert setref.json("miss", typed)["entry"]["player"] == player
    assert setref.refused("miss", "an")["code"] == "ambiguous-player"
    message = setref.refused("miss", "bbo")["message"]
    assert "bob" in message
    assert "setref join bbo" in message


def test_a_name_of_two_words_needs_no_quotes_in_a_claim(setref):
    setref.ok("new", "Mary Ann", "Ann", "Ann 2")
    assert setref.json("claim", "Mary", "Ann", *SET)["entry"]["player"] == "Mary Ann"
    cards = ["2", "red", "ovals", "open", "1roe", "3roe"]
    assert setref.json("claim", "Ann", *cards)["entry"]["player"] == "Ann"


def test_open_seats(setref):
    assert "Each new name joins" in setref.ok("claim", "alice", *SET)
    setref.ok("point", "bob")
    for near in ("a", "alcie", "alicee", "alce", "rob"):
        assert setref.refused("point", near)["code"] == "similar-player"
    setref.ok("join", "rob")
    setref.ok("point", "rob")
    setref.ok("point", "ALICE")
    assert setref.scores() == {"alice": 2, "bob": 1, "rob": 1}


def test_undo_unseats_a_name_that_was_a_slip(setref):
    setref.ok("point", "alice")
    setref.ok("point", "zzz")
    setref.ok("undo")
    assert setref.scores() == {"alice": 1}


def test_a_refused_first_entry_starts_no_game(setref):
    assert setref.refused("claim", "alice", "1rof")["code"] == "card-count"
    assert setref.refused("status")["code"] == "no-game"


@pytest.mark.parametrize(
    ("names", "code"),
    [
        (["a:b"], "bad-name"),
        (["a;b"], "bad-name"),
        (["x" * 61], "too-long"),
        (["a\x1b[31m"], "unprintable"),
        (["a\u202eb"], "unprintable"),
        (["a\nb"], "unprintable"),
        (["a\udcff"], "unprintable"),
        (["\u200d"], "no-player"),
        ([" ", ","], "no-player"),
        (["alice", "—floor"], "unknown-option"),
        (["Алёна", "Алена"], "player-twice"),
        (["Straße", "STRASSE"], "player-twice"),
        ([f"p{n}" for n in range(101)], "too-many-players"),
    ],
)
def test_names_that_are_refused(setref, names, code):
    assert setref.refused("new", *names)["code"] == code


def test_a_refusal_does_not_pass_an_escape_on_to_the_terminal(setref):
    assert "\x1b" not in setref("new", "a\x1b[2J").err


def test_a_full_table_seats_nobody_else(setref):
    setref.ok("new", *(f"p{n}" for n in range(100)))
    assert "100" in setref.refused("join", "zed")["message"]


@pytest.mark.parametrize("name", ["[bob]", "[/]", ":smile:", "{0}", "`x`", "Zoë", "👩‍🚀", "%s"])
def test_a_name_prints_and_exports_as_typed(setref, name):
    setref.ok("new", name, "other")
    for command in (
        ["claim", name, *SET],
        ["log"],
        ["status"],
        ["end"],
        ["stats"],
        ["games"],
        ["export"],
    ):
        assert name in setref.ok(*command)
    assert name in setref.ok("stats", name)
