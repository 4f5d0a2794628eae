"""A family's evenings and a class's tournament, with nothing typed at a terminal."""

from pathlib import Path

from playwright.sync_api import expect

from setref.vision.tracking.news import View
from tests.browser import answered, settled
from tests.command import Setref
from tests.played import WRONG

PHOTO = Path(__file__).parents[2] / "examples" / "drawn-table.jpg"
FAMILY = {"en": ["Alice", "Bob", "Carol"], "ru": ["Аня", "Борис", "Бабушка Александра"]}
CLASS = {
    "en": "Ava Ben Cora Dev Ella Finn Gia Hugo Iris Jon Kira Leo Mia Noor Omar Pia Quinn Rosa",
    "ru": "Аня Боря Вера Глеб Даша Егор Женя Зоя Илья Катя Лев Маша Нина Олег Паша Рита Саша Таня",
}


def control(page, name, nth=0):
    """Find a control by its tap, or by a selector, so that no label needs translating."""
    selector = f"[data-tap={name}]" if name.isidentifier() else name
    within = page.locator("dialog[open], body:not(:has(dialog[open]))")
    return within.locator(selector).locator("visible=true").nth(nth)


def press(page, *names, nth=0):
    for name in names:
        settled(page, control(page, name, nth)).tap()
        answered(page)


def send_file(page, name, file):
    with page.expect_file_chooser() as chooser:
        press(page, name)
    chooser.value.set_files(file)


def pick(page, codes):
    for letters in codes.split():
        for row, letter in enumerate(letters):
            press(page, f".picker:not([hidden]) .choices >> nth={row} >> [value='{letter}']")


def score(page, *seats):
    for seat in seats:
        press(page, "score", nth=seat)


def family(it):
    home, board = it.open(it.site.url("home")), it.open(it.site.url("board"))
    it.look(home, "home-empty")
    it.look(board, "board-empty")
    it.look(it.open(it.site.url("table")), "table-empty")
    for door in ("records", "set_the_table"):
        press(home, door)
        it.look(home, f"{door}-first")
        press(home, "[data-close]")

    press(home, "setup")
    it.look(home, "setup-first")
    for box, name in enumerate(FAMILY[it.language]):
        control(home, "[name=player]", box).fill(name)
    control(home, "[name=head_start]", 2).fill("1")
    press(home, "start")
    table = home
    expect(control(table, "buzz")).to_be_visible()
    it.look(table, "table-opening")
    press(table, "buzz")
    expect(control(table, "right")).to_be_visible()
    it.look(table, "call")
    it.look(board, "board-call")
    press(table, "pick")
    pick(table, "1gdf")
    it.look(table, "picker")
    pick(table, "2gdf 3pdf")
    press(table, "judge")
    it.look(table, "wrong-claim")
    it.look(board, "board-wrong-claim")
    press(table, "menu")
    it.look(table, "menu")
    press(table, "[data-one-tap-switch]", "turn_tiles", "[data-turns]", "[data-turns]")
    it.look(table, "turn-tiles")
    press(table, "footer [data-close]")
    score(table, 1, 0, 1, 1, 2, 0)
    it.look(table, "one-tap")
    for taps in (
        ["log"],
        ["log", "change"],
        ["menu", "seats"],
        ["menu", "codes"],
        ["menu", "setup"],
    ):
        press(table, *taps)
        it.look(table, taps[-1])
        press(table, "[data-close]")
    press(table, "menu", "end", "rematch")
    score(table, 0, 0, 2, 0, 1, 0)
    press(table, "menu", "end")
    expect(control(table, ".feat")).to_be_visible()
    it.look(table, "ending")
    it.look(board, "board-ending")
    with table.expect_download() as download:
        press(table, "picture")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    it.look(table, "picture")
    press(table, "[data-close]", "menu", "our_records")
    it.look(table, "our-records")
    press(table, "[data-close]", "[data-home]")

    press(home, "piles", "[name=known][value] >> nth=0", "[name=known][value] >> nth=1")
    for box, pile in enumerate(("30", "9")):
        control(home, "[name=score]", box).fill(pile)
    press(home, "enter_piles")
    it.look(home, "piles-doubted")
    press(home, "[value=cards]", "enter_piles", "[data-close]")
    it.look(home, "home")
    press(home, "records")
    it.look(home, "records")
    press(home, "player_page")
    it.look(home, "player")
    press(home, "[data-back]")
    press(home, "past_game", nth=2)
    it.look(home, "past-game")
    press(home, "[data-close]", "setup")
    for name in FAMILY[it.language]:
        press(home, f"[name=known][value='{name}']")
    expect(control(home, "[name=head_start]", 2)).to_have_value("1")
    it.look(home, "setup-known")
    press(home, "start")
    expect(control(home, "score")).to_be_visible()


