"""How well photos are read. It fails if a figure misses its target.

    python -m tests.benchmarks.photos [FOLDER...] [--failures] [--drawn N]

A folder has photos, or frames of a webcam, and `labels.json`: a list with, for each, its `file`,
its `cards` as codes, any `optional` cards that may be read or left out, and its `difficulty`,
ordinary or hard. Each folder is measured by itself.

--drawn reads so many scenes as bad as those of the training, on other seeds. Their figures are
printed, and do not decide whether the run fails.
"""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import numpy as np

from setref.notation.cards.codes import code_of
from setref.vision.photo.reader import see, see_file
from setref.vision.sighting import Sighting
from setref.vision.training.drawing.scenes import any_scene

TARGETS = {"ordinary": (0.995, 0.95), "hard": (0.9, 0.5)}
"""The least share of cards that are right, and of photos that are perfect."""


class Score(NamedTuple):
    cards: int
    right_and_sure: int
    missed: list[str]
    unsure: list[str]
    sure_and_wrong: list[str]
    unread: int
    """Beyond those that optional cards account for."""

    @property
    def faults(self) -> dict[str, object]:
        counts = ("cards", "right_and_sure")
        return {name: each for name, each in self._asdict().items() if each and name not in counts}


def score(sighting: Sighting, cards: list[str], optional: list[str]) -> Score:
    seen = Counter(code_of(seen.card) for seen in sighting.cards)
    sure = Counter(code_of(seen.card) for seen in sighting.cards if seen.sure)
    left_out = Counter(optional) - seen
    return Score(
        cards=len(cards),
        right_and_sure=(sure & Counter(cards)).total(),
        missed=list((Counter(cards) - seen).elements()),
        unsure=list((seen - sure - Counter(optional)).elements()),
        sure_and_wrong=list((sure - Counter(cards + optional)).elements()),
        unread=max(0, len(sighting.unread) - left_out.total()),
    )


def column(scores: list[Score], targets: tuple[float, float]) -> tuple[list[str], bool]:
    """The three figures, and whether they all meet their targets."""
    cards = sum(score.cards for score in scores)
    right = cards - sum(len(score.missed) for score in scores)
    perfect = sum(not score.faults for score in scores)
    wrong = sum(len(score.sure_and_wrong) for score in scores)
    met = right >= targets[0] * cards and perfect >= targets[1] * len(scores) and not wrong
    return [share(right, cards), share(perfect, len(scores)), str(wrong or "none")], met


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / whole:.1%})" if whole else "-"


def measure(folder: Path, failures: bool) -> bool:
    """Print the folder's table, and say whether it meets the targets."""
    scores: dict[str, list[Score]] = {difficulty: [] for difficulty in TARGETS}
    for row in json.loads((folder / "labels.json").read_text(encoding="utf-8")):
        sighting = see_file(folder / row["file"])
        result = score(sighting, row["cards"], row.get("optional", []))
        scores[row["difficulty"]].append(result)
        if failures and result.faults:
            print(f"{row['file']} ({row['difficulty']}): {result.faults}")
    figures, met = zip(*(column(scores[name], TARGETS[name]) for name in TARGETS), strict=True)
    titles = (
        "cards found and read rightly",
        "photos with every card right and sure",
        "cards that are sure and wrong, or sure and not there",
    )
    print(f"| {folder.name} | ordinary photos | hard photos |\n|---|---|---|")
    for cells in zip(titles, *figures, strict=True):
        print(f"| {' | '.join(cells)} |")
    return all(met)


def drawn(seed: int) -> Score:
    """A card of which a symbol is partly hidden is optional."""
    dice = np.random.default_rng(seed)
    length = dice.uniform(100, 170)
    scene = any_scene(dice, (int(5.3 * length), int(4 * length)), length, blur=length / 130)
    whole = [code_of(each.card) for each in scene.cards if each.shown.min() > 0.9]
    optional = [code for each in scene.cards if (code := code_of(each.card)) not in whole]
    return score(see(scene.picture), whole, optional)


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description="Measure how well labelled photos are read.")
    parser.add_argument("folders", type=Path, nargs="*")
    parser.add_argument("--failures", action="store_true", help="list each photo's faults")
    parser.add_argument("--drawn", type=int, default=0, metavar="N")
    options = parser.parse_args(arguments)
    if not options.folders and not options.drawn:
        parser.error("give a folder, or --drawn")
    if scores := [drawn(seed) for seed in range(options.drawn)]:
        (right, _, wrong), _ = column(scores, (0, 0))
        sure = share(sum(each.right_and_sure for each in scores), sum(it.cards for it in scores))
        print(f"{len(scores)} drawn scenes: cards read rightly, {right}; and sure, {sure}")
        print(f"cards that are sure and wrong, or sure and not there: {wrong}")
    met = [measure(folder, options.failures) for folder in options.folders]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
