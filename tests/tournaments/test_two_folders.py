"""Two copies of a tournament, each changed apart, and then brought together."""

import json
import shutil
from random import Random

import pytest

from tests.command import FIXTURES, Setref, scores_of
from tests.referee.test_removing import holds
from tests.store.test_rescue import codes
from tests.tournaments.test_tournaments import give, points, show, tables

FOUR = ["Alma", "Boris", "Chen", "Dagny"]


@pytest.fixture
def folders(setref, elsewhere):
    setref.ok("tournament", "start", "Cup", *FOUR)
    elsewhere.ok("import", setref.home)
    return setref, elsewhere


def run(folder, *lines):
    return [folder.json(*line.split()) for line in lines][-1]


def scores(folder):
    return {row["player"]: row["score"] for row in show(folder)["standings"]}


def test_a_result_keeps_its_players_through_a_leaving_and_a_forget(folders):
    a, b = folders
    run(b, "result Alma 9 Boris 5 Chen 3 Dagny 1")
    alias = run(a, "tournament leave Alma", "forget Boris --yes")["alias"]
    for one, other in (folders, (b, a)):
        one.ok("import", other.home)
        assert (scores(one), holds(one, "boris")) == (
            {"Alma": 9, alias: 5, "Chen": 3, "Dagny": 1},
            [],
        )


@pytest.mark.parametrize("start", ["tournament start Cup", "new"])
@pytest.mark.parametrize(
    "renames",
    [
        ["Chen Dagny --merge"],
        ["Dagny Chen --merge"],
        ["Dagny Emil", "Chen Emil --merge"],
    ],
)
def test_seats_merged_here_stay_two_when_one_is_forgotten_there(setref, elsewhere, start, renames):
    run(setref, f"{start} Boris Chen Dagny", "result Boris 3 Chen 5 Dagny 4")
    elsewhere.ok("import", setref.home)
    run(elsewhere, *(f"rename {each} --all" for each in renames))
    run(setref, "forget Dagny --yes")
    before = Setref(shutil.copytree(setref.home, setref.home.with_name("before")))
    for one, other in ((setref, elsewhere), (elsewhere, before), (elsewhere, before)):
        one.ok("import", other.home)
        assert sorted(scores_of(one.json("export")).values()) == [3, 9]
        assert holds(one, "chen", "dagny", "emil") == []
        if start != "new":
            assert scores(one) == scores_of(one.json("export"))


def test_latecomers_on_both_sides_are_in_and_one_on_both_is_one(folders):
    a, b = folders
    run(a, "tournament join Emil", "tournament join Gus")
    run(b, "tournament join Farid", "tournament join gus")
    a.ok("import", b.home)
    assert sorted(scores(a)) == [*FOUR, "Emil", "Farid", "Gus"]


def test_two_people_who_were_given_one_name_are_refused_by_it(folders):
    a, b = folders
    run(a, "rename Alma Emil --all")
    run(b, "tournament join Emil")
    error = a.refused("import", b.home)
    assert (error["code"], "Emil" in error["message"]) == ("conflicting-name", True)
    run(b, "rename Emil Emile --all")
    a.ok("import", b.home)
    assert {"Emil", "Emile"} < set(scores(a))


def test_a_rename_does_not_open_a_tournament_again(folders):
    a, b = folders
    run(a, "tournament end")
    run(b, "rename Alma Alba --all")
    a.ok("import", b.home)
    assert (show(a)["over"], "Alba" in scores(a), "Alma" in scores(a)) == (True, True, False)


def test_a_table_played_elsewhere_gets_the_new_name_and_can_still_grow(folders):
    a, b = folders
    run(a, "rename Alma Alba --all")
    for line in ("point Alma", "point Boris", "point Alma", "end"):
        run(b, line)
        a.ok("import", "-", stdin=b.ok("export"))
    assert (scores(a)["Alba"], a.json("stats")["players"][0]["player"]) == (2, "Alba")


