"""A site: any pages, each found by the secret in its link. It needs no network."""

import time
from collections.abc import Callable
from typing import NamedTuple

from setref.errors import SetrefError
from setref.referee.referee import Recorded, Referee
from setref.rules.game import Game
from setref.table.table import Clock
from setref.tournaments.crosstable import Crosstable
from setref.web.page import Page, Reply, Subject
from setref.web.secrets import Secrets
from setref.web.taps import Then
from setref.web.wording import refusal_text

Tell = Callable[[Recorded | Game | Crosstable | SetrefError], None]
"""A function that is given each entry, game, step of a tournament and notice, for the terminal."""


class Address(NamedTuple):
    """Where phones find the site."""

    hosts: list[str]
    """The computer's addresses, the likeliest first."""
    port: int
    secure: bool = False
    """Whether the next port serves HTTPS, which a phone's camera needs."""
    forwarded_port: int | None = None
    """The port that phones use with the first host, if that is not the one that is listened on."""

    def url(self, secret: str, secure: bool = False, host: str | None = None) -> str:
        host = host or self.hosts[0]
        port = (self.forwarded_port if host == self.hosts[0] else None) or self.port
        host = f"[{host}]" if ":" in host else host
        origin = f"https://{host}:{port + 1}" if secure else f"http://{host}:{port}"
        return f"{origin}/{secret}"


class Site:
    """The pages of one server, and what they all share. Only one thread may use it at a time."""

    def __init__(
        self,
        referee: Referee,
        secrets: Secrets,
        address: Address,
        call_seconds: int,
        tell: Tell,
        clock: Clock = time.time,
        steady_clock: Clock = time.monotonic,
    ) -> None:
        self.referee, self.secrets, self.address = referee, secrets, address
        self.call_seconds, self.tell, self.clock = call_seconds, tell, clock
        self.steady_clock = steady_clock
        """A clock that nobody can set, which shows when the other one has been."""
        self.pages: dict[str, Page[Subject]] = {}
        """The pages by their secrets."""
        self.subjects: list[Subject] = []
        """The tables and tournaments that are kept up to date between taps."""

    def add(self, page: Page[Subject], *name: str) -> None:
        """Serve a page under the link that its name gives. The same name gives the same link."""
        self.pages[self.secrets.of(*name)] = page

    def url(self, *name: str, secure: bool = False, host: str | None = None) -> str:
        return self.address.url(self.secrets.of(*name), secure, host)

    def poll(self) -> None:
        for subject in self.subjects:
            subject.poll()
        for notice in self.referee.notices():  # They may name players of other games.
            self.tell(notice)

    def answer(self, page: Page[Subject], request: Then) -> Reply:
        """Carry out a tap on what the store holds now, and return the reply or the refusal."""
        page.subject.poll()
        try:
            return page.answer(request)
        except SetrefError as error:
            return refused(error)
        finally:
            page.subject.poll()


def refused(error: SetrefError) -> Reply:
    return {"code": error.code, "error": refusal_text(error)}
