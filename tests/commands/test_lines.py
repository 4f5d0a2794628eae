import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import setref as api
from setref.commands.catalogue import commands_in
from setref.commands.definition import Place
from tests.command import EXAMPLES, outcome, scores_of


def entries(*lines):
    game = api.export(api.replay("\n".join(lines)))
    return [(entry["kind"], entry["player"]) for entry in game["entries"]]


@pytest.mark.parametrize(
    ("line", "kind", "player"),
    [
        ("a 1rof 2gst 3pde", "claim", "alice"),
        ("CLAIM  Alice   1ROF 2GST 3PDE  # a comment", "claim", "alice"),
        ("Mary Ann: 1 red oval open; 2 red oval open; 3 red oval open", "claim", "Mary Ann"),
        ("mary ann 1rof2gst3pde", "claim", "Mary Ann"),
        ("claim 'Mary Ann' \"1 red oval open\" 2roe 3roe", "claim", "Mary Ann"),
        ("m [Card: one, red, oval, open] [Card: 2roe] [Card: 3roe]", "claim", "Mary Ann"),
        ("alice red-oval-open-3 red-oval-open-2 red-oval-open-1", "claim", "alice"),
        ("Team #1 1rof 2gst 3pde", "claim", "Team #1"),
        (":smile: 1rof 2gst 3pde", "claim", ":smile:"),
        (":smile:: 1rof 2gst 3pde", "claim", ":smile:"),
        (":smile:+", "point", ":smile:"),
        ("miss :smile:", "miss", ":smile:"),
        ("a+", "point", "alice"),
        ("alice +1", "point", "alice"),
        ("Mary Ann –1", "miss", "Mary Ann"),
        ("b−", "miss", "bob"),
        ("C+++", "point", "C++"),
        ("end: +1", "point", "end"),
        ("end : 1rof 2gst 3pde", "claim", "end"),
        ("point end", "point", "end"),
        ("end", "end", None),
        ("+3", "no-set", None),
        ("setref no-set", "no-set", None),
        ("сета нет", "no-set", None),
        ("No Set", "no-set", None),
        ("нет сета", "no-set", None),
        ("промах bob", "miss", "bob"),
        ("adjust Mary Ann −2 --why came late", "adjust", "Mary Ann"),
        ("join Bob Junior", "join", "Bob Junior"),
    ],
)
def test_lines(line, kind, player):
    assert entries("new alice, bob, Mary Ann, end, C++, Team #1, :smile:", line) == [(kind, player)]


def test_corrections_as_lines():
    game = api.replay(
        """new alice, bob, Mary Ann --name Friday night --floor
        a 1rof 2gst 3pdf
        fix 1 --player Mary Ann 1rof 2gst 3pde
        b+
        void 3
        adjust bob +3
        recount 15 60
        leave alice
        rename Mary Ann Mary Beth
        """
    )
    exported = api.export(game)
    assert scores_of(exported) == {"bob": 3, "Mary Beth": 1, "alice": 0}
    assert (exported["name"], exported["table"], exported["deck"]) == ("Friday night", 15, 60)


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("new a b", ["a", "b"]),
        ("new Mary Ann, b", ["Mary Ann", "b"]),
        ('new "Mary Ann" b', ["Mary Ann", "b"]),
    ],
)
def test_names_in_a_new_line(line, names):
    assert api.replay(line).state.names == names


@pytest.mark.parametrize(("typed", "name"), [(":smile:", ":smile:"), ("1gof:", "1gof"), ("a", "a")])
def test_unusual_names_can_sit_down_at_open_seats(typed, name):
    assert entries(f"{typed} 1rof 2gst 3pde") == [("claim", name)]


