"""Every tap that changes something: fresh, twice, stale, and from each kind of link."""

import pytest

from setref.web.taps import Link
from tests.played import ONE, WRONG
from tests.web.phone import Server, picked

CARDS = """photo_of_table hint mend_place name_place no_card pick_to_check check_picked
    choose_to_check check_chosen checked learn rule lessons practise question answer marked
    practice_result"""
PLAY = f"""{CARDS} score choose_cards judge_chosen turn_tiles
    buzz cancel right wrong pick judge photo_of_call judge_photo choose_player assign unassign
    confirm mend_take judge_take drop no_set undo redo log change other_cards give make_right
    make_wrong judge_again strike seats adjust menu end ask"""
POWERS = {
    Link.HOME: f"""{CARDS} check_cards choose_worksheets worksheets set_the_table setup start
        carry_on rematch piles enter_piles records player_page past_game picture backup class_list
        read_names read_file entrants start_tournament open_tournament""",
    Link.TABLE: f"{PLAY} join leave codes rematch go_back setup start our_records picture",
    Link.BOARD: "",
    Link.CAMERA: "frame",
    Link.TOURNAMENT_TABLE: f"{PLAY} piles send",
    Link.HOST: """menu players earlier finalists result enter settle end_game start_clock
        pause_clock extend_clock set_clock join leave next_round final end going_on tie undo
        undoing ranking show_ranking slips certificates""",
    Link.TOURNAMENT_BOARD: "",
    Link.TABLE_CARDS: "",
}
CHANGE_NOTHING = "ask name_place no_card practise answer check_picked check_chosen".split()

# What happens first, as a command, a take or a call; the taps, of which the last is tried; inputs.
AT_THE_TABLE = {
    "buzz": ([], ["alice"], {}),
    "cancel": (["call"], ["Cancel"], {}),
    "right": (["call"], ["Right"], {}),
    "wrong": (["call"], ["Wrong"], {}),
    "judge": (["call"], ["Pick cards", "Judge"], picked(WRONG)),
    "assign": (["take"], ["alice"], {}),
    "unassign": (["take"], ["alice", "Undo"], {}),
    "confirm": (["call", "take"], ["Confirm"], {}),
    "judge_take": (["call", "take"], ["Mend", "Confirm"], picked(ONE)),
    "drop": (["take", "take"], ["Drop"], {}),
    "no_set": ([], ["No SET"], {}),
    "undo": (["point bob", "point bob"], ["Undo"], {}),
    "redo": (["point bob", "point bob", "undo", "undo"], ["Menu", "Redo"], {}),
    "give": (["point bob"], ["Log", "Change", "Give it to alice"], {}),
    "make_right": (["miss bob"], ["Log", "Change", "It was a SET"], {}),
    "make_wrong": (["point bob"], ["Log", "Change", "It was wrong"], {}),
    "judge_again": (["point bob"], ["Log", "Change", "Name its cards", "Judge"], picked(WRONG)),
    "strike": (["point bob"], ["Log", "Change", "Strike it"], {}),
    "adjust": ([], ["Menu", "Players and points", "+1"], {}),
    "join": ([], ["Menu", "Players and points", "Add a player"], {"name": "carol"}),
    "leave": ([], ["Menu", "Players and points", "Leaves"], {}),
    "end": ([], ["Menu", "End the game"], {}),
    "rematch": (["point bob", "end"], ["Rematch"], {}),
    "start": (["point bob"], ["Menu", "New game", "Start"], {}),
    "go_back": (["point bob", "new bob alice"], ["Game 1 is kept."], {}),
}


def prepare(server, steps):
    for step in steps:
        if step == "call":
            server.phone().buzz("alice")
        elif step == "take":
            server.sees(WRONG)
        else:
            server.setref.ok(*step.split())
            server.wait(0.1)


def aimed(server, name):
    before, (*taps, last), typed = AT_THE_TABLE[name]
    prepare(server, before)
    touch = server.phone().tap(*taps).aim(last, **typed)
    assert touch.tap == name
    return touch


def state(server):
    server.site.poll()
    return server.setref.files(), server.table.table.race


def test_each_link_has_just_these_powers(table):
    table.ok("tournament", "start", "cup", "a", "b")
    server = Server(table, tournament="cup")
    pages = {page.link: page for page in server.site.pages.values()}
    assert {link: set(page.taps) for link, page in pages.items()} == {
        link: set(names.split()) for link, names in POWERS.items()
    }
    actions = {
        it.name for it in pages[Link.TABLE].taps.values() if not (it.template or it.most_bytes)
    }
    assert actions == {*AT_THE_TABLE, *CHANGE_NOTHING, "judge_photo", "judge_chosen", "score"}


@pytest.mark.parametrize("name", AT_THE_TABLE)
def test_a_tap_counts_once_though_the_server_restarts(filmed, name):
    touch, before = aimed(filmed, name), state(filmed)
    if name != "buzz":  # A call that was made before a restart has lost its race.
        filmed.restart()
    assert "error" not in touch.send()
    after = state(filmed)
    touch.send()
    assert before != after == state(filmed)


@pytest.mark.parametrize("name", AT_THE_TABLE)
def test_a_tap_on_one_game_does_nothing_to_another_in_the_same_state(filmed, name):
    touch = aimed(filmed, name)
    filmed.setref.ok("new", "alice", "bob")
    prepare(filmed, AT_THE_TABLE[name][0])
    before = state(filmed)
    assert (touch.send()["code"], state(filmed)) == ("table-moved-on", before)


@pytest.mark.parametrize("name", AT_THE_TABLE)
def test_a_tables_tap_does_nothing_from_any_other_link(table, name):
    table.ok("tournament", "start", "cup", "alice", "bob")
    server = Server(table, camera=True, tournament="cup")
    touch = aimed(server, name)
    before = state(server)
    others = [server.phone("board"), server.phone("camera")]
    others += map(server.tournament_phone, ("board", "cards", 1))
    for phone in others:
        assert "error" in touch._replace(phone=phone).send()
    assert state(server) == before
