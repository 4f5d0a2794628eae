"""Inputs that a club brings and that are easy to get wrong, each with its right result."""

import csv
import io
import json
import shlex

import pytest

from tests.command import SET, outcome, scores_of
from tests.dealer import script


def ratings(setref):
    return {row["player"]: row["rating"] for row in setref.json("stats")["players"]}


@pytest.mark.parametrize(
    "scores",
    [
        [2, 2, 1, 0],
        [1, 1, 1, 0, -1],
        [3, 0, 0, 0],
        [1] * 9 + [0, -1],
        list(range(100)),
        [n // 7 for n in range(100)],
    ],
    ids=len,
)
def test_among_new_players_ratings_follow_ranks(setref, scores):
    names = [f"p{n}x" for n in range(len(scores))]
    points = [f"adjust {name} {n}" for name, n in zip(names, scores, strict=True) if n]
    setref.load("new " + " ".join(names), *points, "end")
    rated = ratings(setref)
    pairs = sorted({(score, rated[name]) for name, score in zip(names, scores, strict=True)})
    assert len(pairs) == len(set(scores)) == len({rating for _score, rating in pairs})
    assert pairs == sorted(pairs, key=lambda pair: pair[1])


@pytest.mark.parametrize("lines", [[], ["+3", "join carol"], ["a+", "undo"], ["a-", "void 1"]])
def test_a_game_without_play_has_no_winner_and_counts_nowhere(setref, lines):
    assert setref.load("new alice, bob", *lines, "end")["winners"] == []
    assert "nobody wins" in setref.ok("standings")
    assert setref.json("stats") == {"players": []}
    assert ",1\r" not in setref.ok("export", "--format", "csv")
    setref.ok("rematch")
    setref.ok("end")
    assert setref.json("match")["winners"] == []


@pytest.mark.parametrize(
    ("lines", "winners", "counted"),
    [
        ("a-; b-", ["carol"], "alice bob carol"),
        ("leave c; a-; b-", ["alice", "bob"], "alice bob"),
        ("a-; b-; leave c", ["carol"], "alice bob carol"),
        ("a-; b-; c-; join dave", ["alice", "bob", "carol"], "alice bob carol"),
        ("a-; b-; join dave; c-", ["dave"], "alice bob carol dave"),
        ("adjust a 2; leave c; b-", ["alice"], "alice bob"),
        ("leave c; a+; adjust c 2", ["carol"], "alice bob carol"),
    ],
)
def test_the_seats_that_count_were_at_the_table_during_play(setref, lines, winners, counted):
    game = setref.load("new alice, bob, carol", *lines.split(";"), "end")
    assert (
        game["winners"]
        == [row["player"] for row in game["standings"] if row["rank"] == 1]
        == winners
    )
    assert sorted(ratings(setref)) == counted.split()


def test_an_export_with_the_first_releases_winners_still_imports(setref, elsewhere):
    unplayed = elsewhere.load("new alice, bob", "end") | {"winners": ["alice", "bob"]}
    absent = elsewhere.load("new alice, carol", "leave carol", "a-", "end") | {"winners": ["carol"]}
    absent["standings"] = [row | {"rank": n} for n, row in enumerate(absent["standings"][::-1], 1)]
    setref.ok("import", "-", stdin=json.dumps([unplayed, absent]))
    assert [game["winners"] for game in setref.json("games")["games"]] == [[], ["alice"]]


@pytest.fixture
def untyped(setref):
    """A whole game but for one SET, the cards of that SET, and those really left."""
    lines, dealer = script(1, wrong=0)
    setref.load(*lines[:4], *lines[5:])
    return lines[4].split(), dealer


def test_a_set_that_was_never_typed_is_found_and_credited(setref, untyped):
    (player, *cards), dealer = untyped
    message = setref.refused("no-set")["message"]
    assert all(code in message for code in [*cards, *dealer.table, "setref audit"])
    audit = setref.json("audit", *dealer.table)
    assert audit["valid"]
    assert sorted(map(str, audit["unaccounted"])) == sorted(
        map(str, setref.json("check", *cards)["cards"])
    )
    advice = [
        row for row in setref.ok("audit", *dealer.table).splitlines() if f"claim {player}" in row
    ]
    assert "GAME OVER" in setref.ok(*shlex.split(advice[0])[1:])
    assert setref.scores() == dealer.scores
    assert setref.json("audit", *dealer.table)["unaccounted"] == []


def test_cards_that_a_point_or_a_recount_explains_are_not_unaccounted(setref, untyped):
    (player, *_cards), dealer = untyped
    for command in (["point", player], ["recount", len(dealer.table), 0]):
        setref.ok(*command)
        audit = setref.json("audit", *dealer.table)
        assert (audit["unaccounted"], audit["missing"]) == ([], 0)
        assert "RECORD" not in setref.ok("audit", *dealer.table)
        setref.ok("undo")


def test_beside_a_point_an_untyped_set_is_counted_but_not_named(setref):
    lines, dealer = script(1, wrong=0)
    setref.load(*lines[:4], "a+", *lines[6:])
    audit = setref.json("audit", *dealer.table)
    assert (audit["unaccounted"], audit["missing"]) == ([], 3)
    assert "setref point bob" in setref.ok("audit", *dealer.table)


def test_a_claim_whose_cards_nobody_remembers_becomes_a_point(table, elsewhere):
    table.ok("claim", "alice", *SET)
    advice = table.refused("claim", "bob", "1rof", "2rof", "3rof")["message"].splitlines()[-1]
    table.ok(*advice.partition("setref ")[2].split())
    game = table.json("claim", "bob", "1rof", "2rof", "3rof")["game"]
    assert scores_of(game) == {"alice": 1, "bob": 1}
    assert [entry["kind"] for entry in game["entries"]] == ["point", "fix", "claim"]
    elsewhere.ok("import", "-", stdin=table.ok("export"))
    assert elsewhere.json("export") == game
    assert table.refused("fix", "3", "--point", *SET)["code"] == "point-or-cards"


SEATS = "Eva Émile Jérémie Rene René Йен Иван Łucja Işık Σοφία Straße"


@pytest.mark.parametrize(
    ("typed", "player"),
    [
        *[
            ("je", "Jérémie"),
            ("JEREMIE", "Jérémie"),
            ("é", "Émile"),
            ("em", "Émile"),
            ("ev", "Eva"),
        ],
        *[("rene", "Rene"), ("RENÉ", "René"), ("и", "Иван"), ("й", "Йен"), ("lu", "Łucja")],
        *[("IŞIK", "Işık"), ("isik", "Işık"), ("ΣΟΦΙΑ", "Σοφία"), ("strass", "Straße")],
    ],
)
def test_a_typed_name_finds_its_player_across_accents(setref, typed, player):
    setref.ok("new", *SEATS.split())
    assert setref.json("point", typed)["entry"]["player"] == player


def test_accents_never_decide_who_is_who(setref):
    setref.ok("new", *SEATS.split())
    assert setref.refused("point", "e")["code"] == "ambiguous-player"
    assert setref.refused("point", "иен")["code"] == "unknown-player"
    game = setref.load(
        "Jérémie+", "Jeremie+", "Jean René+", "jean rene 1rof 2gst 3pde", "join Jeremie"
    )
    assert scores_of(game) == {"Jérémie": 2, "Jean René": 2, "Jeremie": 0}


@pytest.mark.parametrize("marks", ["“”", "„“", "«»", "»«", "‘’", "‚‘", "”” ", "「」", "‹›"])
def test_typographic_quotes_hold_a_name_together(setref, marks):
    name = f"{marks[0]}Mary O’Neil{marks[1]}"
    game = setref.load(f"new {name} bob", f"{name}+", f"point {name}", f"{name}: 1rof 2gst 3pde")
    assert scores_of(game) == {"Mary O’Neil": 3, "bob": 0}
    assert list(scores_of(setref.json("new", *name.split(), "bob"))) == ["Mary O’Neil", "bob"]


@pytest.mark.parametrize(
    "lines",
    [
        "new; alice+; carol+; leave carol; void 2; end",
        "new; bob+; join rob; rob+; end; adjust rob 2; void 3; void 2",
        "new; René+; join Rene; Rene+; void 2",
        "new a, b --penalty lockout --no-penalty b; rename b '-floor'; a-",
        "new 'Mary Ann', x --no-penalty 'Mary Ann' --no-penalty x; M-; x-",
    ],
)
def test_a_lines_export_replays(setref, elsewhere, lines):
    game = setref.load(*lines.split(";"))
    replayed = elsewhere.json("replay", "-", stdin=setref.ok("export", "--format", "lines"))
    assert outcome(replayed) == outcome(game)


def test_a_lines_export_holds_more_spared_names_than_a_line_can(setref, elsewhere):
    names = [f"{n:040}" for n in range(100)]
    setref.ok("new", *names, "--no-penalty", ",".join(names[:60]))
    setref.ok("miss", names[59])
    game = setref.json("miss", names[60])["game"]
    replayed = elsewhere.json("replay", "-", stdin=setref.ok("export", "--format", "lines"))
    assert outcome(replayed) == outcome(game)


@pytest.mark.parametrize(
    "rules",
    [{"penalty": "none", "floor": True}, {"first_to": 99}, {"no_penalty": ["zed"]}],
    ids=str,
)
def test_an_import_obeys_the_checks_of_new_and_a_stored_game_still_opens(table, elsewhere, rules):
    table.ok("miss", "alice")
    path = table.home / "games" / "1.json"
    path.write_text(path.read_text().replace('"rules":{}', f'"rules":{json.dumps(rules)}'))
    assert table.json("status")["rules"] == rules
    elsewhere.refused("import", "-", stdin=table.ok("export"))
    lines = table.ok("export", "--format", "lines")
    assert scores_of(elsewhere.json("replay", "-", stdin=lines)) == table.scores()


def test_names_that_look_like_dates_stay_text_in_a_csv(setref):
    dates = ["Jan-1", "3pm", "SEPT2", "1 мая", "5 Dez", "3 p.m.", "1e5", "#N/A", "ИСТИНА", "½"]
    names = ["Jan", "Mark 2", "Team 1", "p1", "R2D2"]
    setref.ok("new", *dates, *names)
    rows = csv.DictReader(io.StringIO(setref.ok("export", "--format", "csv")[1:]))
    assert [row["player"] for row in rows] == ["'" + name for name in dates] + names
