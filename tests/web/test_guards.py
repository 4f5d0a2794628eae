"""Who gets in, how much they may send, and what outlives a restart."""

import os
import socket
import time
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import pytest

from setref.web import guards
from tests.command import EXAMPLES, SET
from tests.web.served import Client, Served


def test_a_link_grants_only_its_own_page(table):
    with Served() as served:
        phone, board, camera = map(served.client, ("table", "board", "camera"))
        stranger = Client(f"http://127.0.0.1:{served.port}")
        for path in ("/", "/app.css", "/events", phone.url.path[:-1], "/../games/1.json"):
            assert stranger.request(path)[:2] == (404, "404 Not Found\n")
        for path in ("/../links", "/%2e%2e/server.py", "/static/app.css"):
            assert phone.request(path)[0] == 404
        assert phone.request(Host="example.test")[0] == 403
        assert phone.request("/tap/undo", "", Origin="http://example.test")[0] == 403
        assert "default-src 'none'" in phone.request()[2]["Content-Security-Policy"]

        for page in (board, camera):
            assert page.tap("call", 0)["code"] == "not-for-this-page"
            assert phone.url.path not in page.request()[1] + page.text()
        for name in ("forget", "delete", "export"):
            assert phone.tap(name, "alice")["code"] == "not-for-this-page"
        assert board.request("/upload/hint", b"x")[0] == 413
        assert [each["entry"] for each in served.stop()] == [None]


def test_bad_requests_are_refused_in_silence_and_nothing_is_stored(table):
    with Served() as served:
        phone, before = served.client("table"), table.files()
        too_much = {"Content-Length": str(guards.MOST_FORM_BYTES + 1)}
        assert phone.request("/tap/undo", b"", **too_much)[0] == 413
        assert phone.request("/tap/call", b"\xff=%ff&&")[0] == 409
        for value in ("2", "-1", "", "1e9", "9" * 5000):
            assert "error" in phone.tap("call", value)
        assert "picture" in phone.request("/upload/hint", b"no photo")[1]
        photo = (EXAMPLES / "drawn-table.jpg").read_bytes()
        assert "polygon" in phone.request("/upload/hint", photo)[1]

        head = f"POST {phone.url.path}/upload/hint HTTP/1.1\r\nHost: localhost\r\n"
        dropped = f"{head}Content-Length: 9999\r\n\r\nhalf".encode()
        for port in (served.port, served.port + 1):
            for data in (b"\x16\x03\x01 nonsense\r\n\r\n", *[dropped] * (guards.MOST_UPLOADS + 1)):
                with socket.create_connection(("127.0.0.1", port)) as raw:
                    raw.sendall(data)
                phone.request("/app.css")
        assert phone.request("/upload/hint", photo)[0] == 200
        assert len(served.stop()) == 1
    assert table.files() == before


def test_an_address_that_asks_too_fast_is_refused_and_others_are_not():
    allowance = guards.Allowance()
    granted = sum(allowance.spend("one") for _ in range(10 * guards.BURST))
    assert guards.BURST <= granted < 5 * guards.BURST
    assert allowance.spend("another")


def test_uploads_past_the_limit_are_refused_at_once(table):
    with Served() as served, ExitStack() as stack:
        phone = served.client("table")
        for _ in range(guards.MOST_UPLOADS):
            slow = stack.enter_context(closing(phone.connection()))
            slow.request("POST", f"{phone.url.path}/upload/hint", headers={"Content-Length": "9"})
        phone.request("/app.css")
        assert phone.request("/upload/hint", b"")[0] == 503
        assert phone.tap("call", 0) == {"dialog": None}


def test_a_tap_counts_once_and_never_late(table):
    with Served() as served:
        phone = served.client("table")
        quiet = phone.state()["seen"]
        assert phone.tap("call", 1, sent=time.time() - 10)["code"] == "tap-too-late"
        phone.tap("call", 0, seen=quiet)
        phone.tap("call", 1, seen=quiet)
        called = phone.state()["seen"]
        replies = [phone.tap(name, seen=called) for name in ("right", "right", "wrong")]
        assert [each.get("code") for each in replies] == [None, *["table-moved-on"] * 2]
        assert table.scores() == {"alice": 1, "bob": 0}

        table.ok("claim", "bob", *SET)
        assert phone.tap("undo", seen=called)["code"] == "table-moved-on"
        both = phone.state()["seen"]
        phone.tap("undo", seen=both)
        phone.tap("undo", seen=both)
        kinds = [each["entry"]["kind"] for each in served.stop()[1:]]
    assert kinds == ["point", "claim", "undo"]
    assert table.scores() == {"alice": 1, "bob": 0}


def test_links_outlive_a_restart_until_they_are_revoked(table, tmp_path):
    with Served() as first:
        error = table.refused("serve", "carol", "--host", "127.0.0.1", "--port", first.port)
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
    assert len(set(paths[0].values())) == 3
    assert (table.home / "certificate").read_bytes() == certificate
    if os.name == "posix":
        modes = {(table.home / name).stat().st_mode & 0o777 for name in ("links", "certificate")}
        assert modes == {0o600}
    with Served("--new-links") as third:
        stranger = Client(f"http://127.0.0.1:{third.port}")
        assert {stranger.request(path)[0] for path in paths[0].values()} == {404}


@pytest.mark.parametrize("port", ["65536", "x"])
def test_a_port_is_a_number(setref, port):
    assert setref.refused("serve", "--host", "127.0.0.1", "--port", port)["code"] == "bad-number"
