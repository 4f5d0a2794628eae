"""The home page's records: who has won most, each player, each past game, and the backup."""

from collections.abc import Iterator
from typing import Annotated

from setref.club.honours import honours_of
from setref.club.stats import Record, by_figure, profile_of
from setref.commands.outputs.formats import ExportedTournaments, content
from setref.notation.values import local
from setref.records.stamps import now
from setref.referee.archive.games import Archive
from setref.rules.players import name_key
from setref.store.folder import Store
from setref.table.undoing import only_adds_cards
from setref.tournaments.register import Tournaments
from setref.ui.page.render import entry_fields, game_fields
from setref.web.home.fields import StoredGame
from setref.web.home.served import Home
from setref.web.table.games import picture_fields
from setref.web.taps import Document, Flag, Link, dialog, document, from_text, number, still_there
from setref.web.wording import refusal_text

_DIALOGS = "home/records.html"
_PLAYERS_AT_FIRST, _GAMES_A_PAGE = 6, 20
_MOST_FAULTS = 3


def _record(home: Home, text: str) -> Record:
    return still_there(home.index.records.get(name_key(text)))


@dialog(_DIALOGS, Link.HOME)
def records(
    home: Home, everyone: Flag, skip: Annotated[int, number(0, 10**9)] = 0
) -> dict[str, object]:
    """List the players by their wins, and a page of the games after the first `skip`."""
    index = home.index
    players = by_figure(index.records.values(), "wins")
    games = [it for it in index.games if it.played]
    return {
        "players": players if everyone else players[:_PLAYERS_AT_FIRST],
        "count": len(players),
        "games": games[skip : skip + _GAMES_A_PAGE],
        "newer": max(0, skip - _GAMES_A_PAGE) if skip else None,
        "older": skip + _GAMES_A_PAGE if games[skip + _GAMES_A_PAGE :] else None,
        "faults": list(map(refusal_text, index.faults[:_MOST_FAULTS])),
    }


@dialog(_DIALOGS, Link.HOME)
def player_page(home: Home, player: Annotated[Record, from_text(_record)]) -> dict[str, object]:
    return {"profile": profile_of(player, home.index.results)}


@dialog(_DIALOGS, Link.HOME)
def past_game(home: Home, game: StoredGame) -> dict[str, object]:
    entries = (it for it in game.rulings if not only_adds_cards(game, it))
    return {
        "game": game,
        "shown": game_fields(game),
        "earned": honours_of(game, home.index.results),
        "rows": [(entry_fields(it, codes=False), None) for it in entries],
    }


@dialog(_DIALOGS, Link.HOME)
def picture(home: Home, game: StoredGame) -> dict[str, object]:
    return {"game": game, **picture_fields(game, honours_of(game, home.index.results))}


@document(Link.HOME)
def backup(home: Home) -> Document:
    """Give what `export --all` writes."""

    def pieces() -> Iterator[str | bytes]:
        store = Store(home.site.referee.store.home)  # The site's own is for the taps' thread.
        held = ExportedTournaments([it.tournament for it in Tournaments(store).all], True)
        yield from content(Archive(store, iter).games(), "json", ",", held)

    return Document(f"setref-{local(now()):%Y-%m-%d}.json", pieces())
