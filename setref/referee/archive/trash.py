"""Moves a game to the trash, which destroys nothing, and brings it back."""

from setref.errors import ImpossibleError
from setref.referee.finals import reseat_final, tell_of_final
from setref.rules.game import Game
from setref.store.folder import Store, stored
from setref.tournaments.conflicts import check_seated_once
from setref.tournaments.register import Tournaments


def delete(store: Store, wanted: str) -> Game:
    with store.lock(), store.batch() as batch:
        game = store.load(number := store.find(wanted))
        reseat_final(store, batch, game, deleted=True)
        store.discard(batch, [number])
    return game


def delete_if_empty(store: Store, game: Game) -> None:
    """Delete a game that has no entries, unless it is a tournament's, or was set up by name."""
    setup = game.header.setup
    if game.rulings or setup.tournament or (setup.name and setup.round == 1):
        return
    with store.lock(), store.batch() as batch:
        if store.has(number := stored(game)) and store.load(number) == game:
            store.discard(batch, [number])


def restore(store: Store, wanted: str) -> Game:
    """Bring a deleted game back, under its old number if that is free."""
    with store.lock(), store.batch() as batch:
        try:
            game = store.trash.load(was := store.trash.find(wanted))
        except ImpossibleError as error:
            if error.code != "unknown-game":
                raise
            raise ImpossibleError("not-deleted", game=wanted) from None
        number = store.free_numbers(1)[0] if store.has(was) else was
        store.bookmark(batch, store.marks()._replace(current=store.current_or(number)))
        batch.move(store.trash.path(was), store.path(number))
        game = game._replace(number=number)
        tournaments = Tournaments(store)
        tournaments.take([game])
        if crosstable := tournaments.with_id(game.header.setup.tournament):
            without = Tournaments(store).with_id(crosstable.tournament.id)
            check_seated_once(without, crosstable, "restores-twice")
            # The table may have missed a step, and its result may change the final.
            tell_of_final(store, *tournaments.save(batch, crosstable.tournament))
    return game
