"""The arguments and options that commands share, and the readers of their values.

A reader, such as `word` or `name`, takes the words that are yet to be read. It returns its value
and the words that it leaves.
"""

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
"""What a reader of text returns: the value, and the words left over."""


class Picked:
    """Some of the cards in a picture, chosen by the numbers that `look` gives them."""

    def __init__(self, picture: Path, places: tuple[int, ...]) -> None:
        self.picture, self.places = picture, places


CardSource = str | Path | Picked | tuple[Card, ...]
"""Where a command's cards come from: typed words, a picture, or a camera's clear view."""

_MOST_PLACES = 9
_PICTURE_ENDINGS = (".jpg", ".jpeg", ".png", ".heic", ".heif", ".avif", ".webp", ".bmp")


def word(words: Words) -> Taken:
    """Read one word."""
    first, *rest = words.rest
    return unquote(first) if words.as_line else first, rest


def all_words(words: Words) -> tuple[list[str], list[str]]:
    return words.rest, []


def text(words: Words) -> Taken:
    """Read free text: all the rest of a line, or else one quoted word or shell argument."""
    if words.as_line and not is_quoted(words.rest[0]):
        return unquote(" ".join(words.rest)), []
    return word(words)


def name(words: Words) -> Taken:
    """Read a player's name, which in a line is all the words that are left."""
    return (name_in(" ".join(words.rest)), []) if words.as_line else word(words)


def name_before_number(words: Words) -> Taken:
    """Read a name and leave the number after it, as in `adjust Mary Ann - 2`."""
    rest = words.rest
    if not words.as_line or len(rest) < 2:
        return word(words)
    end = -2 if len(rest) > 2 and rest[-2] in "+" + MINUS_SIGNS else -1
    return name_in(" ".join(rest[:end])), ["".join(rest[end:])]


def leading_name(words: Words) -> Taken:
    """Read a name that other words follow.

    In a line, the name is as many words as match a seated player, or everything up to a colon.
    """
    if not words.as_line:
        return word(words)
    player, rest = split_player(words.rest, words.state)
    return player, words_in(rest)


def claimant(words: Words) -> Taken:
    """Read the name before a claim's cards or picture.

    A seated name of several words is read whole, even if the shell has split it.
    """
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
    """Read a file's path, which may have been dragged into the terminal."""
    if not words.as_line:
        return typed_path(words.rest[0]), words.rest[1:]
    paths = list(dragged_paths(" ".join(words.rest)))
    return next(filter(os.path.exists, paths), paths[0]), []


def cards(words: Words) -> tuple[CardSource, list[str]]:
    """Read cards as text or as a picture's path.

    They become cards only later, since another option may choose the deck.
    """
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
"""The shell handles these two options itself, and never passes them to a command's function."""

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
    """Split words that end in a picture into the words before it and the picture.

    Numbers after the path pick cards, as in `alice table.jpg 1 5 9`. If the words do not end in a
    picture, return them all and None.
    """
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
    """Split off the longest ending of the words that is the path of a picture."""
    for start in range(len(words)) if place is not Place.FILE else ():
        text = " ".join(words[start:])
        paths = [typed_path(text)] if place is Place.SHELL else dragged_paths(text)
        for path in paths:
            if os.path.isfile(path) and _means_file(path, text):  # noqa: PTH113 - it never raises
                return list(words[:start]), path
    if not has_picture_ending(words[-1]):
        return list(words), None
    if place is Place.FILE:
        raise UnreadableError("picture-in-file")
    return list(words[:-1]), next(dragged_paths(words[-1]))


def _means_file(path: Path, text: str) -> bool:
    """Return whether the text means this file, and not cards such as `1rof` or `red`."""
    from setref.vision.photo.formats import HEAD_BYTES, format_of

    with suppress(RefusalError):
        if read_cards(text):
            return False
    with suppress(OSError), path.open("rb") as file:
        return bool(format_of(file.read(HEAD_BYTES)) or path.suffix or len(path.parts) > 1)
    return bool(path.suffix)
