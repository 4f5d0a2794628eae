"""Views of a tournament: who sits where, what a step changed, and which tables are out."""

from collections.abc import Iterable, Iterator, Sequence

from setref.records.fields import Data, time_data
from setref.records.game_json import summary_document
from setref.rules.game import Game
from setref.tournaments import facts
from setref.tournaments.crosstable import Crosstable, TournamentTable
from setref.tournaments.organiser import Change, main_action
from setref.tournaments.season import Season
from setref.tournaments.standings import Tally, standings, winners
from setref.tournaments.state import Entrant
from setref.ui.language import _, ngettext
from setref.ui.messages.tournament import MESSAGES
from setref.ui.phrases import local_time, say
from setref.ui.text import Block, Grid, Line, Span, glued, line
from setref.ui.views import game as game_views
from setref.ui.views import tournament_boards
from setref.ui.views.boards import ranked_grid
from setref.ui.views.tournament_boards import players_at, round_name, state_of


def seated(crosstable: Crosstable, minutes: int) -> Iterator[Block]:
    """Show who sits where in a round that has just been seated, and how to enter its results."""
    tables = crosstable.round(crosstable.last)
    players = ngettext("{n} player", "{n} players", sum(len(it.players) for it in tables))
    yield line(Span(_title(crosstable, crosstable.last), "strong"), "  ", players, hang=2)
    by_id = crosstable.state.by_id
    yield from game_views.rules_lines(
        crosstable.tournament.rules.renamed(lambda it: by_id[it].name)
    )
    yield _tables(tables, states=False)
    yield Line()
    if minutes:
        template = _(
            "Minutes on the clock: {minutes}. The host starts it: `serve --tournament {name}`"
        )
        yield say(template, minutes=minutes, name=crosstable.tournament.name)
    yield line(Span(_("As each table finishes, give its scores in seat order:"), "quiet"))
    typed = _("setref result --table 1 {scores}").format(
        scores=" ".join("N" * len(tables[0].seats))
    )
    yield line("  ", Span(typed, "syntax"), hang=4)


def shown(crosstable: Crosstable, past: int | None = None) -> Iterator[Block]:
    """Show the standings and the tables as they are now, or as they were after round `past`."""
    number, over = past or crosstable.last, crosstable.state.over and not past
    title = line(Span(_title(crosstable, number), "strong"))
    yield line(Span(_("TOURNAMENT OVER"), "notice"), "  ", title) if over else title
    yield ranked_grid(board := tournament_boards.board(crosstable, past))
    yield line(Span(board.footnote, "quiet"))
    if past or crosstable.in_final or not over:
        yield from (Line(), _tables(crosstable.round(number), states=True))
    if past:
        return
    if crosstable.reopened:
        yield line(Span(_("Open again:"), "notice"))
        yield _tables(crosstable.reopened, states=True, rounds=True)
    yield from what_next(crosstable)


def what_next(crosstable: Crosstable) -> Iterator[Line]:
    """Say what the host waits for or can do next, or who won if the tournament is over."""
    if dispute := crosstable.dispute:
        yield say(_(MESSAGES["final-disputed"]), "notice", **dispute.fields)
    elif crosstable.state.over:
        if first := winners(crosstable, standings(crosstable)):
            yield game_views.winners(first)
    elif out := crosstable.still_out:
        yield say(_("Tables still out: {tables}."), "strong", tables=[it.number for it in out])
    elif not crosstable.in_final:
        yield say(_("All tables are in. For another round: `tournament next`"), "strong")
    elif len(crosstable.round(crosstable.last)) > 1:
        yield say(_("All tables are in. To take their winners on: `tournament next`"), "strong")
    else:
        yield say(_("The final is played. For the final standings: `tournament end`"), "strong")


def reseated(change: Change) -> Iterator[Block]:
    """Say where each one is after joining, leaving or moving, and show the tables that changed."""
    before, after, actions = change
    said = [_whereabouts(after, it) for it in _entrants_of(after, actions)]
    if isinstance(change.action, facts.Left):
        known = {it.id for it in before.finalists(before.last)}
        said += [
            _whereabouts(after, it) for it in after.finalists(after.last) if it.id not in known
        ]
    yield line(said[0], *(part for each in said[1:] for part in (" ", each)))
    yield from _changed(change)


def _entrants_of(crosstable: Crosstable, actions: Sequence[facts.Action]) -> list[Entrant]:
    """Return those who join, leave or move in these actions."""
    return [crosstable.state.by_id[it.entrant] for it in actions if isinstance(it, facts.Reseating)]


def _whereabouts(after: Crosstable, entrant: Entrant) -> Line:
    tables = [it for it in after.round(after.last) if entrant in it.seats.values()]
    numbers = [it.number for it in tables if it.open or it.bye]
    if not entrant.present and numbers:
        template = _("{player} leaves after this round, and keeps the points won.")
    elif not entrant.present:
        template = _("{player} has left, and keeps the points won.")
    elif numbers:
        template = _("{player} sits at table {table}.")
    elif after.in_final:
        template = _("{player} is back.")
    else:
        template = _("{player} plays from the next round.")
    return say(template, "strong", player=entrant.name, table=numbers)


def last_step(crosstable: Crosstable) -> str | None:
    """Return a few words for the step that `tournament undo` would take back, if there is one."""
    if not (actions := [step.action for step in crosstable.state.last_steps]):
        return None
    if isinstance(action := main_action(actions), facts.Seated):
        return _("the seating ({round})").format(round=round_name(crosstable, action.number))
    templates: dict[type, str] = {
        facts.Joined: _("the arrival of {players}"),
        facts.Left: _("the absence of {players}"),
        facts.Moved: _("the move of {players}"),
        facts.Ended: _("the end of the tournament"),
        facts.Upheld: _("the decision to let the final stand"),
    }
    names = ", ".join(entrant.name for entrant in _entrants_of(crosstable, actions))
    return templates[type(action)].format(players=names)


