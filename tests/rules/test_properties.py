"""Properties that hold for any game, however it is typed."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import setref as api
from setref.commands.lines.reader import read_line
from setref.errors import RefusalError
from setref.notation.tokens import quote
from setref.records.export.lines import write as script_text
from setref.records.json_import import read_game
from setref.records.stamps import now
from setref.rules.events import Claim, Entry, Fix, Miss, Redo, Undo, Void
from setref.rules.game import replay
from tests.command import outcome
from tests.dealer import script
from tests.rules.test_draft import PATTERNS, STARTS

VARIANTS = [
    ("", {}),
    ("--deck easy --floor", {"deck": "easy"}),
    ("--mode ultra --no-penalty bob", {"mode": "ultra"}),
    ("--mode chain --penalty none", {"mode": "chain"}),
    ("--mode chain --deck easy", {"mode": "chain", "deck": "easy"}),
]
INTERRUPTIONS = [
    *"undo undo undo redo +3 a+ b- c- end".split(),
    *(f"void {n}" for n in (1, 3, 6, 9)),
    *(f"fix {n} --player bob" for n in (1, 2, 5)),
    *("fix 2 1rof 2gsf 3pdf", "adjust alice -2", "recount 15", "join dora", "leave carol"),
    *("join carol", "rename bob Bobby", "rename alice bob"),
]


def add(game, event):
    return game.add(Entry(now(), event))


def event_of(line, game):
    return read_line(line, game.state).event(game.state)


@st.composite
def games(draw):
    """Return a real game with random lines thrown in, leaving out those that are refused."""
    options, table = draw(st.sampled_from([*VARIANTS, ("--penalty lockout --first-to 5", {})]))
    first, *lines = script(draw(st.integers(0, 30)), options, **table)[0]
    del lines[draw(st.integers(0, 45)) :]
    for extra in draw(st.lists(st.sampled_from(INTERRUPTIONS), max_size=12)):
        lines.insert(draw(st.integers(0, len(lines))), extra)
    game = api.replay(draw(st.sampled_from([first, first, "new"])))
    for line in lines:
        with suppress(RefusalError):
            game = add(game, event_of(line, game))
    return game


@given(games())
@settings(max_examples=30)
def test_deck_table_and_taken_make_the_whole_deck(game):
    rules, taken = game.state.rules, 0
    for ruling in game.rulings:
        if not ruling.void and ruling.verdict and ruling.verdict.valid:
            taken += {"classic": 3, "ultra": 4, "chain": 2 if taken else 3}[rules.mode.name]
        assert (
            ruling.state.deck_count + ruling.state.table_count + taken
            == {"full": 81, "easy": 27}[rules.deck.name]
        )
        assert min(ruling.state.deck_count, ruling.state.table_count) >= 0


@given(games(), st.integers(1, 4))
@settings(max_examples=20)
def test_undo_then_redo_changes_nothing(game, times):
    changed, undone = game, 0
    with suppress(RefusalError):
        for _ in range(times):
            changed, undone = add(changed, Undo()), undone + 1
    for _ in range(undone):
        changed = add(changed, Redo())
    assert (changed.state, changed.ended_at) == (game.state, game.ended_at)


@given(games(), st.sampled_from([line for line in INTERRUPTIONS if line not in ("undo", "redo")]))
@settings(max_examples=60)
def test_undo_takes_back_all_that_an_entry_did(game, line):
    with suppress(RefusalError):
        game = add(game, event_of("adjust alice +1", game))
    try:
        changed = add(game, event_of(line, game))
    except RefusalError:
        return
    assert add(changed, Undo()).state == game.state


@given(games())
@settings(max_examples=20)
def test_a_game_is_the_same_by_every_road(game):
    assert replay(game.header, game.entries) == game
    assert read_game(api.export(game)) == game
    assert outcome(api.export(api.replay("".join(script_text([game]))))) == outcome(
        api.export(game)
    )


@given(st.integers(0, 10_000), st.sampled_from(VARIANTS), st.data())
@settings(max_examples=20)
def test_a_game_with_corrections_equals_the_game_typed_right(seed, variant, data):
    lines, _ = script(seed, variant[0], **variant[1])
    right, game = api.replay("\n".join(lines)), api.replay(lines[0])
    pending = []
    for event in (ruling.event for ruling in right.rulings):
        slip = data.draw(st.sampled_from(["none", "none", "player", "cards", "extra"]))
        n = len(game.rulings) + 1
        if slip == "extra":
            game = add(game, Miss("carol"))
            pending.append(Void(n))
        elif slip == "player" and getattr(event, "player", "bob") != "bob":
            pending.append(Fix(n, event.player))
            event = replace(event, player="bob")
        elif slip == "cards" and isinstance(event, Claim):
            game = add(add(game, Miss(event.player)), Fix(n, cards=event.cards))
            continue
        game = add(game, event)
        if pending and data.draw(st.booleans()):
            game = add(game, pending.pop(data.draw(st.integers(0, len(pending) - 1))))
    for correction in pending:
        game = add(game, correction)
    assert outcome(api.export(game)) == outcome(api.export(right))
    assert game.over


AWKWARD = ["bob", "rob", "Bob Jr", "René", "Rene", "and", "-floor", "end", "#1", "«q»", "x1"]


@pytest.mark.parametrize("seed", [*range(40), 99, 127])
def test_every_lines_export_replays_to_the_same_standings(seed):
    """The last two seeds leave an idle entry after the ending, and a newcomer who only leaves."""
    rng, game = Random(seed), api.replay(STARTS[seed % len(STARTS)])
    for _ in range(30):
        p, q = map(quote, rng.sample(AWKWARD, 2))
        n = rng.randint(1, len(game.rulings) + 1)
        line = rng.choice([*PATTERNS, "fix {n} --point"]).format(p=p, q=q, n=n, c="1rof 2gsf 3pdf")
        with suppress(RefusalError):
            game = add(game, event_of(line, game))
    replayed = api.replay("".join(script_text([game])))
    assert (replayed.standings, replayed.winners) == (game.standings, game.winners)
