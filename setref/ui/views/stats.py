"""Views of statistics: a table of all the players, and one player's profile."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import NamedTuple

from setref.club.stats import COLUMNS, Habits, Profile, Record, Rivalry, SolitaireRecord
from setref.records.fields import Data, time_data
from setref.translatable import N_
from setref.ui.card_faces import word
from setref.ui.language import _, ngettext
from setref.ui.phrases import choice_word, clock_time, count_games, say
from setref.ui.text import Block, Grid, Line, Span, glued, line
from setref.ui.views.boards import Board, ranked_grid

RATING = N_("The rating starts at 0. Beating others raises it, and beating the strong most.")
_DECK_SHARE = N_("In brackets: the share of that kind among all the SETs of the deck.")
_BAR_WIDTH = 12
_TREND = "▁▂▃▄▅▆▇█"
_TREND_POINTS = 24


class Bar(NamedTuple):
    """One bar of a bar chart, with its label before it and its figure after it."""

    label: str
    part: float
    """How full the bar is, from 0 to 1."""
    figure: str


def records(rows: Sequence[Record]) -> Iterator[Block]:
    """Show the table of all the players."""
    if not rows:
        yield line(_("No game that is over fits. Statistics count only those."))
        return
    yield ranked_grid(table := board(rows))
    yield line(Span(table.footnote, "quiet"))


def board(rows: Sequence[Record]) -> Board:
    """Return the table of all the players as a board, for a terminal or a page."""
    calls = any(each.accuracy is not None for each in rows)
    headings = ["#", _("player"), *_figures(rows[0], calls)] if rows else []
    cells = [[str(each.rank), each.player, *_figures(each, calls).values()] for each in rows]
    return Board(_("SET standings"), headings, cells, _(RATING))


def _figures(record: Record, calls: bool) -> dict[str, str]:
    """Return a player's figures by their headings, with SETs and accuracy only if `calls`.

    A game that was entered by its scores has no calls to count.
    """
    of_calls = {_("SETs"): str(record.sets), _("accuracy"): _percent(record.accuracy)}
    return {
        _("rating"): "-" if record.rating is None else f"{record.rating:z.1f}",
        _("games"): str(record.games),
        _("wins"): str(record.wins),
        _("won"): _percent(record.win_rate),
        _("points"): str(record.points),
        _("avg"): f"{record.average:z.1f}",
        _("best"): str(record.best_score),
        **(of_calls if calls else {}),
    }


def figures_of(record: Record) -> dict[str, str]:
    return _figures(record, calls=record.accuracy is not None)


def profile(player: Profile) -> Iterator[Block]:
    """Show one player's figures, habits, solitaire times, opponents and rating."""
    yield line(Span(player.record.player, "strong"))
    figures = (glued(f"{name}: {value}") for name, value in figures_of(player.record).items())
    yield line("  ", "  ".join(figures), hang=2)
    for title, bars, note in bar_charts(player.habits):
        yield from _heading(title)
        yield _bars(bars)
        if note:
            yield line("  ", Span(note, "quiet"), hang=2)
    if player.solitaire:
        yield from _heading(_("Solitaire, played to the end"))
    yield from (line("  ", times(each), hang=4) for each in player.solitaire)
    if player.rivalries:
        yield from _heading(_("Against each opponent"))
    for each in player.rivalries:
        yield line(f"  {each.opponent}: ", ", ".join(map(glued, outcomes(each))), hang=4)
    if ratings := [rating for _time, rating in player.record.ratings]:
        yield from _heading(trend_title(player.record))
        yield line(f"  {ratings[0]:z.1f} ", Span(_trend(ratings), "chart"), f" {ratings[-1]:z.1f}")


def bar_charts(habits: Habits) -> Iterator[tuple[str, list[Bar], str]]:
    """Yield the title, the bars and the footnote of each chart that has something to show."""
    mistakes, kinds = habits
    if most := max(mistakes.values()):
        bars = [Bar(word(name), n / most, str(n)) for name, n in mistakes.items()]
        yield _("What failed in wrong claims"), bars, ""
    if most_share := max(kind.share or 0 for kind in kinds):
        figure = _("{share:>4} (deck {deck})").format
        bars = [
            Bar(str(n), (own or 0) / most_share, figure(share=_percent(own), deck=_percent(deck)))
            for n, _found, own, deck in kinds
        ]
        yield _("SETs found, by attributes that differ"), bars, _(_DECK_SHARE)


def times(record: SolitaireRecord) -> Line:
    """Show the best and the latest time of solitaire with one deck and mode."""
    return say(
        _("{deck} deck, {mode}, {games}: best {best}, latest {latest}"),
        deck=choice_word(record.deck),
        mode=choice_word(record.mode),
        games=glued(count_games(record.games)),
        best=glued(clock_time(record.best)),
        latest=glued(clock_time(record.latest)),
    )


def outcomes(rivalry: Rivalry) -> list[str]:
    """Return the wins, ties and losses against one opponent, in words."""
    return [
        ngettext("{n} win", "{n} wins", rivalry.wins),
        ngettext("{n} tie", "{n} ties", rivalry.ties),
        ngettext("{n} loss", "{n} losses", rivalry.losses),
    ]


def trend_title(record: Record) -> str:
    return _("Rating over time, {games}").format(games=count_games(len(record.ratings)))


def _heading(text: str) -> list[Line]:
    return [Line(), line(Span(text, "strong"))]


def _bars(rows: Sequence[Bar]) -> Grid:
    cells = []
    for label, part, figure in rows:
        filled = max(round(part * _BAR_WIDTH), part > 0)
        bar = Span("█" * filled + "░" * (_BAR_WIDTH - filled), "chart")
        cells.append([line("  ", label), line(bar, " ", glued(figure))])
    return Grid(cells)


def _trend(values: Sequence[float]) -> str:
    """Draw a sparkline of evenly spaced values, the first and the last among them."""
    points = min(len(values), _TREND_POINTS)
    shown = [values[round(i * (len(values) - 1) / max(points - 1, 1))] for i in range(points)]
    low, spread = min(shown), max(shown) - min(shown) or 1
    return "".join(_TREND[round((value - low) / spread * (len(_TREND) - 1))] for value in shown)


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"


def records_document(records: list[Record]) -> Data:
    """Return the JSON that `stats` prints for all the players."""
    return {"players": list(map(_record_data, records))}


def profile_document(profile: Profile) -> Data:
    """Return the JSON that `stats` prints for one player."""
    player = _record_data(profile.record) | {
        "mistakes": profile.habits.mistakes,
        "kinds": [kind._asdict() for kind in profile.habits.kinds],
        "opponents": [asdict(rivalry) for rivalry in profile.rivalries],
        "ratings": [{"at": time_data(at), "rating": value} for at, value in profile.record.ratings],
        "solitaire": list(map(_solitaire_data, profile.solitaire)),
    }
    return {"players": [player]}


def _record_data(record: Record) -> Data:
    return {name: getattr(record, name) for name in COLUMNS}


def _solitaire_data(record: SolitaireRecord) -> Data:
    deck, mode, games, best, latest = record
    seconds = {"best_seconds": best.total_seconds(), "latest_seconds": latest.total_seconds()}
    return {"deck": deck, "mode": mode, "games": games, **seconds}