def undone(change: Change) -> Iterator[Block]:
    """Say which step was taken back, and what that changed."""
    before, after, action = change.before, change.after, change.action
    if isinstance(action, facts.Reseating):
        templates: dict[type, str] = {
            facts.Joined: _("{player} has not joined."),
            facts.Left: _("{player} has not left."),
            facts.Moved: _("{player} has not moved."),
        }
        entrants = _entrants_of(before, change.actions)
        said = line(" ".join(templates[type(action)].format(player=it.name) for it in entrants))
    elif isinstance(action, facts.Seated):
        template = _("Round {number} is taken back, and its games are deleted: {games}.")
        games = [it.game.number for it in before.round(action.number) if it.game]
        said = say(template, number=action.number, games=games)
    elif isinstance(action, facts.Upheld):
        said = line(_("The final is disputed again."))
    else:
        said = line(_("The tournament is on again."))
    yield line(Span(_("UNDO"), "strong"), "  ", said, hang=2)
    yield from _changed(change)
    yield from () if isinstance(action, facts.Reseating) else what_next(after)


def listing(tournaments: Iterable[Crosstable]) -> list[Block]:
    """Show a row for each tournament: its name, day, size, and its round or its winners."""
    rows = []
    for each in tournaments:
        day = local_time(each.tournament.started_at).split()[0]
        count = glued(ngettext("{n} player", "{n} players", len(each.state.entrants)))
        if not each.state.over:
            outcome = line(round_name(each, each.last))
        elif each.dispute:
            outcome = line(_("the final is disputed"))
        else:
            outcome = line(*what_next(each))
        name = Span(each.tournament.name, "strong")
        rows.append([line(name), line(Span(day, "quiet")), line(Span(count, "quiet")), outcome])
    return [Grid(rows) if rows else line(_("There is no tournament yet."))]


def _title(crosstable: Crosstable, number: int) -> str:
    return f"{crosstable.tournament.name}, {round_name(crosstable, number)}"


def _changed(change: Change) -> Iterator[Grid]:
    """Show the tables of the latest round whose players a step has changed."""
    number = change.after.last
    was = {table.number: table.players for table in change.before.round(number)}
    if tables := [it for it in change.after.round(number) if was.get(it.number) != it.players]:
        yield _tables(tables, states=True)


def _tables(tables: Iterable[TournamentTable], states: bool, rounds: bool = False) -> Grid:
    """Return a row for each table, with its game's number and its players.

    `states` adds whether it is done or still out. `rounds` names it with its round, as in 1.3.
    """
    rows = []
    for table in tables:
        name = _("Table {number}").format(number=table.label if rounds else table.number)
        about = [_("game {number}").format(number=table.game.number) if table.game else ""]
        if states:
            about.append(state_of(table))
        quiet = (line(Span(glued(each), "quiet")) for each in about)
        players = line(", ".join(map(glued, players_at(table))))
        rows.append([line(Span(glued(name), "strong")), *quiet, players])
    return Grid(rows)


def tournament_document(crosstable: Crosstable, past: int | None = None) -> Data:
    """Return the JSON of a tournament as it is now, or as it was after round `past`."""
    tallies, rounds = standings(crosstable, past), range(1, (past or crosstable.last) + 1)
    byes, by_opponents = any(it.byes for it in tallies), crosstable.tournament.tie_break != "score"

    def row(tally: Tally) -> Data:
        return {
            "rank": tally.rank,
            "player": tally.entrant.name,
            "points": float(tally.points),
            "score": tally.score,
            "games": tally.games,
            "wins": tally.wins,
            **({"byes": tally.byes} if byes else {}),
            **({"opponents": float(tally.opponents)} if by_opponents else {}),
        }

    return {
        "name": crosstable.tournament.name,
        "rounds": [
            [_table_document(it.game) for it in crosstable.round(n) if it.game] for n in rounds
        ],
        "standings": list(map(row, tallies)),
        "over": crosstable.state.over,
        "winners": [] if past else winners(crosstable, tallies),
        "final": [n for n in rounds if crosstable.state.rounds[n - 1].seeds],
        "open": [table.label for table in crosstable.tables() if table.open],
        **({"dispute": dispute._asdict()} if (dispute := crosstable.dispute) else {}),
    }


def _table_document(game: Game) -> Data:
    """Return the JSON of a table's game, in which nobody has a rank until something is played."""
    document = summary_document(game)
    unranked = [row | {"rank": None} for row in document["standings"]]
    return document if game.contenders else document | {"standings": unranked}


def listing_document(tournaments: Iterable[Crosstable]) -> Data:
    """Return the JSON that sums up each of the tournaments."""

    def summary(crosstable: Crosstable) -> Data:
        tournament, state = crosstable.tournament, crosstable.state
        return {
            "name": tournament.name,
            "started_at": time_data(tournament.started_at),
            "ended_at": state.ended_at and time_data(state.ended_at),
            "players": len(state.entrants),
            "rounds": crosstable.last,
            "over": state.over,
            "winners": winners(crosstable, standings(crosstable)),
        }

    return {"tournaments": list(map(summary, tournaments))}


def season_document(season: Season) -> Data:
    """Return the JSON of a season: its tournaments, and the standings over them all."""
    rows = [row._asdict() | {"points": float(row.points)} for row in season.standings]
    return listing_document(season.tournaments) | {"standings": rows}
