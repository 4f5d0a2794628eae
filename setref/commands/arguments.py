"""The kinds of argument and option that commands share, and how each reads itself from words."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from setref import limits
from setref.commands.definition import SHELL, Argument, Completes, Option, Place, Words
from setref.errors import RefusalError, UnreadableError
from setref.notation.cards.reader import join_arguments, read_cards
from setref.notation.paths import dragged_paths, typed_path
from setref.notation.places import places_in
from setref.notation.tokens import is_quoted, name_in, split_player, unquote, words_in
from setref.notation.values import MINUS_SIGNS
from setref.rules.cards import DECKS, Card
from setref.rules.modes import MODES
from setref.rules.players import name_key
from setref.translatable import N_

Taken = tuple[str, list[str]]


class Picked:
    """Some of the cards of a picture, by the places that `look` gives them."""

    def __init__(self, picture: Path, places: tuple[int, ...]) -> None:
        self.picture, self.places = picture, places


CardSource = str | Path | Picked | tuple[Card, ...]
"""Cards in words, in a picture, or those of which a camera has a clear view."""

_MOST_PLACES = 9
_PICTURE_ENDINGS = (".jpg", ".jpeg", ".png", ".heic", ".heif", ".avif", ".webp", ".bmp")


def word(words: Words) -> Taken:
    first, *rest = words.rest
    return unquote(first) if words.as_line else first, rest


def all_words(words: Words) -> tuple[list[str], list[str]]:
    return words.rest, []


def text(words: Words) -> Taken:
    """In a line all the words that are left, or one quoted word."""
    if words.as_line and not is_quoted(words.rest[0]):
        return unquote(" ".join(words.rest)), []
    return word(words)


def name(words: Words) -> Taken:
    return (name_in(" ".join(words.rest)), []) if words.as_line else word(words)


def name_before_number(words: Words) -> Taken:
    rest = words.rest
    if not words.as_line or len(rest) < 2:
        return word(words)
    end = -2 if len(rest) > 2 and rest[-2] in "+" + MINUS_SIGNS else -1
    return name_in(" ".join(rest[:end])), ["".join(rest[end:])]


def leading_name(words: Words) -> Taken:
    """A name with more after it: as many words as fit a seated one, or all up to a colon."""
    if not words.as_line:
        return word(words)
    player, rest = split_player(words.rest, words.state)
    return player, words_in(rest)


def claimant(words: Words) -> Taken:
    """A seated name of several words is taken whole, even if the shell has parted it."""
    before, photo = split_photo(words.rest, words.place)
    if photo and before:
        player = " ".join(before)
        return name_in(player) if words.as_line else player, words.rest[len(before) :]
    if words.as_line:
        from setref.notation.claims import player_and_cards

        player, shown = player_and_cards(words.rest, words.state)
        return player, words_in(shown)
    rest, seats = words.rest, words.state.seats
    ends = range(1, min(len(rest), limits.NAME_CHARACTERS))
    end = next((end for end in ends if name_key(" ".join(rest[:end])) in seats), 1)
    return " ".join(rest[:end]), rest[end:]


def path(words: Words) -> tuple[Path, list[str]]:
    if not words.as_line:
        return typed_path(words.rest[0]), words.rest[1:]
    paths = list(dragged_paths(" ".join(words.rest)))
    return next(filter(os.path.exists, paths), paths[0]), []


def cards(words: Words) -> tuple[CardSource, list[str]]:
    """Still text or a path, since the deck that it is read by may be another option's."""
    before, photo = split_photo(words.rest, words.place)
    if photo and not before:
        return photo, []
    if words.place is not SHELL:
        return " ".join(words.rest), []
    return join_arguments([*map(unquote, words.rest)] if words.as_line else words.rest), []


PLAYER = Argument("player", N_("PLAYER"), name, completes=Completes.PLAYERS)
CARDS = Argument(
    "cards",
    N_("[CARD...]"),
    cards,
    required=False,
    many=True,
    dashes=True,
    completes=Completes.CARDS,
)
NEEDED_CARDS = CARDS._replace(label=N_("CARD..."))

JSON = Option("--json", N_("Print one JSON document."), where=SHELL)
GAME = Option("--game", N_("Act on the game with this number or name."), N_("GAME"), where=SHELL)
COMMON = (GAME, JSON)
"""These two are the shell's own business: the function of a command never gets them."""

DECK = Option("--deck", N_("All 81 cards, or the 27 solid ones."), choices=DECKS)
MODE = Option("--mode", N_("What counts as a SET."), choices=MODES)

OUTPUT = Option(
    "--output",
    N_("Write a file; its ending picks the format."),
    N_("FILE"),
    short="-o",
    where=SHELL,
)
SEPARATOR = Option("--separator", N_("The sign between the columns of a CSV."), "';'", where=SHELL)
TOURNAMENT = Option("--tournament", N_("Act on the tournament of this name."), N_("NAME"), text)
FILTERS = (
    Option("--since", N_("Only games from this day on."), N_("DATE"), text),
    Option("--until", N_("Only games up to and on this day."), N_("DATE"), text),
    Option(
        "--player",
        N_("Only games with this player; repeatable."),
        N_("PLAYER"),
        text,
        repeatable=True,
        completes=Completes.PLAYERS,
    ),
    TOURNAMENT._replace(summary=N_("Only the tables of this tournament.")),
)
CAMERA = Option(
    "--camera",
    N_("A camera's number, a phone's address, or a video."),
    N_("SOURCE"),
    where=SHELL,
)


def split_photo(words: Sequence[str], place: Place) -> tuple[list[str], Path | Picked | None]:
    """The words before a picture, and the picture, if they end in its path and any places."""
    for end in range(len(words), 0, -1)[: _MOST_PLACES + 1]:
        places = places_in(" ".join(words[end:]))
        if words[end:] and not places:
            break
        before, picture = _split_path(words[:end], place)
        if picture:
            return before, Picked(picture, places) if places else picture
    return list(words), None


def has_picture_ending(word: str) -> bool:
    return word.lower().rstrip("'\"").endswith(_PICTURE_ENDINGS)


def _split_path(words: Sequence[str], place: Place) -> tuple[list[str], Path | None]:
    for start in range(len(words)) if place is not Place.FILE else ():
        text = " ".join(words[start:])
        paths = [typed_path(text)] if place is Place.SHELL else dragged_paths(text)
        for path in paths:
            if os.path.isfile(path) and _is_meant(path, text):  # noqa: PTH113 - it never raises
                return list(words[:start]), path
    if not has_picture_ending(words[-1]):
        return list(words), None
    if place is Place.FILE:
        raise UnreadableError("picture-in-file")
    return list(words[:-1]), next(dragged_paths(words[-1]))


def _is_meant(path: Path, text: str) -> bool:
    """A file that happens to be called `1rof` or `red` does not stand for the words."""
    from setref.vision.photo.formats import HEAD_BYTES, format_of

    with suppress(RefusalError):
        if read_cards(text):
            return False
    with suppress(OSError), path.open("rb") as file:
        return bool(format_of(file.read(HEAD_BYTES)) or path.suffix or len(path.parts) > 1)
    return bool(path.suffix)