def test_a_file_without_new_has_open_seats():
    lines = ("alice 1rof 2gst 3pde", "Mary Ann+", "Bob Junior: 1roe 2roe 3roe")
    assert entries(*lines) == [("claim", "alice"), ("point", "Mary Ann"), ("claim", "Bob Junior")]


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ("Friday game\nnew a, b", 1, "comments"),
        ("\n\nTable -1\nnew a, b", 3, "comments"),
        ("Friday game\nalice+", 1, "game"),
        ("new alice, bob\n\nalice", 3, "add the cards"),
        ("new alice, bob\nalice +2", 2, "adjust"),
        ("new alice, bob\nundoo", 2, "Did you mean undo?"),
        ("new alice, bob\n1rof 2gst 3pde", 2, "name"),
        ("new alice, bob\nundo 3", 2, "setref undo"),
        ("new alice and bob", 1, "seated as a player"),
        ("new alice, bob\nrename bob to robert", 2, "rename OLD NEW"),
        ("new alice, bob\nb+\nfix 1 a 1rof 2gst 3pde", 3, "fix 1 --player a"),
        ("new alice, bob\n1rof 2gst 3pde b", 2, "Start with the player"),
        ("new alice, bob\nscore", 2, "neither a command nor a player"),
        ("new alice, bob\nresume 1", 2, "not as a line"),
        ("alice+\nbob+\nalice bob+", 3, "close to alice"),
        ("new alice, bob --flor", 1, "--flor"),
        ("new alice, bob --deck", 1, "needs a value"),
        ("new alice, bob\nexport -o x", 2, "not as a line"),
        ("new alice, bob\nend\na+", 3, "over"),
        ("new alice, bob\n# " + "x" * 2000, 2, "2000"),
        ("new alice, bob\n" + "a-\n" * 5001, 5002, "5000"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_the_first_bad_line_stops_the_run_and_nothing_is_stored(setref, text, line, says):
    message = setref.refused("replay", "-", "--save", stdin=text)["message"]
    assert message.startswith(f"Line {line}:")
    assert says in message


SAVINGS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "empty rows": lambda text: text.replace("\n", "\n \t\n\n").encode(),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "dashes": lambda text: text.replace("--", "—").replace("-", "–").encode(),
}


@pytest.mark.parametrize("example", ["classic.txt", "russian.txt", "corrections.txt"])
@pytest.mark.parametrize("saving", SAVINGS)
def test_the_same_game_however_it_was_saved(setref, tmp_path, example, saving):
    original = EXAMPLES / example
    saved = tmp_path / example
    saved.write_bytes(SAVINGS[saving](original.read_text(encoding="utf-8")))
    assert outcome(setref.json("replay", saved)) == outcome(setref.json("replay", original))


@pytest.mark.parametrize("example", ["classic.txt", "russian.txt", "first-to.txt"])
def test_capitals_change_only_how_names_are_shown(example):
    text = (EXAMPLES / example).read_text(encoding="utf-8")
    shouted = [row._replace(player=row.player.upper()) for row in api.replay(text).standings]
    assert api.replay(text.upper()).standings == shouted


@pytest.mark.parametrize(
    ("data", "code"),
    [
        ("new Аня, Боря".encode()[:-1], "not-unicode"),
        (b"# nothing\n", "empty-script"),
        (b"\r" * 1_000_000, "empty-script"),
        (b"\n" * 1_000_001, "file-too-big"),
    ],
    ids=["cut UTF-8", "empty", "only returns", "too big"],
)
def test_files_that_are_refused(setref, data, code):
    assert setref.refused("replay", "-", stdin=data)["code"] == code


def test_questions_in_a_file_are_answered_in_their_place(setref):
    out = setref.ok("replay", "-", stdin="new a, b\na+\nsolve 1rof 2gst\nstatus\nb-")
    assert out.index("a +1") < out.index("3 purple open diamonds") < out.index("b -1")
    assert setref.files() == {}


@pytest.mark.parametrize(
    ("line", "player"),
    [
        ("1rof 2gst 3pde", "bob"),
        ("re ov 1 so, 2gst, 3pde", "bob"),
        ("red-oval-open-3 red-oval-open-2 red-oval-open-1", "bob"),
        ("-", "bob"),
        ("a 1rof 2gst 3pde", "alice"),
        ("с 1кос 2звш 3фрб", "Саша"),
        ("a+", "alice"),
    ],
)
def test_after_a_call_a_line_is_the_callers_unless_it_names_another(setref, line, player):
    setref.ok("play", "alice", "bob", "Rebecca", "Саша", stdin=f"b\n{line}")
    assert setref.json("log")["entries"][0]["player"] == player


PIECES = [
    *(command.name for command in commands_in(Place.SHELL | Place.LINE)),
    *"a bob Mary Ann 1 2 +3 -1 + - : , ; # ' '' :x: 1rof 2gst 3pde red ² ٣".split(),
    *"--player --why --level --mode --deck --after --name --first-to chain ultra easy".split(),
]


@given(st.lists(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=6), max_size=3))
@settings(max_examples=120)
def test_any_lines_give_a_game_or_a_refusal(lines):
    try:
        answer = api.export(
            api.replay("new al, bob, Mary Ann\na+\n" + "\n".join(map(" ".join, lines)))
        )
    except api.RefusalError as refusal:
        answer = api.explain(refusal)
    assert answer
