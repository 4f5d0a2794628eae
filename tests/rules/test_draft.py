"""A draft accepts and refuses exactly the entries that a full replay would."""

import random

import pytest

import setref as api
from setref.commands.lines.reader import read_line
from setref.errors import RefusalError
from setref.records.stamps import now
from setref.rules import game as judging
from setref.rules.draft import Draft
from setref.rules.events import Entry
from tests.dealer import script

STARTS = [
    "new",
    "new --no-penalty dora --penalty lockout --head-start carol=2",
    "new alice, bob, carol",
    "new alice, bob, carol --first-to 3 --floor",
    "new alice, bob, carol --penalty lockout --no-penalty bob",
    "new alice, bob, carol --deck easy --mode chain",
]
PATTERNS = """
    undo; undo; redo; +3; end; {p}+; {p}-; {p}-; {p} {c}; {p} {c}; {p} 1gdf 2gdf 3pdf; void {n};
    void {n}; fix {n} --player {p}; fix {n} {c}; adjust {p} 2; recount 15; join {p}; leave {p};
    rename {p} {q}; rename {p} {q}; rename {p} {q} --merge
""".split(";")
NAMES = ["alice", "bob", "carol", "dora", "Bob"]
SEEDS = [*range(9), 14, 35]
"""The last two bring a correction that reaches the goal score, and one that follows a merge."""


def attempt(add, line, state):
    try:
        entry = Entry(now(), read_line(line, state).event(state))
        return entry.event, add(entry)
    except RefusalError as error:
        return str(error), None


@pytest.mark.parametrize("start", STARTS)
def test_a_draft_agrees_with_the_game_at_every_line(start):
    sets = [line.partition(" ")[2] for line in script(1, wrong=0, deck="easy")[0][1:6]]
    for seed in SEEDS:
        rng, game = random.Random(seed), api.replay(start)
        draft = Draft(game)
        for _ in range(70):
            p, q = rng.sample(NAMES, 2)
            n = rng.randint(1, len(game.rulings) + 1)
            line = rng.choice(PATTERNS).format(p=p, q=q, n=n, c=rng.choice(sets))
            expected, after = attempt(game.add, line, game.state)
            assert attempt(draft.add, line, draft.state)[0] == expected, (seed, line)
            game = after or game
            seen = [
                (each.names, each.present, each.ending, each.table_count)
                for each in (draft.state, game.state)
            ]
            assert seen[0] == seen[1], (seed, line)


def long_file(kind, n):
    """Return a game in lines, with `n` misses followed by `n` corrections of this kind."""
    names = ["bob", "rob"]
    corrections = {
        "rename": lambda i: f"rename {names[i % 2]} {names[1 - i % 2]}",
        "undo": lambda i: "bob-\nundo",
        "redo": lambda i: "undo\nredo",
        "void": lambda i: f"void {i + 1}",
        "fix": lambda i: f"fix {i + 1} --player al",
        "take and void": lambda i: f"al+\nvoid {n + 2 * i + 1}",
        "end": lambda i: "end\nstatus\nundo",
        "mixed": lambda i: (
            f"rename {names[i % 2]} {names[1 - i % 2]}\nvoid {i + 1}\nsolve 1rof 2rof"
        ),
    }
    return "\n".join(["new al bob", *["bob-"] * n, *map(corrections[kind], range(n))])


CORRECTIONS = ["rename", "undo", "redo", "void", "fix", "take and void", "end", "mixed"]


@pytest.mark.parametrize("kind", CORRECTIONS)
def test_corrections_do_not_judge_the_whole_file_again(monkeypatch, kind):
    judged, real = [], judging.apply
    monkeypatch.setattr(judging, "apply", lambda *given: judged.append(1) or real(*given))
    assert len(api.replay(long_file(kind, 100)).rulings) >= 200
    assert len(judged) <= 400
