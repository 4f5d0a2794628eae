"""Views of a game as a whole: its start, its status and its standings."""

from collections.abc import Iterator, Mapping, Sequence

from setref.referee.referee import Started
from setref.rules.cards import FULL
from setref.rules.game import Game, Status
from setref.rules.house import Penalty, Rules
from setref.rules.modes import CLASSIC
from setref.rules.players import Seat, Standing, name_key
from setref.rules.state import Ending, State
from setref.translatable import N_
from setref.ui import phrases
from setref.ui.card_faces import card_line
from setref.ui.language import _, ngettext
from setref.ui.phrases import count_cards, count_points, count_sets, count_wrong_calls, say
from setref.ui.text import Line, Span, cell_len, glued, line, padded

STATUSES = dict(zip(Status, [N_("playing"), N_("finished"), N_("stopped")], strict=True))
ENDINGS = {
    Ending.CLEARED: N_("The table is cleared."),
    Ending.NO_SET_LEFT: N_("No SET is left."),
    Ending.AGREED: N_("The deck is played out."),
    Ending.FIRST_TO: N_("The winning score is reached."),
    Ending.STOPPED: N_("Stopped early."),
    Ending.RESULT: N_("Entered from its scores."),
}
_PENALTIES = {
    Penalty.LOCKOUT: N_("a wrong call locks the caller out"),
    Penalty.NONE: N_("no penalties"),
}
_WIDEST_ALIGNED_NAME = 16


def title(game: Game) -> str:
    setup = game.header.setup
    parts = [_("Game {number}").format(number=game.number) if game.number else _("Game")]
    if setup.name:
        parts.append(setup.name)
    if setup.round > 1:
        parts.append(_("round {number}").format(number=setup.round))
    return ", ".join(parts)


def when(game: Game) -> str:
    """Return when a game was played: the day and time, or only the day for a typed-in result."""
    if game.state.ending is Ending.RESULT:
        return phrases.local_time(game.dated).split()[0]
    return phrases.local_time(game.header.started_at)


def house_rules(rules: Rules) -> list[str]:
    """Return a phrase for each rule that differs from the standard game."""
    said = []
    if rules.deck != FULL:
        said.append(_("easy deck, {cards}").format(cards=count_cards(len(rules.deck.cards))))
    if rules.mode is not CLASSIC:
        said.append(_(rules.mode.summary))
    if rules.penalty in _PENALTIES:
        said.append(_(_PENALTIES[rules.penalty]))
    if rules.floor:
        said.append(_("a floor at zero for penalties"))
    if rules.no_penalty:
        said.append(_("no penalty for {players}").format(players=", ".join(rules.no_penalty)))
    for player, points in rules.head_start:
        said.append(_("{player} starts on {points}").format(player=player, points=points))
    if rules.first_to:
        said.append(_("first to {score}").format(score=rules.first_to))
    return said


def rules_lines(rules: Rules) -> list[Line]:
    said = house_rules(rules)
    return [line(_("Rules: {rules}.").format(rules="; ".join(said)), hang=2)] if said else []


def deal(cards: int, last: bool = False) -> str:
    """Return the instruction to deal so many cards. `last` says that they empty the deck."""
    if last:
        return ngettext("Deal the last {n}.", "Deal the last {n}.", cards)
    return ngettext("Deal {n}.", "Deal {n}.", cards)


def counts(state: State) -> str:
    table, deck = state.table_count, state.deck_count
    return glued(_("{table} on table, {deck} in deck").format(table=table, deck=deck))


def scores(state: State) -> Line:
    def score(seat: Seat) -> str:
        if name_key(seat.name) in state.locked:
            return _("{player} {score} (locked out)").format(player=seat.name, score=seat.score)
        if not seat.present:
            return _("{player} {score} (left)").format(player=seat.name, score=seat.score)
        return f"{seat.name} {seat.score}"

    text = "   ".join(glued(score(seat)) for seat in state.seats.values())
    return line(text or _("No players yet: each new name joins as it scores."))