def test_a_round_that_both_seated_merges_once_one_takes_it_back(folders):
    a, b = folders
    for folder in folders:
        run(folder, "tournament next --force")
    assert a.refused("import", b.home)["code"] == "conflicting-round"
    run(b, "result --table 1 9 7 5 3")
    run(a, "tournament undo")
    a.ok("import", b.home)
    assert (len(show(a)["rounds"]), scores(a)["Alma"]) == (2, 9)


def test_a_round_taken_back_elsewhere_is_deleted_here_and_that_is_said(folders):
    a, b = folders
    run(a, "tournament next --force")
    b.ok("import", a.home)
    run(b, "result --table 1 9 7 5 3")
    run(a, "tournament undo")
    assert codes(b.json("import", a.home)) == ["round-undone"]
    assert (len(show(b)["rounds"]), scores_of(b.json("restore", "2"))["Alma"]) == (1, 9)


def test_a_tournament_with_every_table_deleted_travels(setref, elsewhere, tmp_path):
    run(setref, "tournament start Cup Alma Boris", "tournament join Chen", "delete 1")
    path = tmp_path / "all.json"
    for _time in range(2):
        assert "kept" not in setref.json("export", "--all", "-o", path)
    elsewhere.ok("import", path)
    assert list(scores(elsewhere)) == ["Alma", "Boris", "Chen"]
    assert setref.json("export", "--all", "--since", "today") == []


def test_format_4_opens_with_its_standings_and_its_copies_merge(setref, elsewhere):
    shutil.copytree(FIXTURES / "format-4" / "home", setref.home)
    elsewhere.ok("import", old := FIXTURES / "format-4" / "export.json")
    assert scores(setref) == scores(elsewhere)
    assert [tuple(row.values()) for row in show(setref)["standings"]] == [
        (1, "Аня", 1, 2, 1, 1),
        (1, "erin", 1, 2, 1, 1),
        (3, "carol", 0.5, 1, 1, 0),
        (3, "dave", 0.5, 1, 1, 0),
        (5, "alice", 0, 0, 1, 0),
        (5, "bob", 0, 0, 1, 0),
    ]
    open_table = next(it for it in show(elsewhere)["rounds"][-1] if it["status"] == "playing")
    give(elsewhere, list(scores_of(open_table)))
    gone = open_table["standings"][0]["player"]
    alias = run(setref, "tournament join Gus", f"forget {gone} --yes")["alias"]
    for source in (elsewhere.home, old):
        setref.ok("import", source)
        assert holds(setref, gone.lower()) == []
        assert (points(show(setref))[alias], "Gus" in scores(setref)) == (
            points(show(elsewhere))[gone],
            True,
        )


def test_a_player_at_two_played_tables_of_a_round_is_refused_by_name(setref, elsewhere):
    pairs = tables(run(setref, f"tournament start Cup {' '.join(FOUR)} --table-size 2"))
    gone, partner = pairs[0]
    elsewhere.ok("import", setref.home)
    run(setref, "result --table 1 9 7")
    run(elsewhere, f"tournament leave {gone}", "result --table 2 1 2 3")
    for one, other in ((setref, elsewhere), (elsewhere, setref)):
        error = one.refused("import", other.home)
        assert (error["code"], partner in error["message"]) == ("conflicting-tables", True)
    run(setref, "delete 1")
    setref.ok("import", elsewhere.home)
    assert scores(setref)[partner] == 3
    assert setref.refused("restore", 1)["code"] == "restores-twice"


def test_copies_of_format_4_with_different_latecomers_are_refused_by_name(setref, elsewhere):
    for folder, name, second in ((setref, "Gus", "09"), (elsewhere, "Hal", "10")):
        shutil.copytree(FIXTURES / "format-4" / "home", folder.home)
        (path,) = (folder.home / "tournaments").glob("*.json")
        text = path.read_text("utf-8").replace('"erin"]', f'"erin","{name}"]')
        path.write_text(text.replace("07:24:08", f"07:24:{second}"), "utf-8")
    error = setref.refused("import", elsewhere.home)
    assert (error["code"], "Gus, Hal" in error["message"]) == ("conflicting-latecomers", True)
    run(elsewhere, "rename Hal Gus --all")
    setref.ok("import", elsewhere.home)
    assert len(scores(setref)) == 7


