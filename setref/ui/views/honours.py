"""The words for a game's honours."""

from collections.abc import Sequence

from setref.club.honours import Honours
from setref.ui.language import _

_STEPS = 3


def series_text(honours: Honours) -> str:
    """Return the score of the series, or nothing if there is none."""
    match honours.series:
        case []:
            return ""
        case [(leader, most), (_other, fewer)]:
            text = (
                _("{player} leads the series {score}")
                if most > fewer
                else _("The series is level at {score}")
            )
            return text.format(player=leader, score=f"{most}\N{EN DASH}{fewer}")
    wins = ", ".join(f"{name}\N{NO-BREAK SPACE}{n}" for name, n in honours.series if n)
    return _("Wins so far: {wins}").format(wins=wins)


def feats(honours: Honours) -> list[str]:
    """Return a sentence for the first wins and one for the new bests, if there are any."""
    said = [
        (_("A first win for {players}!"), honours.first_wins),
        (_("A new best for {players}!"), honours.new_bests),
    ]
    return [text.format(players=", ".join(names)) for text, names in said if names]


def podium_size(ranks: Sequence[int | None]) -> int:
    """Return how many of the players with these ranks stand on a podium, which splits no tie."""
    return ranks.index(ranks[_STEPS]) if ranks[_STEPS:] else len(ranks)
