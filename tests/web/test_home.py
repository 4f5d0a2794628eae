"""The home page: a family's evenings and a class's tournament, with no command typed."""

import json

import pytest

from setref.errors import SetrefError
from tests.command import EXAMPLES, Setref
from tests.played import ONE, WRONG
from tests.web.phone import Screen, Server, picked
from tests.web.test_tournament import send

PHOTO = (EXAMPLES / "drawn-table.jpg").read_bytes()


def play(phone, *scorers):
    for player in scorers:
        phone.buzz(player)
        phone.tap("Right")
    return phone.tap("Menu", "End the game")


def test_three_evenings_keep_the_players_their_handicaps_and_the_series(setref):
    server = Server(setref)
    phone = server.phone("home").tap("Play")
    phone.type(player=["Mum", "Kid"])
    phone.tap("Start", head_start=["", "1"], no_penalty="Kid")
    assert "Winner : Mum" in play(phone, "Mum", "Mum").text

    server.restart()
    phone = server.phone("home").tap("Play")
    phone.type(known=["Kid"], player=["mum"])
    assert phone.dialog.form["head_start"] == ["1", ""]
    assert "Mum leads the series 1–0" in phone.tap("Start").text
    assert setref.json("status")["rules"] == {"head_start": {"Kid": 1}, "no_penalty": ["Kid"]}
    ending = play(phone, "Kid", "Mum").text
    assert "A first win for Kid! A new best for Kid! The series is level at 1–1" in ending

    phone = server.phone("home").tap("Rematch")
    phone.buzz("Kid")
    phone.tap("Right")
    setref.ok("new", "Ann", "Bob")
    play(server.phone("home").tap("Kid 2 , Mum 0"))
    home = server.phone("home").tap("Records")
    assert "Most wins Kid 2 Mum 1 Past games Kid 2 , Mum 0" in home.text
    (kid,) = setref.json("stats", "Kid")["players"]
    shown = f"wins {kid['wins']} games {kid['games']} best {kid['best_score']}"
    assert f"{shown} Against each opponent Mum 2 wins, 0 ties, 1 loss" in home.tap("Kid 2").text


def test_a_past_game_has_its_chart_its_log_and_the_picture_that_export_writes(server, tmp_path):
    server.setref.ok("claim", "bob", *WRONG.split())
    server.setref.ok("end")
    home = server.phone("home").tap("Records", "alice 0 , bob -1")
    assert home.dialog.html.count("<polyline") == 2
    assert "NOT A SET bob -1 (color)" in home.text
    server.setref.ok("export", "-o", path := tmp_path / "game.svg")
    assert home.tap("Save picture").dialog.picture == path.read_text("utf-8")
    home.close()
    assert "color 1 shape 0" in home.tap("Records", "bob 0").text


def test_the_records_follow_other_terminals_and_name_a_damaged_game(server):
    for _game in range(21):
        server.setref.ok("result", "Ann 3 Ben 1", "--friendly")
    home = server.phone("home").tap("Records")
    assert (home.text.count("Ann 3 ,"), "Ann 21" in home.text) == (20, True)
    assert home.tap("Earlier games").text.count("Ann 3 ,") == 1
    server.setref.ok("forget", "Ben", "--yes")
    server.setref.ok("delete", 2)
    (server.setref.home / "games" / "3.json").write_text("{")
    text = home.tap("Later games").text
    assert ("Ben" in text, "Ann 19" in text, "3.json" in text) == (False, True, True)


def test_the_backup_is_the_whole_export(server, tmp_path, monkeypatch):
    server.setref.ok("point", "alice")
    server.setref.ok("tournament", "start", "cup", "Ann", "Bob")
    backup = server.phone("home").link.document("backup")
    assert json.loads(backup) == json.loads(server.setref.ok("export", "--all"))
    monkeypatch.setenv("SETREF_HOME", str(tmp_path / "other"))
    (tmp_path / "backup.json").write_text(backup, "utf-8")
    Setref(tmp_path / "other").ok("import", tmp_path / "backup.json")


def test_piles_are_queried_if_doubtful_and_leave_a_game_in_play_alone(server):
    server.setref.ok("point", "alice")
    home = server.phone("home").tap("Enter piles")
    home.type(known=["bob"], player=["Gran"])
    assert home.refused("Record", score=["9", ""]) == "Give a number for each player."
    assert "adds up to 39" in home.tap("Record", score=["30", "9"]).text
    assert "adds up to 40" in home.tap("They are right", score=["31", "9"]).text
    assert len(server.setref.json("games")["games"]) == 1
    assert "Winner : bob" in home.tap("Record", score=["30", "9"], unit="cards").text
    assert server.setref.scores("--game", 2) == {"bob": 10, "Gran": 3}
    assert server.setref.scores() == {"alice": 1, "bob": 0}


def test_a_slip_in_a_name_is_pointed_out(server):
    home = server.phone("home").tap("New game")
    home.type(player=["alcie"])
    assert "alcie is a new name. Did you mean alice?" in home.text


