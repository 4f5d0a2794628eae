"""A server lasts the evening: it stays awake, is the only one, and no link shuts another out."""

import json
import sys
import threading
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial

import pytest
import wakepy

from setref.web.http import guards
from setref.web.http.awake import awake
from setref.web.http.shares import Shares
from tests.command import EXAMPLES
from tests.web.served import Client, Served

HERE = ("--host", "127.0.0.1", "--port", 0)
CRAMPED = (
    "from setref.web.http import guards; guards.most_connections = lambda: 20;"
    "guards.REQUESTS_A_SECOND, guards.BURST = 1, 100;"
    "from setref.__main__ import main; main()"
)


@pytest.mark.parametrize("fails", [False, True])
def test_the_laptop_is_kept_awake_if_it_can_be(monkeypatch, capfd, fails):
    steps, asked = [], threading.Event()

    @contextmanager
    def running(on_fail):
        steps.append(on_fail)
        asked.set()
        if fails:
            raise RuntimeError
        yield
        steps.append("released")

    monkeypatch.setattr(wakepy.keep, "running", running)
    monkeypatch.setattr(threading, "excepthook", steps.append)
    with awake():
        assert asked.wait(30)
        assert steps == ["pass"]
    assert steps == ["pass"] + ["released"] * (not fails)
    assert capfd.readouterr() == ("", "")


def test_whoever_holds_the_most_loses_the_oldest_that_can_go():
    shares, dropped = Shares(10), []

    def take(thing, size):
        shares.take(thing, thing[0], partial(dropped.append, thing), size)

    take("a1", 2)
    take("b1", 4)
    shares.pin("b1")
    take("b2", 2)
    take("b3", 2)
    take("c1", 2)
    take("b4", 4)
    shares.release("b1")
    take("a2", 6)
    assert dropped == ["b2", "b3", "b4"]


def test_windows_stays_below_the_sockets_that_it_can_wait_for(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert guards.most_connections() < 500


def test_one_table_cannot_shut_out_the_host_or_the_photos_of_another(setref):
    setref.ok("tournament", "start", "cup", *"abcdefgh")
    program = [sys.executable, "-c", CRAMPED]
    with Served("--tournament", "cup", program=program) as served, ExitStack() as stack:
        greedy, host = served.client(1), served.client("host")
        path = f"/upload/photo_of_table?{served.phone(2).aim('Is there a SET?').query}"
        watching = stack.enter_context(closing(host.events()))
        next(watching)
        streams = [stack.enter_context(closing(greedy.events())) for _ in range(30)]
        for each in streams:
            next(each)
        list(streams[0])
        for _ in range(6):
            stalled = stack.enter_context(closing(greedy.connection()))
            stalled.request("POST", greedy.url.path + path, headers={"Content-Length": "50000000"})
        assert any(greedy.request("/nothing")[0] == 429 for _ in range(200))
        status, _text, headers = host.request()
        assert (status, headers["Connection"]) == (200, "close")
        photo = (EXAMPLES / "drawn-table.jpg").read_bytes()
        assert "polygon" in served.client(2).request(path, photo)[1]
        served.phone(2).tap("Send the piles").aim("Send", score=[9, 7, 5, 3]).send()
        assert any("regions" in it for it in watching)
        assert setref.refused("serve", "--tournament", "cup", *HERE)["code"] == "already-served"
        assert "bug" not in str(served.stop())


def test_a_second_server_is_refused_but_can_revoke_the_links(table):
    with Served() as served:
        old, before = served.client("table"), table.files()
        for words in (["carol", "dave"], ["--game", 1]):
            error = table.refused("serve", *words, *HERE)
            assert error["code"] == "already-served"
            assert f"port {served.port}, as process {served.process.pid}" in error["message"]
            assert old.url.path[1:] not in str(error)
        assert table.files() == before

        buzz = served.phone().buzzer("bob").query.encode()
        with closing(old.events()) as events, closing(old.connection()) as slow:
            slow.request("POST", f"{old.url.path}/tap/buzz", headers={"Content-Length": len(buzz)})
            next(events)
            answer = table.json(
                "serve", "--new-links", "--host", "127.0.0.1", "--port", served.port
            )
            assert answer["notices"][0]["code"] == "links-revoked"
            with suppress(ConnectionError):
                assert not any("regions" in it for it in events)
            slow.send(buzz)
            assert slow.getresponse().status == 404
        assert old.request()[0] == 404
        lines = map(json.loads, served.process.stdout)
        assert next(it for it in lines if "notices" in it)["notices"][0]["code"] == "links-changed"
        status, page, _headers = Client(next(lines)["table"]).request()
        assert (status, "bob calls SET!" in page) == (200, False)

        table.ok("point", "alice")
        table.ok("new", "carol", "dave")
        next(it for it in lines if "carol" in str(it))
        with Served("--game", 1):
            table.ok("resume", 1)
            assert next(it for it in lines if "already-served" in str(it))
            table.ok("resume", 2)
            served.process.kill()
            served.process.wait()
            with Served() as again:
                assert "carol" in again.client("table").request()[1]
