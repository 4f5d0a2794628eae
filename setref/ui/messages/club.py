"""Errors and notices about results and stored games."""

from setref.translatable import N_

MESSAGES = {
    "bad-result": N_(
        '"{text}" is not a name and then a score. Write a result like: alice 9 bob 7 --date '
        "yesterday"
    ),
    "bad-pile": N_(
        "The pile of {player} cannot have {cards} cards: each SET is {size}. Count it again."
    ),
    "piles-too-large": N_(
        "The piles add up to {total} cards, and the deck has {deck}. Count them again."
    ),
    "piles-uneven": N_(
        "In the mode {mode} a pile does not tell the score. Give the points, without --cards."
    ),
    "result-after-calls": N_(
        "This game has calls of its own, so it takes no result. Enter the result as a game "
        "apart, or undo the calls."
    ),
    "result-lacks-player": N_("A result needs a score for everyone at the table: {players}."),
    "result-name-unused": N_(
        "--name is for a new game, and this result goes into one that there is. Leave it out."
    ),
    "future-date": N_("{date} is in the future. Give the day on which the game was played."),
    "ambiguous-date": N_('"{text}" can be read two ways: {readings}. Type the one that you mean.'),
    "all-or-one": N_("--all is for every game and --game for one. Leave out one of them."),
    "ambiguous-game": N_('Several games are called "{game}": {numbers}. Give the number.'),
    "bad-game-name": N_('"{name}" cannot be told from a game number. Put a word in the name.'),
    "game-name-taken": N_(
        'Game {number} is called "{name}" and is not over. Choose another name. To go back to '
        "that game: `resume {number}`"
    ),
    "in-game": N_("In game {number}:"),
    "no-record": N_('"{name}" has played in none of these games. To see who has: `stats`'),
    "round-unfinished": N_("The last round is not over."),
    "unknown-game": N_('No game has the number or name "{game}". To see them: `games`'),
    "game-deleted": N_("Game {number} is deleted. To bring it back: `restore {number}`"),
    "not-deleted": N_(
        'No deleted game has the number or name "{game}". To see them: `games --deleted`'
    ),
    "saved-before": N_(
        "The same was saved before, and now counts twice. The earlier games: {numbers}."
    ),
    "name-close": N_(
        "{name} is a new name, close to {player}. If it is a slip: `rename {name} {player} {game}`"
    ),
    "score-too-low": N_("Under these rules {player} cannot have fallen to {score}."),
    "score-past-goal": N_("The game ends when one player has {goal}, so check: {players}."),
    "scores-too-high": N_(
        "The scores add up to {total}, and the deck gives at most {most} SETs. If they are the "
        "cards in the piles, undo the result and give it again with --cards."
    ),
}
