"""Reading a game's scores as people write them: `alice 9 bob 7`, `alice=9`, `Mary Ann 9, bob 7`."""

import re
from collections.abc import Iterator, Sequence

from setref import limits
from setref.errors import ImpossibleError, UnreadableError
from setref.notation.setups import read_players
from setref.notation.tokens import QUOTED, name_in
from setref.notation.values import MINUS_SIGNS, read_number
from setref.rules.house import Rules
from setref.rules.modes.base import LastSet

Scores = Sequence[tuple[str, int]]

NUMBER = rf"[{MINUS_SIGNS}+]?\d+"


def read_scores(text: str) -> Scores:
    """Return each player's name and score, in the order of the text."""
    if len(text) > limits.PLAYERS * (limits.NAME_CHARACTERS + 20):
        raise UnreadableError("too-many-players", limit=limits.PLAYERS)
    text = re.sub(rf"(?<=\w):(?={NUMBER}(?![^\s,;]))", "=", text)  # `alice:9` is `alice=9`.
    parts: list[list[str]] = [[]]
    for item in re.findall(rf"(?<!\w)(?:{QUOTED})(?!\w)|[,;=]|[^\s,;=]+", text):
        if item in (",", ";"):
            parts.append([])
        else:
            parts[-1].append(item)
    pairs = [
        pair for part in filter(None, parts) for pair in _pairs(part, has_commas=len(parts) > 1)
    ]
    if not pairs:
        raise UnreadableError("bad-result", text=text)
    players = read_players([name for name, _score in pairs])
    scores = (read_number(score, -limits.POINTS, limits.POINTS) for _name, score in pairs)
    return list(zip(players, scores, strict=True))


def bare_scores(text: str) -> list[int]:
    """Return the scores of a text that has only numbers, and no scores for any other text."""
    items = re.split(r"[\s,;]+", text.strip(" ,;"))
    if not all(re.fullmatch(NUMBER, item) for item in items):
        return []
    return [read_number(item, -limits.POINTS, limits.POINTS) for item in items]


def _pairs(items: list[str], has_commas: bool) -> Iterator[tuple[str, str]]:
    """Yield each name with its score, from the items between two commas.

    A number is a score, unless `=` or the commas show that it ends a name: `Team 2 = 9`, or
    `Team 2 9, bob 7`.
    """
    numbers = [n for n, item in enumerate(items) if re.fullmatch(NUMBER, item)]
    if "=" in items:
        numbers = [n for n in numbers if items[n + 1 : n + 2] != ["="]]
    elif has_commas and numbers == [len(items) - 2, len(items) - 1]:
        numbers = numbers[1:]
    start = 0
    for end in numbers:
        words = [word for word in items[start:end] if word not in ("=", ":")]
        if not words or words[-1] in MINUS_SIGNS + "+":
            raise UnreadableError("bad-result", text=" ".join(items[max(0, start - 2) : end + 1]))
        yield name_in(" ".join(words)), items[end]
        start = end + 1
    if items[start:]:
        raise UnreadableError("bad-result", text=" ".join(items[start:]))


def from_piles(piles: Scores, rules: Rules) -> Scores:
    """Turn the number of cards in each player's pile into points. Refuse impossible piles."""
    size, deck = rules.mode.leaving(None), len(rules.deck.cards)
    if size != rules.mode.leaving(LastSet(())):
        raise ImpossibleError("piles-uneven", mode=rules.mode.name)
    for player, cards in piles:
        if cards < 0 or cards % size:
            raise ImpossibleError("bad-pile", player=player, cards=cards, size=size)
    if (total := sum(cards for _player, cards in piles)) > deck:
        raise ImpossibleError("piles-too-large", total=total, deck=deck)
    return [(player, cards // size) for player, cards in piles]