def test_cards_are_checked_with_no_game(setref):
    home = Server(setref).phone("home").tap("Check cards")
    assert "NOT A SET" in home.tap("Pick cards").tap("Judge", **picked(WRONG)).text
    assert "NOT" not in home.tap("Other cards").tap("Judge", **picked(ONE)).text
    home.close()
    home.tap("Check cards").photo("Photo", PHOTO)
    assert "There is a SET." in home.text
    found = setref.json("solve", EXAMPLES / "drawn-table.jpg")["sets"][0]
    home.tap("Check some of these cards")
    assert "Tap just 3 cards. Chosen now: 2." in home.refused("Judge", chosen=[0, 1])
    assert "NOT A SET" in home.tap("Judge", chosen=[0, 1, 2]).text
    assert "NOT" not in home.tap("Other cards").tap("Judge", chosen=[n - 1 for n in found]).text
    assert setref.json("games")["games"] == []


def test_the_rule_leads_to_the_practice_and_worksheets_are_as_many_as_asked(setref):
    home = Server(setref).phone("home").tap("Learn", "The rule in pictures")
    slides = [home.tap("Next").text for _slide in range(5)]
    assert ["NOT A SET" in it for it in slides] == [False, False, False, True, False]
    assert "Color: two alike, one different" in slides[3]
    assert home.tap("Try it yourself").offers("A bit of everything")
    one, three = (home.link.document("worksheets", f"copies={n}").count("Name") for n in (1, 3))
    assert three - one == 2


def start_class(server, names, **plan):
    host = server.phone("home").tap("Tournament").tap("Next", names=names)
    return host.tap("Seat round 1", title="cup", **plan)


def test_a_class_goes_from_pasted_names_to_certificates_across_a_restart(setref):
    server = Server(setref)
    host = server.phone("home").tap("Tournament")
    assert "There are no names." in host.tap("Next", names="").text
    host.tap("Next", names="Name\tClass\nAnn\t5A\nBob\t5A\nCy\t5A\nDi\t5A\nTotal: 4\t")
    assert "Players: 4" in host.text
    assert ("Rows left out" in host.text, setref.json("games")["games"]) == (True, [])
    assert "Give the tournament a name." in host.refused("Seat round 1", title=" ")
    host.tap("Seat round 1", title="cup", table_size=2, deck="easy")
    assert setref.json("status", "--game", 1)["rules"] == {"deck": "easy"}
    assert all(name in host.link.document("slips") for name in ("Ann", "Di"))
    with pytest.raises(SetrefError):
        host.link.document("certificates")

    server.restart()
    server.phone("home").page  # noqa: B018 - the server reads the folder
    for table, scores in ((1, (7, 2)), (2, (5, 4))):
        send(server.phone(host.link.name[0], f"table {table}"), *scores)
    host.tap("Menu", "End the tournament", "End the tournament")
    (champion,) = setref.json("tournament", "show")["winners"]
    for page in (host, server.phone(host.link.name[0], "board")):
        assert f"Champion : {champion}" in page.text
    assert host.link.document("certificates").count("First place") == 1


def test_a_class_list_is_read_from_a_file_as_the_command_reads_it(setref):
    roster = EXAMPLES / "class" / "roster.csv"
    host = Server(setref).phone("home").tap("Tournament")
    host.photo("Or choose a class list", PHOTO)
    assert "This is not a text list" in host.text
    host.photo("Or choose a class list", roster.read_bytes())
    players = setref.json("new", "--from", roster)["start"]["players"]
    assert host.dialog.form["entrant"] == players


def test_a_guests_link_learns_no_other_name(setref):
    setref.ok("result", "Secret 9 Mum 3")
    setref.ok("new", "Hidden", "Mum")
    setref.ok("point", "Hidden")
    server = Server(setref)
    guest = server.phone("home").tap("New game").tap("Start", known=["Mum"], player=["Guest"])
    seen = [guest.page.html]
    start_class(server, "Zelda\nYuri")
    setref.ok("resume", 4)  # That is the class's table.
    for restarts in (False, True):
        server.restart() if restarts else None
        seen += [guest.page.html, server.phone("board").page.html]
        for taps in (["Menu"], ["Menu", "Our records"], ["Menu", "New game"]):
            if guest.offers("Log"):
                seen.append(guest.tap(*taps).dialog.html)
                guest.close()
    everything = " ".join(seen)
    assert "games 1 best 3" in Screen(everything).text
    secrets = ("Secret", "Hidden", "Zelda", server.site.secrets.of("home"))
    assert [it for it in secrets if it in everything] == []


def test_an_empty_board_gives_no_link(setref):
    server = Server(setref)
    assert server.site.secrets.of("table") not in server.phone("board").link.html()


def test_piles_never_take_the_place_of_the_game_at_the_table(server):
    home = server.phone("home").tap("Enter piles")
    home.type(player=["Secret", "Uncle"])
    home.tap("Record", score=["3", "9"]).close()
    assert "Secret" not in server.phone().text
    assert "A game is on alice" in home.text


def test_a_second_class_of_the_day_gets_a_name_of_its_own(setref):
    server = Server(setref)
    for _class in range(2):
        server.phone("home").tap("Tournament").tap("Next", names="Ann\nBob").tap("Seat round 1")
    first, second = (it["name"] for it in setref.json("tournament", "list")["tournaments"])
    assert second == f"{first} (2)"


def test_the_podium_splits_no_tie(setref):
    setref.ok("result", "Mum 4 Tim 2 Dad 1 Gran 1")
    phone = Server(setref).phone()
    assert "Mum 1 4 points Tim 2 2 points Dad 1 Gran 1" in phone.text
    assert phone.tap("Save picture").dialog.picture.count("point") == 2
