"""Deleting a game, which destroys nothing, and bringing it back."""

from setref.errors import ImpossibleError
from setref.rules.game import Game
from setref.store.folder import Store


def delete(store: Store, wanted: str) -> Game:
    """If it was the current game, the last of the others becomes so."""
    with store.lock(), store.batch() as batch:
        game = store.load(number := store.find(wanted))
        marks = store.marks()
        if store.current() == number:
            others = [each for each in store.numbers() if each != number]
            marks = marks._replace(current=max(others, default=None))
        store.bookmark(batch, marks)
        batch.move(store.path(number), store.trash.path(number))
    return game


def restore(store: Store, wanted: str) -> Game:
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
    return game._replace(number=number)
