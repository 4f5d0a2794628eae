"""Matches: their rounds, dealers and totals."""

from tests.command import scores_of
from tests.dealer import Dealer


def test_two_games_side_by_side(setref, monkeypatch):
    setref.ok("new", "alice", "bob", "--name", "Window")
    setref.ok("new", "carol", "dave", "--name", "Door")
    setref.ok("point", "a", "--game", "window")
    setref.ok("point", "c")
    monkeypatch.setenv("SETREF_GAME", "1")
    setref.ok("point", "a")
    setref.ok("point", "d", "--game", "2")
    monkeypatch.delenv("SETREF_GAME")
    listed = setref.json("games")["games"]
    assert [*map(scores_of, listed)] == [{"alice": 2, "bob": 0}, {"carol": 1, "dave": 1}]
    assert "entries" not in listed[0]
    setref.ok("resume", "Window")
    assert setref.ok("games").startswith("* Game 1, Window")


def test_a_game_is_never_guessed(setref, elsewhere):
    elsewhere.load("new a --name final", "end", "new b --name final")
    assert elsewhere.refused("new", "c", "--name", "FINAL")["code"] == "game-name-taken"
    assert elsewhere.refused("new", "c", "--name", "12")["code"] == "bad-game-name"
    setref.ok("import", "-", stdin=elsewhere.ok("export", "--all"))
    assert setref.refused("status", "--game", "final")["code"] == "ambiguous-game"
    for wanted in ("3", "0", "fin", "../1", "9" * 5000):
        assert setref.refused("point", "a", "--game", wanted)["code"] == "unknown-game"


def test_the_deal_goes_round_and_the_match_ends(setref):
    setref.load("new alice, bob --floor --name club", "a+", "a+")
    error = setref.refused("rematch")
    assert (error["code"], "setref end" in error["message"]) == ("round-unfinished", True)
    setref.ok("end")
    assert "Yet to deal: bob" in setref.ok("match")
    assert "bob deals." in setref.ok("rematch")
    assert setref.json("point", "bob", "--game", "club")["game"]["rules"] == {"floor": True}
    assert not setref.json("match")["over"]
    setref.ok("end")
    match = setref.json("match", "--game", "1")
    assert [each["dealer"] for each in match["rounds"]] == ["alice", "bob"]
    assert (scores_of(match), match["winners"]) == ({"alice": 2, "bob": 1}, ["alice"])
    assert "MATCH OVER" in setref.ok("match")


def test_a_rematch_has_the_seats_that_the_last_round_ended_with(setref):
    setref.load(
        "new alice, bob --no-penalty bob", "join carol", "leave bob", "rename alice Alicia", "end"
    )
    game = setref.json("rematch")
    assert (list(scores_of(game)), game["dealer"], game["rules"]) == (
        ["Alicia", "carol"],
        "carol",
        {},
    )


def test_a_match_of_three_rounds_travels_to_another_folder(setref, elsewhere, tmp_path):
    setref.ok("new", "alice", "bob", "carol", "--name", "club")
    for seed in range(3):
        if seed:
            setref.ok("rematch")
        setref.ok("play", stdin="\n".join(step.line for step in Dealer(seed).play()))
    setref.ok("export", "--all", "-o", tmp_path / "match.json")
    elsewhere.ok("import", tmp_path / "match.json")
    assert setref.json("match")["over"]
    for command in (["match"], ["standings", "--game", "club"], ["stats"], ["stats", "bob"]):
        assert elsewhere.json(*command) == setref.json(*command)


def test_rename_everywhere_changes_nothing_if_one_game_has_both_names(setref):
    setref.load("new alcie, bob", "new alcie, alice")
    assert "game 2" in setref.refused("rename", "alcie", "alice", "--all")["message"]
    assert setref.refused("rename", "al", "zed", "--all")["code"] == "nobody-to-rename"


def test_a_name_does_not_pass_to_the_game_that_gets_a_freed_number(setref):
    setref.ok("new", "alice", "--name", "window")
    (setref.home / "games" / "1.json").unlink()
    setref.ok("new", "alice")
    assert setref.refused("point", "alice", "--game", "window")["code"] == "unknown-game"


def test_a_damaged_file_stops_a_match_only_if_it_may_be_a_round(setref):
    setref.load("new zed", "new alice, bob", "end", "rematch", "end")
    (setref.home / "games" / "1.json").write_text("")
    assert setref.json("match")["over"]
    (setref.home / "games" / "3.json").write_text("")
    assert setref.refused("rematch", "--game", "2", exit_code=3)["code"] == "unreadable-games"
