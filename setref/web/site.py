"""A site: any pages, each found by the secret in its link. It needs no network."""

import time
from collections.abc import Callable
from typing import NamedTuple

from setref.errors import Notice, SetrefError, StorageError
from setref.referee.referee import Recorded, Referee
from setref.rules.game import Game
from setref.store.changes import Changes
from setref.store.claims import Claim, claim
from setref.table.table import Clock
from setref.tournaments.crosstable import Crosstable
from setref.web.index import Indexer
from setref.web.page import Page, Reply, Subject
from setref.web.secrets import Secrets, key_path, stored_secrets
from setref.web.taps import Then
from setref.web.wording import refusal_text

Tell = Callable[[Recorded | Game | Crosstable | SetrefError], None]
"""A function that is given each entry, game, step of a tournament and notice, for the terminal."""

CURRENT_TABLE = "table"
"""The name under which a server claims the table that follows the current game."""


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
        self.show_links: Callable[[], None] = lambda: None
        """It is called when the links have changed, to give out the new ones."""
        self.indexer = Indexer(referee.store.home)
        self._named: dict[tuple[str, ...], Page[Subject]] = {}
        self._claims: dict[str, Claim] = {}
        self._key_changes = Changes(lambda: [key_path(referee.store)])
        self._printed = self.url()

    @property
    def cards_are_stale(self) -> bool:
        """Whether the links have changed since the start, or since `note_cards_printed`."""
        return self.url() != self._printed

    def note_cards_printed(self) -> None:
        self._printed = self.url()

    def claim(self, name: str) -> None:
        """Become the only server of `CURRENT_TABLE`, or of a game or a tournament by its id."""
        if name not in self._claims:
            self._claims[name] = claim(self.referee.store.home, name, self.address.port)

    def release(self, name: str) -> None:
        self._claims.pop(name, None)

    def move(self, hosts: list[str]) -> None:
        """Follow the computer to other addresses."""
        before, self.address = self.address, self.address._replace(hosts=hosts)
        if hosts[0] != before.hosts[0]:
            self.tell(Notice("address-changed", host=hosts[0]))
            self.show_links()

    def add(self, page: Page[Subject], *name: str) -> None:
        """Serve a page under the link that its name gives. The same name gives the same link."""
        page.secret = self.secrets.of(*name)
        self.pages[page.secret] = self._named[name] = page

    def url(self, *name: str, secure: bool = False, host: str | None = None) -> str:
        return self.address.url(self.secrets.of(*name), secure, host)

    def poll(self) -> None:
        self._follow_key()
        for subject in list(self.subjects):  # The home page may add a tournament meanwhile.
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

    def _follow_key(self) -> None:
        """Move every page to its new link, if another process has revoked the old ones."""
        try:
            secrets = self._key_changes.since_last_look() and stored_secrets(self.referee.store)
        except StorageError as error:
            self.tell(error)
            return
        if isinstance(secrets, Secrets) and secrets != self.secrets:
            self.secrets, self.pages = secrets, {}
            for name, page in list(self._named.items()):
                self.add(page, *name)
            self.tell(Notice("links-changed"))
            self.show_links()


def refused(error: SetrefError) -> Reply:
    return {"code": error.code, "error": refusal_text(error)}
