"""Who gets in, how much they may send, and what outlives a restart."""

import os
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

from setref.store.folder import Store
from setref.web.http import guards, static
from setref.web.page import Page
from tests.command import EXAMPLES
from tests.terminal import Terminal
from tests.web.served import Client, Served


def test_a_link_grants_only_its_own_page(table):
    with Served() as served:
        phone, board, camera = map(served.client, ("table", "board", "camera"))
        stranger = Client(f"http://127.0.0.1:{served.port}")
        for path in ("/", "/styles.css", "/events", phone.url.path[:-1], "/../games/1.json"):
            assert stranger.request(path)[:2] == (404, "404 Not Found\n")
        for path in ("/../links", "/%2e%2e/server.py", "/static/styles.css"):
            assert phone.request(path)[0] == 404
        assert phone.request(Host="example.test")[0] == 403
        assert phone.request("/tap/undo", "", Origin="http://example.test")[0] == 403
        assert "default-src 'none'" in phone.request()[2]["Content-Security-Policy"]

        for page in (board, camera):
            assert page.send("buzz", f"sent={time.time()}")["code"] == "not-for-this-page"
            assert phone.url.path not in page.request()[1] + str(page.regions())
        assert board.request("/upload/photo_of_table", b"x")[0] == 404
        assert phone.request("/upload/undo", b"x")[0] == 404
        assert [each["entry"] for each in served.stop()] == [None]


def test_bad_requests_are_refused_in_silence_and_nothing_is_stored(table):
    with Served() as served:
        phone, before = served.client("table"), table.files()
        too_much = {"Content-Length": str(Page.most_form_bytes + 1)}
        assert phone.request("/tap/undo", b"", **too_much)[0] == 413
        assert "error" in phone.send("buzz", b"\xff=%ff&&")
        for name in ("hint", "question", "change", "photo_of_table", "nonsense"):
            for junk in ("", "[" * 5000, "[[[1,2,3]],4]", '["mix",0,1,2,[[3]]]'):
                query = f"sent={time.time()}&reading={junk}&practice={junk}&entry={junk}"
                assert "error" in phone.send(name, query)

        path = f"/upload/photo_of_table?{served.phone().aim('Is there a SET?').query}"
        for port in (served.port, served.port + 1):
            with socket.create_connection(("127.0.0.1", port)) as raw:
                raw.sendall(b"\x16\x03\x01 nonsense\r\n\r\n")
        phone.request("/styles.css")
        assert "polygon" in phone.request(path, (EXAMPLES / "drawn-table.jpg").read_bytes())[1]
        assert len(served.stop()) == 1
    assert table.files() == before


def test_an_address_that_asks_too_fast_is_refused_and_others_are_not():
    allowance = guards.Allowance()
    granted = sum(allowance.spend("one") for _ in range(10 * guards.BURST))
    assert guards.BURST <= granted < 5 * guards.BURST
    assert allowance.spend("another")


def test_a_tap_is_never_late_and_a_held_lock_holds_up_only_the_writes(table):
    with Served() as served, ThreadPoolExecutor() as background:
        phone, client = served.phone(), served.client("table")
        buzz = phone.buzzer("bob")
        assert client.send("buzz", f"{buzz.query}&sent={time.time() + 9}")["code"] == "tap-too-late"
        assert "restarted" in client.send("buzz", f"{buzz.query}&sent=5")["error"]
        phone.buzz("alice")
        right = phone.aim("Right")
        with Store(table.home).lock():
            first = background.submit(client.send, "right", right.query, "id-1")
            assert "alice calls SET!" in served.client("board").request()[1]
            assert "No entries yet." in phone.tap("Log").text
            assert not first.done()
        assert first.result() == client.send("right", right.query, "id-1") == {}
        assert client.send("right", right.query, "id-2")["code"] == "table-moved-on"
        assert [each["entry"]["kind"] for each in served.stop()[1:]] == ["point"]


def test_the_terminal_names_the_kept_game_and_the_command_that_carries_on(table):
    table.ok("point", "alice")
    with Terminal(*"serve a b --host 127.0.0.1 --port 0 --clock 8".split()) as terminal:
        terminal.wait("Game 1 is kept")
        terminal.type("\x03")
        assert terminal.exit_code() == 0
    assert "setref serve --clock 8 --host 127.0.0.1 --port 0" in terminal.text


def test_links_outlive_a_restart_until_they_are_revoked(table, elsewhere):
    with Served() as first:
        error = elsewhere.refused("serve", "carol", "--host", "127.0.0.1", "--port", first.port)
        assert error["code"] == "port-in-use"
        assert f"Port {first.port}" in error["message"]
        first.stop()
    certificate = (table.home / "certificate").read_bytes()
    with Served() as second:
        paths = [
            {name: urlsplit(url).path for name, url in each.urls.items()}
            for each in (first, second)
        ]
    assert paths[0] == paths[1]
    assert len(set(paths[0].values())) == 4
    assert (table.home / "certificate").read_bytes() == certificate
    if os.name == "posix":
        modes = {(table.home / name).stat().st_mode & 0o777 for name in ("links", "certificate")}
        assert modes == {0o600}
    with Served("--new-links") as third:
        stranger = Client(f"http://127.0.0.1:{third.port}")
        assert {stranger.request(path)[0] for path in paths[0].values()} == {404}


def test_links_carry_the_named_address_and_files_come_in_ranges(table):
    with Served("--address", "Setref.test:9000") as served:
        assert served.urls["table"].startswith("http://setref.test:9000/")
        assert served.urls["camera"].startswith("https://setref.test:9001/")
    with Served("--address", "setref.test") as served:
        phone, host = served.client("table"), f"setref.test:{served.port}"
        assert phone.url.netloc == host
        assert phone.request("/tap/undo", "", Host=host, Origin=f"http://{host}")[0] == 200
        assert phone.request(Host="example.test")[0] == 403
        _status, whole, headers = phone.request("/link.js")
        for kind in ("img", "media", "manifest"):
            assert f"{kind}-src 'self'" in headers["Content-Security-Policy"]
        status, part, headers = phone.request("/link.js", Range="bytes=0-1")
        assert (status, part) == (206, whole[:2])
        assert headers["Content-Range"] == f"bytes 0-1/{len(whole.encode())}"


def test_every_form_of_a_range_is_answered(monkeypatch):
    monkeypatch.setattr(static, "contents", lambda: {"a.mp4": b"01234"})
    answers = {"1-2": (206, b"12"), "3-": (206, b"34"), "-2": (206, b"34"), "4-9": (206, b"4")}
    answers |= {"5-": (416, b""), "-0": (416, b""), "-": (200, b"01234"), "0-1,3-": (200, b"01234")}
    assert {it: static.response("a.mp4", f"bytes={it}")[::2] for it in answers} == answers
    assert static.response("a.mp4", "")[1]["Content-Type"] == "video/mp4"


@pytest.mark.parametrize("address", ["", "http://a.test/", "a b", "0.0.0.0", "1.2.3", "a.test:x"])
def test_an_address_is_a_name_or_a_number(setref, address):
    error = setref.refused("serve", "--host", "127.0.0.1", "--address", address)
    assert error["code"] == "bad-address"


@pytest.mark.parametrize("port", ["65536", "x"])
def test_a_port_is_a_number(setref, port):
    assert setref.refused("serve", "--host", "127.0.0.1", "--port", port)["code"] == "bad-number"
