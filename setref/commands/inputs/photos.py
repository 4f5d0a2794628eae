"""A picture where cards are due. The image libraries are loaded only once one is read."""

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
    """Around the import of anything that needs the image libraries."""
    try:
        yield
    except ImportError as error:
        raise UnreadableError("no-camera-extra") from error


def sighting_in(path: Path) -> "Sighting":
    with suppress(OSError):
        status = path.stat()
        return _seen(path, (status.st_ino, status.st_size, status.st_mtime_ns))
    return _seen(path, None)


def read_ahead(source: CardSource | None) -> None:
    """Read a picture before the lock is taken. What is wrong with it is told in its turn."""
    if isinstance(source, Path | Picked):
        with suppress(SetrefError):
            sighting_in(source.picture if isinstance(source, Picked) else source)


@lru_cache(maxsize=1)
def _seen(path: Path, _version: object) -> "Sighting":
    """Cached, since the console reads a line again at every key."""
    with camera_extra():
        from setref.vision.photo.reader import see_file

        return see_file(path)


def cards_of(source: CardSource, deck: Deck, needed: int | None = None) -> tuple[Card, ...]:
    """Places can pick cards only where a number of them is `needed`."""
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
    """All or those picked, if there is no doubt. A refusal has them `as_read`, to be mended."""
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
    """Tell where a picture differs from the game in play, whose table should have `due` cards."""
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
    """Write the picture with the cards at these places, from 1, outlined and labelled.

    Gives what that adds to the JSON of the answer.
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
