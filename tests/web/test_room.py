"""What the boards show a room."""

from tests.web.phone import Server
from tests.web.test_tournament import seated, send, serve


def test_pupils_find_their_table_by_name_and_only_the_host_ranks_everyone(setref):
    names = ["zoe", "Ann", "Max", "Eve", "Bob", "Kit"]
    server, host, one = serve(setref, *names, "--table-size", 3)
    board, (first, second) = server.tournament_phone("board"), seated(setref)
    by_name = [f"{it} {1 if it in first else 2}" for it in sorted(names, key=str.lower)]
    assert " ".join(by_name) in board.text
    assert "still" not in board.text + host.text
    send(one, 9, 5, 1)
    assert "Tables still playing: 2." in board.text
    assert "Leading" not in board.text
    send(server.tournament_phone(2), 8, 6, 1)
    assert f"Leading 1 {first[0]} 2 {second[0]} 3 {second[1]} table" in board.text
    assert "0.00" not in board.text
    host.tap("Menu", "Everyone's rank on the board")
    assert f"1 {first[0]} 1.00 9 1 2 {second[0]} 1.00 8 2" in board.text
    assert "Ties go by score." in board.text
    host.tap("Menu", "Everyone's rank on the board")
    assert "0.00" not in board.text


def test_the_last_player_is_never_among_the_leaders(setref):
    server, _host, one = serve(setref, "Ann", "Bob", "Cy")
    send(one, 9, 5, 1)
    first, second, _last = seated(setref)[0]
    assert f"Leading 1 {first} 2 {second} table" in server.tournament_phone("board").text


def test_a_table_with_no_camera_never_miscounts_the_cards(setref):
    server, _host, one = serve(setref, "Ann", "Bob")
    server.wait(60)
    assert "in view" not in one.text


def test_the_board_of_one_game_has_a_sheet_for_each_dozen(setref):
    setref.ok("new", *(f"Pupil{n}" for n in range(27)))
    sheets = Server(setref).phone("board").page.html.split('class="sheet"')[1:]
    assert [it.count("Pupil") for it in sheets] == [9, 9, 9]