class Host:
    """Takes random steps in a folder, and notes what must come of them."""

    def __init__(self, folder, random, label):
        self.folder, self.random = folder, random
        self.new_names = (f"{label}{letter}q" for letter in "abcdefghijklmnop")
        self.forgotten, self.joined = set(), set()

    def step(self):
        random, now = self.random, show(self.folder)
        names = [row["player"] for row in now["standings"]]
        name, new = random.choice(names), next(self.new_names)
        seats = random.choice(tables(now) or [[]])
        given = [f"{each}={random.randrange(9)}" for each in seats]
        words = random.choice(
            [
                *[["result", *given]] * 3,
                ["tournament", "join", new],
                ["tournament", "join", name],
                ["tournament", "leave", name],
                ["tournament", "move", name, random.randint(1, 2)],
                ["tournament", "undo"],
                ["rename", name, new, "--all"],
                ["forget", name, "--yes"],
                random.choice(
                    [
                        ["tournament", "next", "--force"],
                        ["tournament", "end"],
                        ["tournament", "final", "2", "--force"],
                        ["rename", name, random.choice(names), "--all", "--merge"],
                    ]
                ),
            ]
        )
        if words[0] == "result":
            words += ["--tournament", now["name"]]
        result = self.folder(*words)
        assert result.code in (0, 2), (words, result)
        if not result.code and words[0] == "forget":
            self.forgotten.add(name.lower())
        if not result.code and words[-1] == new:
            self.joined.add(new)
        elif not result.code and words[0] != "result" and words[1] not in ("leave", "move"):
            self.joined.clear()  # It may have been about them.


def outcome(folder, source):
    """The tournament after an import, without what is the folder's own. Or the refusal."""
    result = folder("import", source, "--json")
    if result.code:
        assert result.code == 2, result
        return json.loads(result.err)["error"]["code"]
    document, files = show(folder), folder.files()
    rounds = [
        [(it["id"], it["standings"], it["status"]) for it in each] for each in document["rounds"]
    ]
    folder.ok("import", source)
    assert folder.files() == files
    return document | {"rounds": rounds, "notices": None}


@pytest.mark.parametrize("seed", [0, 5, 9, 11, 13, 17, 20, 23, 24, 25, 27, 145, 169, 182, 220])
def test_any_steps_merge_alike_in_either_order(setref, elsewhere, tmp_path, seed):
    """The seeds below 30 take every branch of the tournaments' code that all those thirty do."""
    random = Random(seed)
    setref.ok("tournament", "start", "Alma Cup", *FOUR, "Emil", "--table-size", "3", "--seed", seed)
    hosts = Host(setref, random, "Xa"), Host(elsewhere, random, "Yo")
    for _step in range(random.randrange(3)):
        hosts[0].step()
    elsewhere.ok("import", setref.home)
    hosts[0].joined.clear()
    for host in random.choices(hosts, k=7):
        host.step()
    before = Setref(shutil.copytree(setref.home, tmp_path / "before"))
    merged = outcome(setref, elsewhere.home)
    assert merged == outcome(elsewhere, before.home)
    if isinstance(merged, dict):
        names = [row["player"] for row in merged["standings"]]
        assert len(names) == len(set(names))
        assert hosts[0].joined | hosts[1].joined <= set(names)
        for seated in tables(show(setref), -1), tables(show(elsewhere), -1):
            assert {name for table in seated for name in table} <= set(names)
        secrets = [name for host in hosts for name in host.forgotten if "player" not in name]
        assert holds(setref, *secrets) == holds(elsewhere, *secrets) == []