def started(start: Started) -> Iterator[Line]:
    game, state = start.game, start.game.state
    yield line(Span(title(game), "strong"), "  ", ", ".join(state.names) or scores(state))
    yield from rules_lines(state.rules)
    if start.dealer:
        yield say(_("{player} deals."), "strong", player=start.dealer)
    yield line(Span(deal(state.table_count), "strong"), "  ", counts(state))
    yield from kept(start)


def kept(start: Started) -> Iterator[Line]:
    """Yield how to resume the unfinished game that a new one has displaced, if there is one."""
    if start.unfinished:
        template = _("Game {number} is unfinished, and is kept: `resume {number}`")
        yield say(template, "quiet", number=start.unfinished.number)


def status(game: Game) -> Iterator[Line]:
    state = game.state
    yield line(Span(title(game), "strong"), "  ", _(STATUSES[game.status]), "  ", counts(state))
    yield from rules_lines(state.rules)
    yield scores(state)
    if game.over:
        yield from outcome(game)
    elif state.due_links:
        yield line(_("The next SET uses one of these:"))
        yield from map(card_line, state.due_links)


def standings(game: Game) -> Iterator[Line]:
    if ending := game.state.ending:
        yield line(Span(_("GAME OVER"), "notice"), "  ", _(ENDINGS[ending]))
    else:
        yield line(Span(title(game), "strong"), "  ", counts(game.state))
    yield from ranking(game.standings, game.state.seats, game.state.ending is not Ending.RESULT)
    yield from outcome(game)


def ending(game: Game) -> Iterator[Line]:
    """Yield the final standings of a game that has just ended, and how to export it."""
    yield from standings(game)
    yield say(_("To write it to a file: `export -o game.json`"), "quiet")


def ranking(
    rows: Sequence[Standing], seats: Mapping[str, Seat], calls: bool = True
) -> Iterator[Line]:
    """Yield a line for each player, with their SETs and wrong calls if `calls`.

    The lines form columns. On a narrow screen the details wrap under the name, and nothing is cut.
    """
    rank_width = max((len(str(row.rank)) for row in rows), default=0) + 2
    name_width = min(max((cell_len(row.player) for row in rows), default=0), _WIDEST_ALIGNED_NAME)
    score_width = max((len(str(row.score)) for row in rows), default=0)
    points = [" " * (score_width - len(str(row.score))) + count_points(row.score) for row in rows]
    points_width = max(map(len, points), default=0)
    for row, score in zip(rows, points, strict=True):
        style = "strong" if row.rank == 1 else ""
        details = [f"{count_sets(row.sets)}, {count_wrong_calls(row.penalties)}"] if calls else []
        if adjusted := seats[name_key(row.player)].adjusted:
            details.append(_("{points} adjusted").format(points=phrases.signed(adjusted)))
        lead = f"{row.rank:>{rank_width}}  {padded(row.player, name_width)}  "
        lead += padded(glued(score), points_width + 2)
        yield line(
            Span(lead, style), Span(", ".join(map(glued, details)), "quiet"), hang=rank_width + 2
        )


def outcome(game: Game) -> Iterator[Line]:
    """Yield how a game came out: its winners, a solitaire's time, or that nobody played."""
    if game.over and not game.contenders:
        yield line(_("Nothing was played, so nobody wins."))
    elif game.over and game.solitaire and game.state.ending is not Ending.RESULT:
        left = count_cards(game.state.table_count + game.state.deck_count)
        time = phrases.clock_time(game.duration)
        yield say(_("Time: {time}. Left: {cards}."), "good", time=time, cards=left)
    elif game.winners:
        yield winners(game.winners)


def winners(names: Sequence[str]) -> Line:
    template = _("Winner: {players}") if len(names) == 1 else _("A shared win: {players}")
    return say(template, "good", players=names)
