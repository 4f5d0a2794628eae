"""The series, first wins and new bests, as the picture of a game shows them."""

from xml.etree.ElementTree import fromstring


def texts(setref, *options):
    """The lines of text in a game's picture."""
    picture = fromstring(setref.ok("export", "--format", "svg", *options))
    return [" ".join(it.text.split()) for it in picture.iterfind(".//{*}text")]


def honours(setref, *options):
    return [it for it in texts(setref, *options) if "!" in it or "series" in it or "so far:" in it]


def test_the_series_counts_these_players_alone_and_no_later_game(setref):
    for scores in ("Ann 9 Bob 5", "Ann 1 Bob 7 Cy 2", "Ann 4 Cy 3", "bob 6 ANN 6", "Ann 2 Bob 7"):
        setref.ok("result", *scores.split())
    assert honours(setref, "--game", 1) == ["A first win for Ann!"]
    assert honours(setref, "--game", 2) == ["A first win for Bob!", "A new best for Bob!"]
    assert honours(setref, "--game", 4) == ["ANN leads the series 2\N{EN DASH}1"]
    assert honours(setref, "--game", 5) == ["The series is level at 2\N{EN DASH}2"]
    setref.ok("new", "Cy", "Bob", "Ann")
    setref.ok("point", "Cy")
    assert honours(setref) == ["Wins so far: Bob 1"]


def test_solitaire_is_no_win_and_has_no_series(setref):
    setref.ok("result", "Ann", 3)
    setref.ok("result", "Ann", 4)
    assert honours(setref) == ["A new best for Ann!"]
    setref.ok("result", "Ann", 4, "Bob", 1)
    assert honours(setref) == ["A first win for Ann!"]


def test_a_head_start_makes_no_best_and_spoils_none(setref):
    def is_best(start, sets):
        setref.load(f"new Ann, Bob --head-start Ann={start}", *["Ann+"] * sets, "end")
        return "A new best for Ann!" in honours(setref)

    games = [(1, 2), (5, 2), (1, 3), (5, 4)]
    assert [is_best(*game) for game in games] == [False, False, False, True]
