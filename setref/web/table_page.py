"""The table's page: the buzzers, the ruling, and all that a referee can do."""

from collections.abc import Callable, Mapping
from enum import IntEnum
from typing import Any

from setref import limits
from setref.errors import ImpossibleError, UnreadableError
from setref.notation.values import read_number
from setref.rules.cards import DECKS, Card
from setref.rules.events import Adjust, Call, Claim, Redo, Rename, Undo
from setref.rules.house import Penalty, Rules
from setref.rules.modes import MODES
from setref.rules.modes.base import Verdict
from setref.ui.page.render import entry_fields
from setref.web import hints
from setref.web.game_page import GamePage
from setref.web.live_table import LiveTable
from setref.web.pages import Dialog, Form, Tap
from setref.web.photo_desk import MOST_PHOTO_BYTES, PhotoDesk
from setref.web.practice_desk import PracticeDesk


class Since(IntEnum):
    """How much of what the page showed must still hold, for a tap on it to count."""

    ANYTHING = 0
    GAME = 1
    ENTRY = 2
    CALL = 3


class TablePage(GamePage):
    template = "table_page.html"
    most_upload_bytes = MOST_PHOTO_BYTES

    def __init__(self, live: LiveTable, photos: PhotoDesk, links: Mapping[str, str]) -> None:
        """`links` are those of the other pages, whose codes it shows."""
        super().__init__(live)
        self.photos, self.links = photos, links
        self.taps: dict[str, tuple[Since, Tap]] = {
            "call": (Since.ENTRY, lambda form: live.call(self._player(form))),
            "right": (Since.CALL, lambda _form: live.run("point", player=self._caller())),
            "wrong": (Since.CALL, lambda _form: live.run("miss", player=self._caller())),
            "let-go": (Since.CALL, lambda _form: live.playing.let_go()),
            "confirm": (Since.CALL, self._confirm),
            "drop": (Since.CALL, self._drop),
            "pick": (Since.CALL, self._pick),
            "claim": (Since.ENTRY, self._claim),
            "no-set": (Since.ENTRY, self._command("no-set")),
            "undo": (Since.ENTRY, self._command("undo")),
            "redo": (Since.ENTRY, self._command("redo")),
            "end": (Since.ENTRY, self._command("end")),
            "hint": (Since.ANYTHING, lambda form: hints.asked(live, form, photos.available)),
            "practice": (Since.ANYTHING, PracticeDesk().tap),
            "menu": (Since.ANYTHING, lambda _form: self._dialog("menu")),
            "codes": (Since.ANYTHING, lambda _form: self._dialog("codes")),
            "log": (Since.GAME, lambda _form: self._log()),
            "entry": (Since.GAME, self._entry),
            "fix": (Since.GAME, self._fix),
            "void": (Since.GAME, lambda form: live.run("void", entry=form.text("entry"))),
            "seats": (Since.GAME, lambda _form: self._dialog("seats")),
            "join": (Since.ENTRY, lambda form: live.run("join", player=form.text("name"))),
            "leave": (Since.ENTRY, lambda form: live.run("leave", player=self._player(form))),
            "adjust": (Since.ENTRY, self._adjust),
            "rematch": (Since.ENTRY, self._command("rematch")),
            "setup": (Since.ANYTHING, self._setup),
            "new": (Since.GAME, self._new),
        }

    def seen(self) -> str:
        return self.live.moment

    def tap(self, name: str, form: Form) -> Dialog | None:
        """A tap that is sent twice, or by two phones, finds the table changed the second time."""
        if name not in self.taps:
            raise UnreadableError("not-for-this-page")
        since, act = self.taps[name]
        self.check(form, since)
        return act(form)

    async def upload(self, name: str, form: Form, content: bytes) -> Dialog | None:
        """Only a sure SET is recorded from a photo. Anything else is shown, to be confirmed."""
        if name not in ("hint", "claim"):
            raise UnreadableError("not-for-this-page")
        sighting = await self.photos.read(content)
        if name == "hint":
            return hints.of_photo(self.live, sighting)
        self.check(form, Since.CALL)
        state, cards = self.live.playing.game.state, tuple(it.card for it in sighting.cards)
        if len(cards) != state.rules.mode.size:
            raise UnreadableError("card-count", found=len(cards), needed=state.rules.mode.size)
        verdict = state.rules.mode.verdict(cards, state.last)
        if not (sighting.sure and verdict.valid):
            unsure = [n for n, each in enumerate(sighting.cards) if not each.sure]
            return self._picker(cards, verdict=verdict, unsure=unsure)
        self.live.run("claim", player=self._caller(), cards=cards)
        return None

    @property
    def offer(self) -> dict[str, Any] | None:
        """The first take that waits, as it would be judged if its reading is right."""
        table = self.live.playing
        if not (table.offers and (first := table.offers.first)):
            return None
        claim, state = table.offers.claim, table.game.state
        verdict = state.rules.mode.verdict(claim, state.last) if claim else Verdict(valid=False)
        return {
            "cards": claim or first.cards,
            "unsure": first.unsure,
            "verdict": verdict,
            "player": table.claimant,
            "more": len(table.offers.queue) - 1,
        }

    def check(self, form: Form, since: Since) -> None:
        self.live.poll()
        if form.text("seen").split(".")[:since] != self.live.moment.split(".")[:since]:
            raise ImpossibleError("table-moved-on")

    def _dialog(self, macro: str, **fields: object) -> Dialog:
        return Dialog("table_dialogs.html", macro, {"page": self, **fields})

    def _command(self, name: str) -> Callable[[Form], None]:
        return lambda _form: self.live.run(name)

    def _player(self, form: Form, field: str = "value") -> str:
        return self._seated(form.text(field))

    def _seated(self, seat: str) -> str:
        names = self.live.playing.game.state.names
        return names[read_number(seat, 0, len(names) - 1)]

    def _caller(self) -> str:
        if not self.caller:
            raise ImpossibleError("table-moved-on")
        return self.caller

    def _pick(self, _form: Form) -> Dialog:
        """It starts from the take that waits, if there is one."""
        offer = self.offer or {"cards": (), "unsure": ()}
        unsure = [n for n, card in enumerate(offer["cards"]) if card in offer["unsure"]]
        return self._picker(offer["cards"], unsure=unsure)

    def _confirm(self, _form: Form) -> None:
        table, player = self.live.playing, self._caller()
        table.check()
        table.accept(player)

    def _drop(self, _form: Form) -> None:
        self.live.playing.drop()
        self.live.playing.let_go()

    def _picker(self, cards: tuple[Card, ...], **fields: object) -> Dialog:
        seat = self.live.playing.game.state.names.index(self._caller())
        return self._dialog("pick", seat=seat, cards=cards, **fields)

    def _claim(self, form: Form) -> None:
        """Cards that were picked stand for the offer, however little they are like it."""
        table = self.live.playing
        offers, offer = table.offers, table.claimant and table.offers and table.offers.first
        cards = form.picked(table.game.state.rules.mode.size)
        self.live.run("claim", player=self._player(form, "seat"), cards=cards)
        if offer and offers and offers.first is offer:
            table.drop()

    def _log(self) -> Dialog:
        rulings = reversed(self.live.playing.game.rulings)
        stay = Undo | Redo | Rename
        rows = [(entry_fields(it), not (it.void or isinstance(it.event, stay))) for it in rulings]
        return self._dialog("log", rows=rows)

    def _entry(self, form: Form) -> Dialog:
        game = self.live.playing.game
        ruling = game.ruling(form.number("value", 1, limits.ENTRIES))
        event = ruling.event
        return self._dialog(
            "correct",
            entry=entry_fields(ruling),
            player=event.player if isinstance(event, Call | Adjust) else None,
            cards=(event.cards if isinstance(event, Claim) else ())
            if isinstance(event, Call)
            else None,
        )

    def _fix(self, form: Form) -> None:
        """Its value says what is mended: the cards, that it was a SET, or whose it was."""
        what, size = form.text("value"), self.live.playing.game.state.rules.mode.size
        self.live.run(
            "fix",
            entry=form.text("entry"),
            cards=form.picked(size) if what == "cards" else (),
            point=what == "point",
            player=None if what in ("cards", "point") else self._player(form),
        )

    def _adjust(self, form: Form) -> Dialog:
        seat, _space, points = form.text("value").partition(" ")
        self.live.run("adjust", player=self._seated(seat), points=points)
        return self._dialog("seats")

    def _setup(self, _form: Form) -> Dialog:
        state = self.game.state if self.game else None
        return self._dialog(
            "setup",
            names=state.present if state else [],
            rules=state.rules if state else Rules(),
            choices={"deck": DECKS, "mode": MODES, "penalty": list(Penalty)},
        )

    def _new(self, form: Form) -> None:
        names = dict(enumerate(name.strip() for name in form.all("player")))
        starts = zip(names.values(), form.all("head_start"), strict=False)
        if not any(names.values()):
            raise UnreadableError("nobody-named")
        self.live.run(
            "new",
            players=[name for name in names.values() if name],
            **{key: form.text(key) or None for key in ("deck", "mode", "penalty", "first_to")},
            floor=bool(form.text("floor")),
            head_start=[f"{name}={points}" for name, points in starts if name and points],
            no_penalty=[it for n, it in names.items() if it and str(n) in form.all("no_penalty")],
        )
