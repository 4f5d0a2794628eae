"""A final has the players who earned it, whatever is corrected or whoever leaves afterwards."""

import json

import pytest

from setref.referee.referee import Referee
from setref.rules.events import Adjust
from setref.store.folder import Store
from setref.tournaments.finals import level_in_last_game
from setref.tournaments.register import Tournaments
from setref.tournaments.standings import standings
from setref.ui.views.tournament import last_step
from tests.store.test_rescue import codes
from tests.tournaments.test_tournaments import show, tables
from tests.tournaments.test_two_folders import run


def crosstable(setref):
    return Tournaments(Store(setref.home)).find(None)


@pytest.fixture
def six(setref):
    """After one round at one table, a to f stand in that order."""
    run(setref, "tournament start Cup a b c d e f --table-size 6", "result --table 1 6 5 4 3 2 1")
    return setref


@pytest.fixture
def semis(setref):
    """The names of four who played in pairs: the best, who beat the fourth in game 3, and so on."""
    run(setref, "tournament start Cup a b c d --table-size 2")
    run(setref, "result --table 1 9 2", "result --table 2 8 3")
    (first, fourth), (second, third) = tables(run(setref, "tournament final 4"))
    run(
        setref, f"point {first} --game 3", "end --game 3", "result --table 2 5 1", "tournament next"
    )
    return first, second, third, fourth


def change(setref, elsewhere, how, loser):
    """Give game 3 to its loser."""
    if how == "import":
        elsewhere.ok("import", setref.home)
        run(elsewhere, f"adjust {loser} 2 --game 3")
        return setref.json("import", "-", stdin=elsewhere.ok("export", "--game", 3))
    if how == "page":
        referee = Referee("3")
        referee.extend(referee.game(), [Adjust(loser, 2)])
        return {"notices": [{"code": it.code} for it in referee.notices()]}
    return run(setref, *how.format(loser).split("|"))


WAYS = [
    "result --table 2.1 --replace 1 5",
    "fix 1 --player {} --game 3",
    "adjust {} 2 --game 3",
    "undo --game 3|point {0} --game 3|point {0} --game 3|end --game 3",
    "import",
    "page",
]


@pytest.mark.parametrize("how", WAYS)
def test_an_unplayed_final_goes_to_the_true_winner(setref, elsewhere, semis, how):
    _first, second, _third, fourth = semis
    assert codes(change(setref, elsewhere, how, fourth)) == ["final-reseated"]
    assert tables(show(setref)) == [[fourth, second]]
    assert run(setref, "result --table 1 5 1", "tournament end")["winners"] == [fourth]


@pytest.mark.parametrize("how", WAYS)
def test_a_correction_after_the_end_takes_the_crown_away(setref, elsewhere, semis, how):
    first, _second, _third, fourth = semis
    run(setref, "result --table 1 5 1", "tournament end")
    assert codes(change(setref, elsewhere, how, fourth)) == ["final-disputed"]
    now = show(setref)
    assert now["dispute"] == {"round": 3, "seated": [first], "passed_over": [fourth]}
    assert now["winners"] == run(setref, "tournament list")["tournaments"][0]["winners"] == []
    assert "Winner" not in setref.ok("tournament", "show")


@pytest.mark.parametrize("ended", [False, True])
def test_the_host_lets_a_played_final_stand_or_has_it_played_again(setref, elsewhere, semis, ended):
    first, second, _third, fourth = semis
    run(setref, "result --table 1 5 1", "tournament end" if ended else f"tournament leave {fourth}")
    run(setref, WAYS[0])
    error = setref.refused("tournament", "end")
    assert (error["code"], f"Passed over: {fourth}." in error["message"]) == (
        "final-disputed",
        True,
    )
    assert run(setref, "tournament end --let-stand")["winners"] == [first]
    elsewhere.ok("import", "-", stdin=setref.ok("export", "--all"))
    assert show(elsewhere)["winners"] == [first]
    assert run(elsewhere, "result --table 2.2 --replace 1 5", "tournament show")["winners"] == []
    assert "dispute" in run(setref, "tournament undo")
    run(setref, "tournament undo", "tournament undo --force")
    assert tables(run(setref, "tournament next")) == [[second, fourth]]


def test_a_deleted_semi_final_is_disputed_until_it_is_back(setref, semis):
    assert codes(run(setref, "delete 3")) == ["final-disputed"]
    assert crosstable(setref).dispute == (3, [semis[0]], [])
    assert run(setref, "restore 3", "result --table 1 5 1", "tournament end")["winners"] == [
        semis[0]
    ]


