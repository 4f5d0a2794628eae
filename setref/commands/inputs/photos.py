"""Reads a command's cards from a picture. The image libraries are loaded only when needed."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from setref.commands.arguments import CardSource, Picked, has_picture_ending
from setref.errors import SetrefError, UnreadableError
from setref.notation.cards.reader import read_cards
from setref.notation.paths import typed_path
from setref.notation.places import check_places
from setref.referee.referee import Referee
from setref.rules.cards import Card, Deck
from setref.rules.state import State

if TYPE_CHECKING:
    from setref.vision.sighting import Sighting


@contextmanager
def camera_extra() -> Iterator[None]:
    """Turn a failed import of the image libraries into an error that says how to install them."""
    try:
        yield
    except ImportError as error:
        raise UnreadableError("no-camera-extra") from error


def sighting_in(path: Path) -> "Sighting":
    """Return what a picture shows. The last picture is read again only if its file changed."""
    with suppress(OSError):
        status = path.stat()
        return _cached_sighting(path, (status.st_ino, status.st_size, status.st_mtime_ns))
    return _cached_sighting(path, None)


def read_ahead(source: CardSource | None) -> None:
    """Read a picture into the cache before the game is locked. Any error is raised later."""
    if isinstance(source, Path | Picked):
        with suppress(SetrefError):
            sighting_in(source.picture if isinstance(source, Picked) else source)


@lru_cache(maxsize=1)
def _cached_sighting(path: Path, _version: object) -> "Sighting":
    """Read a picture. This is cached, since the console reads its line again at every key."""
    with camera_extra():
        from setref.vision.photo.reader import see_file

        return see_file(path)


def cards_of(source: CardSource, deck: Deck, needed: int | None = None) -> tuple[Card, ...]:
    """Return the cards that words, a picture or a camera give.

    `needed` is how many the command takes. Only with it can numbers pick cards from a picture.
    """
    if isinstance(source, str):
        if any(map(has_picture_ending, source.split())):
            raise UnreadableError("picture-among-words")
        return read_cards(source, deck)
    if isinstance(source, tuple):
        return source
    if isinstance(source, Path):
        return sure_cards(sighting_in(source), needed)
    if needed is None:
        raise UnreadableError("places-unused")
    if len(source.places) != needed:
        raise UnreadableError("card-count", found=len(source.places), needed=needed)
    return sure_cards(sighting_in(source.picture), needed, source.places)


def sure_cards(
    sighting: "Sighting", needed: int | None = None, picked: tuple[int, ...] = ()
) -> tuple[Card, ...]:
    """Return the picked cards of a picture, or all of them. Raise if any is in doubt.

    The error carries the cards in its field `as_read`, so that the user can correct them.
    """
    seen = dict(enumerate(sighting.cards, start=1))
    if not seen:
        raise UnreadableError("no-cards-seen")
    check_places(picked, len(seen), sighting=sighting)
    places = picked or tuple(seen)
    cards = tuple(seen[n].card for n in places)
    about = {"sighting": sighting, "as_read": cards}
    times = Counter(each.card for each in seen.values())
    if twice := [n for n, each in seen.items() if each.card in cards and times[each.card] > 1]:
        raise UnreadableError("seen-twice", places=twice, **about)
    if unsure := [n for n in places if not seen[n].sure]:
        raise UnreadableError("unsure-card", places=unsure, **about)
    if needed and len(cards) != needed:
        found = len(cards)
        raise UnreadableError(
            "card-count", found=found, needed=needed, pick=found > needed, **about
        )
    if sighting.unread and not picked:
        raise UnreadableError("unread-card", **about)
    return cards


def compare(referee: Referee, state: State | None, cards: Sequence[Card], due: int | None) -> None:
    """Warn where a picture disagrees with the game, whose table should have `due` cards."""
    if state is None or state.ending:
        return
    lying = [card for card in cards if card not in state.links]
    if due is not None and len(lying) != due:
        referee.warn("count-differs", seen=len(lying), due=due)
    for card in lying:
        if card in state.taken:
            referee.warn("card-in-pile", card=card, **state.taken[card]._asdict())


def write_marked(
    referee: Referee, source: CardSource, file: str, labels: Mapping[int, str]
) -> dict[str, str]:
    """Write a copy of the picture with some cards outlined and labelled.

    The keys of `labels` are the cards' places, counted from 1. Return the fields to add to the
    answer's JSON.
    """
    target = typed_path(file)
    if not isinstance(source, Path):
        raise UnreadableError("mark-needs-picture")
    if target.exists() and target.samefile(source):
        raise UnreadableError("mark-over-picture", path=file)
    from setref.referee.archive.backups import OldFile
    from setref.vision.photo.annotate import Outline, marked
    from setref.vision.photo.decode import open_picture

    old, sighting = OldFile(referee.store, target), sighting_in(source)
    places = enumerate(sighting.cards, start=1)
    marks = [Outline(seen.corners, labels[n], seen.sure) for n, seen in places if n in labels]
    marks += [Outline(corners, "?", sure=False) for corners in sighting.unread]
    return old.replace([marked(open_picture(source), marks, target.suffix)])
