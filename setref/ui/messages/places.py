"""Errors about cards that are named by their places, in a picture or on a table."""

from setref.translatable import N_

MESSAGES = {
    "no-such-place": N_("There is no card {place}. They are numbered from 1 to {most}."),
    "place-twice": N_("Card {place} is named twice. Name each once."),
    "places-unused": N_("This command takes all the cards of a picture. Leave out the numbers."),
    "picture-among-words": N_(
        "After a picture come only the numbers of its cards, as in: table.jpg 1 5 9. Put no "
        "other cards before or after it."
    ),
}
