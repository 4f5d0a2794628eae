"""Pages with no server and no browser: a site in this process, and phones that read its HTML."""

import re
from base64 import b64decode
from html.parser import HTMLParser
from typing import NamedTuple
from urllib.parse import urlencode

from setref.errors import SetrefError
from setref.referee.referee import Referee
from setref.store.folder import Store
from setref.tournaments.register import Tournaments
from setref.web.home.page import add_home
from setref.web.secrets import Secrets
from setref.web.site import Address, Site, refused
from setref.web.table.camera import PhoneCamera
from setref.web.table.pages import add_table
from setref.web.taps import Then, form_of
from setref.web.tournament.pages import add_tournament
from tests.played import Camera, Clock

FOR_TYPISTS = r"(?<![\w-])--\w|\bpip\b|`|\b[123][rgp][osd][fte]\b"
"""No page may show an option, a command or a card's code."""


class Screen(HTMLParser):
    """The text of some HTML, its controls by their labels, and its inputs."""

    def __init__(self, html):
        super().__init__()
        self.html, self.pieces, self.controls, self.inputs = html, [], [], []
        self._control = self._select = None
        self.feed(html)
        self.text = " ".join(" ".join(self.pieces).split())
        assert not re.search(FOR_TYPISTS, re.sub(r"https?://\S+", "", self.text)), self.text

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if "data-tap" in attributes:
            self.controls.append(attributes | {"label": ""})
            self._control = self.controls[-1] if tag == "button" else None
        elif tag == "input":
            self.inputs.append(attributes)
        elif tag == "select":
            self.inputs.append(attributes)
            self._select = attributes
        elif tag == "option" and ("selected" in attributes or "value" not in self._select):
            self._select["value"] = attributes.get("value")

    def handle_endtag(self, tag):
        self._control = None if tag == "button" else self._control

    def handle_data(self, data):
        self.pieces.append(data)
        if self._control:
            self._control["label"] = " ".join(f"{self._control['label']} {data}".split())

    def control(self, label, nth=0):
        """Find an enabled control by its whole label, or else by the first words of that."""
        enabled = [it for it in self.controls if "disabled" not in it]
        found = [it for it in enabled if it["label"] == label]
        found = found or [it for it in enabled if it["label"].startswith(f"{label} ")]
        assert found, f"No {label} among {[it['label'] for it in enabled]}"
        return found[nth]

    @property
    def picture(self):
        return b64decode(re.search(r'base64,([^"]+)', self.html)[1]).decode()

    @property
    def form(self):
        form = {}
        for each in self.inputs:
            if each.get("type") not in ("radio", "checkbox") or "checked" in each:
                form.setdefault(each["name"], []).append(each.get("value", "on") or "")
        return form


class Touch(NamedTuple):
    """A tap as it leaves a phone. It can be held up, or sent twice."""

    phone: "Phone"
    tap: str
    query: str

    def send(self):
        """Return the reply."""
        return self.phone.link.send(self.tap, self.query)


class Phone:
    """An open page. `link` gives it regions and takes its taps, as the server's scripts would."""

    def __init__(self, link):
        self.link, self.dialog, self.error, self._again = link, None, None, None

    @property
    def page(self):
        is_home = getattr(self.link, "name", None) == ("home",)  # Its doors are in no region.
        return Screen(self.link.html() if is_home else " ".join(self.link.regions().values()))

    @property
    def screen(self):
        """The dialog, drawn again, unless that closes it; or else the page."""
        if self.dialog:
            self._show(self.link.send(*self._again.split("?")), closes=True)
        return self.dialog or self.page

    @property
    def text(self):
        return self.screen.text

    def offers(self, label):
        return any(it["label"].startswith(label) for it in self.screen.controls)

    def aim(self, label, nth=0, /, **typed):
        """Return the touch of a control as it is now, with these inputs typed in the dialog."""
        screen = self.screen
        control = screen.control(label, nth)
        form = (screen.form if self.dialog else {}) | typed | form_of(control["data-fields"])
        query = urlencode(form | {"sent": self.link.now()}, doseq=True)
        return Touch(self, control["data-tap"], query)

    def tap(self, *labels, **typed):
        """Tap each control in turn. Every tap must be taken."""
        for label in labels:
            assert not self.finish(self.aim(label, **typed if label is labels[-1] else {}))
        return self

    def finish(self, touch):
        """Send a touch and show its reply. Return the code of its refusal, if any."""
        return self._show(touch.send())

    def refused(self, label, **typed):
        """Tap a control that must be refused, and return the message."""
        assert self.finish(self.aim(label, **typed))
        return self.error

    def buzz(self, player):
        return self.finish(self.buzzer(player))

    def buzzer(self, player):
        buzzers = [it for it in self.page.controls if it["data-tap"] == "buzz"]
        (own,) = (it for it in buzzers if form_of(it["data-fields"])["player"] == [player])
        return Touch(self, "buzz", f"{own['data-fields']}&sent={self.link.now()}")

    def photo(self, label, content):
        control = self.screen.control(label)
        self.dialog = None
        reply = self.link.upload(control["data-tap"], control["data-fields"], content)
        self._show(reply)
        return reply

    def type(self, **typed):
        """Type in the boxes that have the dialog drawn again."""
        name, query = self._again.split("?")
        self._show(self.link.send(name, urlencode(form_of(query) | typed, doseq=True)))

    def close(self):
        self.dialog = None

    def _show(self, reply, closes=False):
        self.error = reply.get("error")
        if self.error:
            Screen(self.error)
        if "go" in reply:
            self.link = self.link.at(reply["go"])
        if closes or not self.error:
            self.dialog = Screen(reply["dialog"]) if "dialog" in reply else None
            self._again = reply.get("again")
        return reply.get("code")