def test_a_corrected_cut_reseats_unplayed_tables_and_holds_up_played_ones(setref):
    seats = tables(run(setref, "tournament start Cup a b c d e f --table-size 3"))
    run(setref, "result --table 1 9 5 1", "result --table 2 8 4 0", "tournament final 4")
    (a, b, c), (d, e, f) = seats
    run(setref, "result --table 1 5 1", "result --table 1.1 --replace 9 1 5")
    assert tables(show(setref)) == [[a, e], [d, c]]
    run(setref, "result --table 2 5 1", "result --table 1.2 --replace 8 0 4")
    assert crosstable(setref).dispute == (2, [e], [f])
    assert setref.refused("tournament", "next", "--force")["code"] == "final-disputed"
    assert tables(run(setref, "tournament next --let-stand")) == [[a, d]]
    assert b not in tables(show(setref))[0]


def test_a_correction_that_leaves_a_dead_tie_moves_nobody(six):
    run(six, "tournament final 2", "adjust c 1 --game 1")
    assert (tables(show(six)), crosstable(six).dispute) == ([["a", "b"]], (2, [], ["c"]))


def test_a_finalist_who_leaves_is_replaced_by_the_next_best_who_is_here(six):
    run(six, "tournament final 2", "tournament leave c")
    assert "d sits at table 1." in six.ok("tournament", "leave", "a")
    assert tables(run(six, "tournament join a")) == [["a", "b"]]
    assert tables(run(six, "tournament undo")) == [["d", "b"]]
    run(six, "result --table 1 5 1", "tournament join a", "tournament join c", "tournament leave b")
    ended = run(six, "tournament end")
    assert (ended["winners"], tables(ended)) == (["d"], [["d", "b"]])


def test_the_winner_of_a_semi_final_is_replaced_by_its_runner_up(setref, semis):
    assert tables(run(setref, f"tournament leave {semis[0]}")) == [[semis[3], semis[1]]]


def test_the_host_settles_a_tie_for_a_vacant_seat(six):
    run(six, "adjust d 1 --game 1", "tournament final 2")
    for more, code in {"": "tie-unsettled", "c d": "too-many-chosen", "e": "not-in-a-tie"}.items():
        chosen = (f"--choose={name}" for name in more.split())
        assert six.refused("tournament", "leave", "a", *chosen)["code"] == code
    assert tables(run(six, "tournament leave a --choose d")) == [["d", "b"]]


def test_a_final_of_format_5_keeps_its_choice_and_its_empty_seat(six):
    run(six, "adjust d 1 --game 1", "tournament final 3 --choose d")
    (path,) = (six.home / "tournaments").glob("*.json")
    data = json.loads(path.read_text())
    for step in data["tournament"]["1"]["steps"]:
        step.pop("chosen", None)
    path.write_text(json.dumps(data))
    assert tables(run(six, "tournament leave a")) == [["b", "d"]]
    assert run(six, "result --table 1 1 5", "tournament end")["winners"] == ["d"]


def test_a_choice_never_puts_out_someone_who_ranks_above_the_tie(setref):
    seats = tables(run(setref, "tournament start Cup a b c d e f --table-size 2"))
    run(setref, "result --table 1 9 1", "result --table 2 5 1", "result --table 3 5 1")
    best, one, other = (table[0] for table in seats)
    error = setref.refused("tournament", "final", 2, "--choose", one, "--choose", other)
    assert error["code"] == "too-many-chosen"
    assert tables(run(setref, f"tournament final 2 --choose {other}"))[0] in (
        [best, other],
        [other, best],
    )


def test_ending_after_the_semi_finals_says_that_the_final_was_not_played(setref, semis):
    assert "final-unplayed" in codes(run(setref, "tournament undo", "tournament end"))


def test_the_host_can_know_of_a_tied_last_game_and_of_what_undo_takes_back(six):
    assert last_step(crosstable(six)) is None
    for line, step, level in (
        ("tournament join g, h", "the arrival of g, h", []),
        ("tournament final 3 --force", "the seating (the final)", []),
        ("result --table 1 1 5 5", "the seating (the final)", ["b", "c"]),
        ("adjust c 1 --game 3", "the seating (the final)", []),
        ("tournament end", "the end of the tournament", []),
    ):
        run(six, line)
        assert (last_step(now := crosstable(six)), level_in_last_game(now)) == (step, level)


@pytest.mark.parametrize("number", [1, 3])
def test_a_copy_with_a_changed_game_equals_a_fresh_reading(setref, semis, number):
    def rows(it):
        return [(tally.entrant.name, *tally[1:-1]) for tally in standings(it)], it.dispute

    run(setref, "result --table 1 5 1")
    was = rows(before := crosstable(setref))
    loser = setref.json("export", "--game", number)["standings"][1]["player"]
    run(setref, f"adjust {loser} 20 --game {number}")
    after = before.with_games([Store(setref.home).load(number)])
    assert rows(after) == rows(crosstable(setref)) != was == rows(before)
    assert (after.state, after.table(3, 1) is before.table(3, 1)) == (before.state, True)
