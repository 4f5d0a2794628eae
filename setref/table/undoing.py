"""Which entry the players think of as the last one.

When the camera gives a point by eye its cards, that is stored as a fix. Nobody at the table made
that entry, so it is neither announced nor taken back by itself.
"""

from setref.rules import events
from setref.rules.game import Game, Ruling


def only_adds_cards(game: Game, ruling: Ruling) -> bool:
    """Return whether an entry names the cards of a point by eye, and changes no score."""
    event = ruling.event
    if not (isinstance(event, events.Fix) and event.cards and not event.player):
        return False
    target = game.ruling(event.target)
    is_set = game.state.rules.mode.judge(event.cards, game.state.rules.deck).valid
    return is_set and isinstance(target.entry.event, events.Point)


def last_announced(game: Game) -> Ruling | None:
    return next((it for it in reversed(game.rulings) if not only_adds_cards(game, it)), None)


def to_undo(game: Game) -> list[Ruling]:
    """Return the entries that go with the last thing that the players did, the latest first."""
    done: list[Ruling] = []
    for ruling in game.rulings:
        if isinstance(ruling.event, events.Undo):
            done.pop()
        elif isinstance(ruling.event, events.Redo) and ruling.target:
            done.append(game.ruling(ruling.target))
        else:
            done.append(ruling)
    going = done[-1:]
    while going and only_adds_cards(game, going[-1]) and len(going) < len(done):
        going.append(done[-1 - len(going)])
    return going
