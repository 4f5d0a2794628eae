"""Views of a tournament: who sits where, which tables are out, and the standings."""

from collections.abc import Iterator

from setref.records.export.sheets import Cells, Sheet
from setref.rules.game import Game
from setref.rules.players import name_key
from setref.tournaments.standings import Ladder, Rung
from setref.translatable import N_
from setref.ui.language import _, ngettext
from setref.ui.phrases import say
from setref.ui.text import Block, Grid, Line, Span, glued, line
from setref.ui.views import game_views
from setref.ui.views.boards import Board, BoardTable

_POINTS = N_("Points: the share of opponents beaten, half if level. Ties go by score.")


def seated(ladder: Ladder) -> Iterator[Block]:
    """A round that is about to be played."""
    players = ngettext("{n} player", "{n} players", len(ladder.tournament.present))
    yield line(Span(_title(ladder), "strong"), "  ", players, hang=2)
    yield from game_views.rules_lines(ladder.tournament.rules)
    yield from _tables(ladder, states=False)
    example = next(iter(ladder.open_tables.values())).state.present
    scores = " ".join(f"{name} N" for name in example)
    yield Line()
    yield line(Span(_("As each table finishes, give its scores:"), "quiet"))
    yield line("  ", Span(_("setref result {scores}").format(scores=scores), "syntax"), hang=4)


def shown(ladder: Ladder) -> Iterator[Block]:
    over, rungs = ladder.tournament.over, ladder.standings
    title = line(Span(_title(ladder), "strong"))
    yield line(Span(_("TOURNAMENT OVER"), "notice"), "  ", title) if over else title
    digits = len(str(rungs[-1].rank))
    rows = [[f"{it.rank:>{digits}} {_name(it, ladder)}", *_figures(it)] for it in rungs]
    yield Grid(
        [list(map(line, row)) for row in rows], [" " * (digits + 1) + _("player"), *_headings()]
    )
    yield line(Span(_(_POINTS), "quiet"))
    if not over:
        yield Line()
        yield from _tables(ladder, states=True)
        yield from still_out(ladder)
    elif winners := [rung.player for rung in rungs if rung.rank == 1 and rung.games]:
        yield game_views.winners(winners)


def still_out(ladder: Ladder) -> Iterator[Line]:
    if ladder.open_tables:
        yield say(_("Tables still out: {tables}."), "strong", tables=list(ladder.open_tables))
    else:
        yield say(_("All tables are in. For another round: `tournament next`"), "strong")


def moved(ladder: Ladder, player: str) -> Iterator[Block]:
    """After someone has joined or left."""
    tables = [n for n, game in ladder.open_tables.items() if name_key(player) in game.state.seats]
    if player in ladder.tournament.absent:
        template = (
            _("{player} leaves after this round, and keeps the points won.")
            if tables
            else _("{player} has left, and keeps the points won.")
        )
    else:
        template = (
            _("{player} sits at table {table}.")
            if tables
            else _("{player} plays from the next round.")
        )
    yield say(template, "strong", player=player, table=tables)
    yield from _tables(ladder, states=True)


def sheets(ladder: Ladder) -> list[Sheet]:
    standings: list[Cells] = [
        [it.rank, it.player, float(it.points), it.score, it.games, it.wins]
        for it in ladder.standings
    ]
    seats = (
        [round_, table, game.number, game.status.value, row.player, row.score]
        for round_, games in enumerate(ladder.rounds, start=1)
        for table, game in enumerate(games, start=1)
        if game
        for row in game.standings
    )
    return [
        Sheet("standings", "rank player points score games wins".split(), standings),
        Sheet("tables", "round table game status player score".split(), seats),
    ]


def board(ladder: Ladder) -> Board:
    rows = [[str(it.rank), _name(it, ladder), *_figures(it)] for it in ladder.standings]
    tables = [
        BoardTable(_("Table {number}").format(number=n), _state(game), _players(game))
        for n, game in enumerate([] if ladder.tournament.over else ladder.rounds[-1], start=1)
    ]
    round_ = _("Round {number}").format(number=len(ladder.rounds))
    return Board(
        ladder.tournament.name, ["#", _("player"), *_headings()], rows, _(_POINTS), round_, tables
    )


def _title(ladder: Ladder) -> str:
    return f"{ladder.tournament.name}, {_('round {number}').format(number=len(ladder.rounds))}"


def _name(rung: Rung, ladder: Ladder) -> str:
    left = rung.player in ladder.tournament.absent
    return _("{player} (left)").format(player=rung.player) if left else rung.player


def _headings() -> list[str]:
    return [_("points"), _("score"), _("games"), _("wins")]


def _figures(rung: Rung) -> list[str]:
    return [f"{float(rung.points):.2f}", str(rung.score), str(rung.games), str(rung.wins)]


def _tables(ladder: Ladder, states: bool) -> Iterator[Grid]:
    rows = []
    for n, game in enumerate(ladder.rounds[-1], start=1):
        name = line(Span(glued(_("Table {number}").format(number=n)), "strong"))
        about = [
            _("game {number}").format(number=game.number) if game else "",
            *([_state(game)] if states else []),
        ]
        players = line(", ".join(map(glued, _players(game))))
        rows.append([name, *(line(Span(glued(each), "quiet")) for each in about), players])
    yield Grid(rows)


def _state(game: Game | None) -> str:
    if game and not game.over:
        return _("still out")
    return _("done") if game and game.contenders else _("not played")


def _players(game: Game | None) -> list[str]:
    if game and game.over and game.contenders:
        return [f"{row.player} {row.score}" for row in game.standings]
    return game.state.present if game else []