def disputes(it):
    table = it.open(it.site.url("table"))
    press(table, "buzz")
    send_file(table, "photo_of_call", PHOTO)
    press(table, *(f"[data-chooses='{place}']" for place in range(3)))
    it.look(table, "choose-cards")
    table.go_back()
    expect(control(table, "[data-reopen]")).to_be_visible()
    it.look(table, "photo-kept")
    press(table, "[data-reopen]", "judge_chosen")
    it.look(table, "confirm-cards")
    press(table, "judge")
    send_file(table, "photo_of_table", PHOTO)
    press(table, "hint", "hint")
    it.look(table, "hint")
    press(table, ".read button")
    it.look(table, "mend-place")
    press(table, "[data-close]")

    it.camera.shows("1rof 2rof 3rof")
    it.camera.take(f"{WRONG}?")
    expect(control(table, "assign")).to_be_visible()
    it.look(table, "take")
    press(table, "assign", nth=2)
    it.look(table, "take-assigned")
    press(table, "drop")
    it.camera.view = View()
    it.look(it.open(it.site.url("camera")), "camera")

    press(table, "menu", "setup")
    control(table, "[name=player]").fill(", ".join(CLASS[it.language].split()[:3]))
    control(table, "[name=player]", 1).fill(", ".join(CLASS[it.language].split()[3:11]))
    control(table, "[name=player]", 2).fill(", ".join(CLASS[it.language].split()[11:]))
    press(table, "[name=known]", "[name=known] >> nth=1", "start", "buzz", "right")
    board = it.open(it.site.url("board"))
    it.look(table, "crowd")
    it.look(board, "board-crowd")
    press(table, "menu", "end")
    it.look(board, "board-crowd-ending")


def learning(it):
    home = it.open(it.site.url("home"))
    press(home, "check_cards")
    it.look(home, "check-cards")
    press(home, "pick_to_check")
    pick(home, "1gdf 1gsf 3pst")
    press(home, "check_picked")
    it.look(home, "checked")
    press(home, "[data-close]", "learn")
    it.look(home, "learn")
    press(home, "choose_worksheets")
    it.look(home, "worksheets")
    press(home, "[data-back]", "rule")
    for slide in range(1, 7):
        if slide not in (2, 3):
            it.look(home, f"rule-{slide}")
        press(home, "footer .main")
    it.look(home, "lessons")
    for kind in ("judge", "third", "rules", "daily"):
        press(home, f"[data-fields='kind={kind}']")
        it.look(home, f"question-{kind}")
        if kind != "daily":
            press(home, "[data-close]", "learn", "lessons")
    press(home, "[data-fields='move=skip']")
    it.look(home, "marked")
    press(home, "practice_result")
    it.look(home, "practice-result")


def classroom(it):
    host = it.open(it.site.url("home"))
    press(host, "class_list")
    it.look(host, "class-list")
    names = [f"{name} {name[0]}." for name in CLASS[it.language].split()]
    control(host, "[name=names]").fill("\n".join(["5A", "Name", *names, "Total: 18"]))
    press(host, "read_names")
    it.look(host, "entrants")
    press(host, "start_tournament")
    expect(control(host, "next_round")).to_be_visible()
    it.look(host, "host-start")
    cards, board = (
        it.open(control(host, ".advice [rel]", n).get_attribute("href")) for n in (0, 1)
    )
    it.look(cards, "table-cards")
    it.look(board, "room-start")
    table = it.open(control(cards, ".code").get_attribute("href"))
    it.look(table, "numbered-table")
    press(table, "piles")
    it.look(table, "send-piles")
    fill_in(table, "send", 0)
    it.look(table, "result-in")
    press(host, "next_round")
    it.look(host, "going-on")
    press(host, "[data-close]")
    for number in range(1, 5):
        press(host, "result", nth=number)
        fill_in(host, "enter", number)
    it.look(host, "host-all-in")
    press(host, "next_round")
    expect(control(board, "#leaders li")).to_be_visible()
    it.look(board, "room-leaders")
    for taps in (["players"], ["finalists"], ["menu"], ["menu", "earlier"], ["menu", "ranking"]):
        press(host, *taps)
        it.look(host, f"host-{taps[-1]}")
        press(host, "[data-close]")
    press(host, "menu", "show_ranking")
    it.look(board, "room-ranking")
    press(host, "menu", "show_ranking", "finalists", "final", "final", "result")
    fill_in(host, "enter", 0)
    press(host, "end", "end")
    it.look(host, "host-champion")
    it.look(board, "room-champion")
    it.look(table, "table-closed")
    with host.expect_popup() as paper:
        press(host, "[data-prints]")
    expect(paper.value.locator("body")).to_contain_text(names[-1])


def papers(it):
    """The pages that commands write, of all that the journeys above have stored."""
    home = it.site.referee.store.home
    Setref(home).ok("tournament", "start", "next", *FAMILY[it.language])
    cup = Setref(home).json("tournament", "list")["tournaments"][0]["name"]
    for name, command in {
        "game": ["export", "--game", 1],
        "standings": ["stats"],
        "profile": ["stats", FAMILY[it.language][0]],
        "tournament": ["tournament", "show", "--tournament", cup],
        "certificates": ["tournament", "show", "--tournament", cup, "--certificates"],
        "slips": ["tournament", "show", "--slips"],
        "worksheets": ["practice", "--seed", 1],
    }.items():
        Setref(home).ok(*command, "-o", path := home / f"{name}.html")
        it.look(it.open(path.as_uri()), f"paper-{name}")


def fill_in(page, tap, more):
    expect(control(page, "[name=score]")).to_be_visible()
    for place, box in enumerate(page.locator("[name=score]").all()):
        box.fill(str(8 + more if place == 0 else 6 - place))
    press(page, tap)


ALL = (family, disputes, learning, classroom, papers)
