"""The standings of a tournament or a season as rows, for a screen, a page or a spreadsheet."""

from collections.abc import Iterator

from setref.records.export.sheets import Cells, Sheet
from setref.tournaments.crosstable import Crosstable, TournamentTable
from setref.tournaments.season import Season, SeasonRow
from setref.tournaments.standings import Tally, standings, winners
from setref.ui.language import _
from setref.ui.text import Block, Span, line
from setref.ui.views import game as game_views
from setref.ui.views.boards import Board, BoardRound, BoardTable, ranked_grid


def board(crosstable: Crosstable, past: int | None = None) -> Board:
    """Return the standings and the rounds as they are now, or as they were after round `past`."""
    number, tallies = past or crosstable.last, standings(crosstable, past)
    byes = any(it.byes for it in tallies)

    def figures(tally: Tally) -> dict[str, str]:
        return {
            **ranking_figures(crosstable, tally),
            _("games"): str(tally.games),
            _("wins"): str(tally.wins),
            **({_("byes"): str(tally.byes)} if byes else {}),
        }

    def name(tally: Tally) -> str:
        left = tally.entrant.entered and not tally.entrant.present
        return (
            _("{player} (left)").format(player=tally.entrant.name) if left else tally.entrant.name
        )

    first = [] if past else winners(crosstable, tallies)
    return Board(
        crosstable.tournament.name,
        ["#", _("player"), *figures(tallies[0])],
        [[str(it.rank or ""), name(it), *figures(it).values()] for it in tallies],
        " ".join(ranking_notes(crosstable, past)),
        [_round(crosstable, n) for n in range(1, number + 1)],
        [game_views.winners(first)] if first else [],
    )


def ranking_figures(crosstable: Crosstable, tally: Tally) -> dict[str, str]:
    """Return the figures that decide an entrant's rank, by their headings, the weightiest first."""
    by_opponents = crosstable.tournament.tie_break == "opponents"
    return {
        _("place points"): f"{float(tally.points):.2f}",
        **({_("opponents"): f"{float(tally.opponents):.2f}"} if by_opponents else {}),
        _("score"): str(tally.score),
    }


def ranking_notes(crosstable: Crosstable, past: int | None = None) -> Iterator[str]:
    """Yield the sentences that explain the order of the standings."""
    if crosstable.dispute and not past:
        yield _("The final is disputed, so nobody is crowned yet.")
    if any(it.stage for it in standings(crosstable, past)):
        yield _("Finalists stand first, by their last game.")
    yield _("Place points: the share of a table beaten, half if level.")
    by_opponents = crosstable.tournament.tie_break == "opponents"
    yield _("Ties go by opponents, then score.") if by_opponents else _("Ties go by score.")


def _round(crosstable: Crosstable, number: int) -> BoardRound:
    tables = [
        BoardTable(_("Table {number}").format(number=it.number), state_of(it), _seats(it))
        for it in crosstable.round(number)
    ]
    return BoardRound(round_name(crosstable, number).capitalize(), tables)


def round_name(crosstable: Crosstable, number: int) -> str:
    """Return the name of a round, such as "round 2", "the last 8" or "the final"."""
    round_ = crosstable.state.rounds[number - 1]
    if not round_.seeds:
        return _("round {number}").format(number=number)
    if len(round_.tables) == 1:
        return _("the final")
    return _("the last {count}").format(count=len(round_.seeds))


def state_of(table: TournamentTable) -> str:
    """Return how a table stands: "bye", "to play", "playing", "done" or "not played"."""
    if table.bye:
        return _("bye")
    if table.open:
        return _("playing") if table.game and table.game.contenders else _("to play")
    return (
        _("done") if table.game and table.game.over and table.game.contenders else _("not played")
    )


def players_at(table: TournamentTable) -> list[str]:
    """Return the names at a table, each with its score if the game is over."""
    return [f"{name} {score}".rstrip() for name, score in _seats(table)]


def _seats(table: TournamentTable) -> list[tuple[str, str]]:
    """Return the names and scores of a finished table by rank, or else the names in seat order."""
    game = table.game
    if game and game.over and game.contenders:
        return [(row.player, str(row.score)) for row in game.standings]
    return [(name, "") for name in table.players]


def sheets(crosstable: Crosstable, past: int | None = None) -> list[Sheet]:
    """Return two sheets for a spreadsheet: the standings, and each player's score at each table."""
    tallies: Iterator[Cells] = (
        [it.rank, it.entrant.name, float(it.points), it.score, it.games, it.wins]
        for it in standings(crosstable, past)
    )
    seats = (
        [it.round, it.number, it.game.number, it.game.status.value, row.player, row.score]
        for it in crosstable.tables()
        if it.game and it.round <= (past or crosstable.last)
        for row in it.game.standings
    )
    return [
        Sheet("standings", "rank player points score games wins".split(), tallies),
        Sheet("tables", "round table game status player score".split(), seats),
    ]


def season_board(season: Season) -> Board:
    names = ", ".join(each.tournament.name for each in season.tournaments)
    notes = [_("The place points of: {tournaments}.").format(tournaments=names)]
    if season.best:
        notes.append(_("Of each player's tournaments the best {n} count.").format(n=season.best))
    rows = [
        [str(rank), player, f"{float(points):.2f}", str(played), str(wins)]
        for rank, player, points, played, wins in season.standings
    ]
    headings = ["#", _("player"), _("place points"), _("tournaments"), _("wins")]
    return Board(_("The season"), headings, rows, " ".join(notes))


def season_sheet(season: Season) -> Sheet:
    rows: Iterator[Cells] = ([*row[:2], float(row.points), *row[3:]] for row in season.standings)
    return Sheet("standings", SeasonRow._fields, rows)


def season_view(season: Season) -> Iterator[Block]:
    if not season.standings:
        yield line(_("No tournament with a result fits."))
        return
    yield ranked_grid(table := season_board(season))
    yield line(Span(table.footnote, "quiet"))
