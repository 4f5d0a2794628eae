"""Views of the commands on stored games, such as `games`, `match`, `import` and `watch`."""

from collections.abc import Iterable, Iterator, Sequence, Sized
from typing import TYPE_CHECKING

from setref.records.fields import Data
from setref.records.game_json import game_document, recording_document, summary_document
from setref.referee.referee import Recorded
from setref.referee.watch import Turnover
from setref.rules.game import Game
from setref.ui.language import _
from setref.ui.phrases import count_games, game_option, say
from setref.ui.text import Block, Grid, Line, Span, glued, line
from setref.ui.views import game as game_views
from setref.ui.views import rulings
from setref.ui.views import tournament as tournament_views

if TYPE_CHECKING:
    from setref.club.matches import Match
    from setref.referee.archive.forget import Forgotten
    from setref.referee.archive.merge import Merged
    from setref.referee.results import Entered

_MOST_NUMBERS_LISTED = 10


def listing(
    games: Iterable[Game], current: int | None, unreadable: Sized, narrowed: bool
) -> list[Block]:
    """Show a row for each game, with a star at the current one.

    With no rows, say that there is no game, or that none fits if filters `narrowed` the list. If
    some games were `unreadable`, neither may be true, and nothing is said.
    """
    rows = []
    for game in games:
        title = game_views.title(game)
        name = line(Span(f"* {title}", "strong") if game.number == current else f"  {title}")
        time = line(Span(glued(game_views.when(game)), "quiet"))
        rows.append([name, time, line(_(game_views.STATUSES[game.status])), line(_scores(game))])
    if rows or unreadable:
        return [Grid(rows)] if rows else []
    if narrowed:
        return [line(_("No game fits."))]
    return [say(_("There is no game yet. Start one: `new alice bob`"))]


def _scores(game: Game) -> str:
    return ", ".join(glued(f"{row.player} {row.score}") for row in game.standings)


def match(match: "Match") -> Iterator[Block]:
    """Show the rounds of a match, the totals, and who has won or is yet to deal."""
    yield Grid(list(map(_round, match.rounds, match.dealers)))
    yield Line()
    if match.over:
        yield line(Span(_("MATCH OVER"), "notice"), "  ", _("Everyone has dealt."))
    else:
        yield line(Span(_("Totals so far"), "strong"))
    called = any(row.sets or row.penalties for row in match.standings)
    yield from game_views.ranking(match.standings, match.totals, called)
    if match.winners:
        yield game_views.winners(match.winners)
    elif match.yet_to_deal and not match.rounds[-1].over:
        yield say(_("Yet to deal: {players}."), players=match.yet_to_deal)
    elif match.yet_to_deal:
        yield say(_("Yet to deal: {players}. The next round: `rematch`"), players=match.yet_to_deal)


def _round(game: Game, dealer: str | None) -> list[Line]:
    name = Span(_("Round {number}").format(number=game.header.setup.round), "strong")
    about = [_("game {number}").format(number=game.number), _(game_views.STATUSES[game.status])]
    about.append(_("dealer {player}").format(player=dealer) if dealer else "")
    return [line(name), *(line(Span(glued(each), "quiet")) for each in about), line(_scores(game))]


def merged(result: "Merged") -> Iterator[Line]:
    """Say which games an import added, extended or already had."""
    templates = (_("Added: {games}"), _("Extended: {games}"), _("Already here: {games}"))
    for template, numbers in zip(templates, result, strict=True):
        if numbers:
            yield say(template, games=numbered(numbers))
    if not any(result):
        yield line(_("There were no games to import."))


def entered(result: "Entered") -> Iterator[Line]:
    """Show a result that was just entered, and how to take it back."""
    game = result.game
    title = f"{game_views.title(game)}  {game_views.when(game)}"
    yield line(Span(_("RESULT"), "notice"), "  ", title, hang=2)
    yield from game_views.rules_lines(game.state.rules)
    yield from game_views.ranking(game.standings, game.state.seats, calls=False)
    yield from game_views.outcome(game)
    option = game_option(None if result.current else game.number)
    yield say(_("Mistyped? `undo {game}`"), "quiet", game=option)
    if result.crosstable:
        yield from tournament_views.what_next(result.crosstable)


def deleted(game: Game, current: int | None) -> Iterator[Line]:
    yield line(
        Span(_("DELETED"), "notice"), "  ", game_views.title(game), "  ", _scores(game), hang=2
    )
    yield say(_("To bring it back: `restore {number}`"), number=game.number)
    if current:
        yield say(_("The current game is now game {number}."), number=current)


def restored(game: Game) -> list[Line]:
    return [
        line(Span(_("RESTORED"), "good"), "  ", game_views.title(game), "  ", _scores(game), hang=2)
    ]


def forgotten(work: "Forgotten") -> Iterator[Line]:
    """Say what `forget` did, or what it would do with `--yes`."""
    fields = {"player": work.player, "alias": work.alias, "games": numbered(work.games)}
    if not (work.games or work.tournaments):
        yield say(_('No game holds the name "{player}". It must be given in full.'), **fields)
        return
    template = (
        _("{player} is now {alias}: {games}")
        if work.done
        else _("{player} would become {alias}: {games}")
    )
    yield say(template, "strong", **fields)
    if work.spellings:
        yield say(_("Former spellings go too: {names}."), names=work.spellings)
    yield line(_("Exports and other copies are beyond setref's reach, and keep the name."))
    if not work.done:
        yield say(_("This cannot be undone. To do it: `forget {player} --yes`"), **fields)


def watching(game: Game | None) -> Iterator[Line]:
    """Show the game as it stands when `watch` starts."""
    yield from game_views.status(game) if game else ()
    yield line(Span(_("Watching for entries. Ctrl-C stops."), "quiet"))


def watched(news: Recorded | Turnover) -> Iterator[Line]:
    """Show what `watch` has noticed: a new entry, another game, or games that were deleted."""
    yield Line()
    if isinstance(news, Recorded):
        yield line(Span(game_views.title(news.game), "quiet"))
        yield from rulings.ruling(news, advice=False)
        return
    if news.deleted:
        yield line(_("Deleted: {games}.").format(games=numbered(news.deleted)))
    yield from game_views.status(news.game) if news.game else [line(_("There is no game yet."))]


def renamed(old: str, new: str, games: Sequence[int]) -> list[Line]:
    return [say(_("{old} is now {new}: {games}"), old=old, new=new, games=numbered(games))]


def numbered(numbers: Sequence[int]) -> str:
    """Return a count of games with the first of their numbers, as in "2 games (no. 3, no. 4)"."""
    which = [_("no. {number}").format(number=n) for n in numbers[:_MOST_NUMBERS_LISTED]]
    if len(numbers) > len(which):
        which.append("...")
    games = count_games(len(numbers))
    return f"{games} ({', '.join(which)})" if which else games


def match_document(match: "Match") -> Data:
    """Return the JSON that `match` prints."""
    rounds = zip(match.rounds, match.dealers, strict=True)
    return {
        "rounds": [summary_document(game) | {"dealer": dealer} for game, dealer in rounds],
        "standings": [standing._asdict() for standing in match.standings],
        "over": match.over,
        "winners": match.winners,
    }


def watched_document(news: Recorded | Turnover) -> Data:
    """Return the JSON of one piece of news for `watch`: an entry, or a change of game."""
    if isinstance(news, Recorded):
        return recording_document(news.game)
    game = news.game and game_document(news.game)
    return {"entry": None, "game": game, "deleted": list(news.deleted)}