def picked(codes):
    """Return the inputs of the pickers for these cards."""
    attributes = ("number", "color", "shape", "shading")
    return {
        f"{name}{place}": letter
        for place, code in enumerate(codes.split())
        for name, letter in zip(attributes, code, strict=True)
    }


class Server:
    """The current game's pages and any tournament's, with a clock and a camera to be played."""

    def __init__(self, setref, camera=False, tournament=None):
        self.setref, self.clock, self.told = setref, Clock(), []
        self.camera = Camera(self.clock) if camera else PhoneCamera()
        self._tournament = tournament
        self.restart()

    def restart(self):
        referee = Referee()
        referee.store = Store(self.setref.home)
        referee.store.waits_for_lock = False
        address = Address(["laptop.test"], 8381, secure=True)
        self.site = Site(
            referee, Secrets(b"key"), address, 5, self.told.append, self.clock, self.clock.steady
        )
        self.table = add_table(self.site, referee.find(), self.camera)
        self.home = add_home(self.table)
        if self._tournament:
            crosstable = Tournaments(referee.store).find(self._tournament)
            self.tournament = add_tournament(self.site, crosstable)

    def phone(self, *name):
        return Phone(SiteLink(self, *name or ["table"]))

    def tournament_phone(self, name):
        name = f"table {name}" if isinstance(name, int) else name
        return Phone(SiteLink(self, self.tournament.id, name))

    def wait(self, seconds):
        self.site.poll()
        self.clock.now += seconds
        self.site.poll()

    def sees(self, codes, after=2):
        self.wait(after)
        self.camera.take(codes)
        self.site.poll()

    def sees_back(self, codes):
        self.camera.put_back(codes)
        self.site.poll()

    @property
    def entries(self):
        """The entries that stand in the current game, each as words."""
        rows = (it for it in self.setref.json("log")["entries"] if not it["void"])
        return [" ".join(filter(None, (it["kind"], it.get("player")))) for it in rows]


class SiteLink:
    def __init__(self, server, *name):
        self.server, self.name = server, name

    @property
    def page(self):
        site = self.server.site
        return site.pages[site.secrets.of(*self.name)]

    def now(self):
        return self.server.clock()

    def regions(self):
        self.server.site.indexer.refresh()
        self.server.site.poll()
        return self.page.regions()

    def html(self):
        self.regions()
        return self.page.html()

    def at(self, path):
        """Return the link that a reply has sent the phone to."""
        site = self.server.site
        (name,) = (name for name, it in site._named.items() if f"/{it.secret}" == path)
        return SiteLink(self.server, *name)

    def document(self, name, query=""):
        made = self.page.document(name, form_of(query))
        return "".join(made.pieces)

    def send(self, tap, query):
        self.server.clock.now += 0.001
        self.server.site.indexer.refresh()
        return self.server.site.answer(self.page, Then(tap, form_of(query)))

    def upload(self, tap, query, content):
        try:
            request = self.page.taps[tap].run(self.page.subject, form_of(query), content)
        except SetrefError as error:
            return refused(error)
        return self.server.site.answer(self.page, request)
