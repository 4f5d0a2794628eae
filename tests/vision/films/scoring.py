"""The news of a drawn game, set against the truth."""

from dataclasses import dataclass, field

from setref.notation.cards.codes import code_of
from setref.vision.scene.reader import SceneReader
from setref.vision.tracking.news import LostTrack, PutBack, Take


@dataclass
class Score:
    takes: int = 0
    delays: list[tuple[float, float]] = field(default_factory=list)
    """For each take that was offered rightly, when the hands had gone and how long it took."""
    missed: list = field(default_factory=list)
    unsure: int = 0
    """Of those offered rightly, how many had a card marked."""
    invented: list = field(default_factory=list)
    lost: list = field(default_factory=list)


def codes_of(cards):
    return frozenset(map(code_of, cards))


def watched(game, play, stage):
    """All the news, and the last view."""
    reader, news = SceneReader(game.turn), []
    for number, moment in enumerate(play.moments):
        news += reader.see(stage.frame(moment), number / play.fps)
    return news, reader.tracker.view


def scored(truths, news):
    """A take is right if it has its cards, comes in its turn, and is withdrawn only if put back."""
    score, turn = Score(len(truths), missed=list(truths)), 0
    score.lost = [item.at for item in news if isinstance(item, LostTrack)]
    for index, item in enumerate(news):
        if not isinstance(item, Take):
            continue
        cards = codes_of(item.cards)
        truth = next((t for t in score.missed if t.cards == cards and t.left <= item.at), None)
        if truth is None:
            score.invented.append((item.at, sorted(cards), sorted(codes_of(item.unsure))))
            continue
        later = (n for n in news[index + 1 :] if codes_of(getattr(n, "cards", ())) == cards)
        withdrawn = isinstance(next(later, None), PutBack)
        if withdrawn == truth.put_back and truth.left >= turn:
            score.missed.remove(truth)
            score.unsure += bool(item.unsure)
            score.delays.append((truth.clear, item.at - truth.clear))
        turn = truth.left
    return score
