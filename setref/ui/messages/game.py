"""Errors and notices about cards, players and play."""

from setref.translatable import N_

MESSAGES = {
    # Cards
    "ambiguous-word": N_('"{word}" may be {readings}. Type more of it.'),
    "bad-code": N_('"{text}" is not a card code. A code has one sign of each kind, as in 1rof:'),
    "card-count": N_("That takes {needed} cards, and this names {found}."),
    "card-not-in-deck": N_(
        'Every card of this deck is {trait}, so "{card}" cannot be on the table.'
    ),
    "card-taken": N_(
        "{card} was taken by {player} in entry {entry}. If that entry is the slip, fix it with "
        "its right cards. If nobody remembers them: `fix {entry} --point`"
    ),
    "card-twice": N_("{card} is named twice. The deck has each card once."),
    "incomplete-card": N_('The card "{said}" lacks its {missing}.'),
    "not-a-card": N_("{text} is not a card. Give cards as setref gives them, or as codes."),
    "unknown-word": N_('"{word}" is not a word for a card.'),
    # Cards that are named by their places, in a picture or on a table
    "no-such-place": N_("There is no card {place}. They are numbered from 1 to {most}."),
    "place-twice": N_("Card {place} is named twice. Name each once."),
    "places-unused": N_("This command takes all the cards of a picture. Leave out the numbers."),
    "picture-among-words": N_(
        "After a picture come only the numbers of its cards, as in: table.jpg 1 5 9. Put no "
        "other cards before or after it."
    ),
    # Players
    "already-seated": N_("{player} is already at the table."),
    "ambiguous-player": N_('"{name}" may be {players}. Type more of the name.'),
    "bad-name": N_('"{name}" cannot be a name: leave out commas, colons and semicolons.'),
    "linking-word": N_(
        '"{word}" would be seated as a player. Part the names with spaces or commas.'
    ),
    "locked-out": N_(
        "{player} is locked out until a SET is taken, cards are added, or all are out."
    ),
    "name-taken": N_("{player} is already a player's name here. Choose another."),
    "no-player": N_("Whose is it? Start with the player's name."),
    "nobody-to-rename": N_('No game has a player "{name}" to rename. Give the name in full.'),
    "not-among-players": N_('"{name}" is not one of the players.'),
    "not-seated": N_("{player} had no seat at that point."),
    "player-left": N_("{player} has left the game. To bring them back: `join {player}`"),
    "player-twice": N_('"{name}" is named twice. Give each player a name of their own.'),
    "similar-player": N_(
        '"{name}" is close to {player}. For {player}, type that name in full. For someone new: '
        "`join {name}`"
    ),
    "too-many-players": N_("At most {limit} players can take part."),
    "unknown-player": N_('Nobody here is called "{name}". For someone new: `join {name}`'),
    # Play
    "game-over": N_(
        "The game is over. To take back the last entry: `undo`  For the next round: `rematch`  "
        "For another game: `new`"
    ),
    "no-game": N_("There is no game yet. Start one: `new alice bob`"),
    "set-certain": N_(
        "There is a SET: at most {most} cards can lack one, and the table has {table}. Keep "
        "looking."
    ),
    "set-left": N_(
        "By the record these cards are on the table, and hold a SET. Keep looking, or ask for "
        "help: `hint`  If the real table has other cards, name them after the command: `audit`"
    ),
    "table-too-small": N_(
        "Too few cards are on the table: {table}. If that is wrong, give recount the true "
        "number. To deal more: `no-set`"
    ),
    "too-many-entries": N_(
        "A game holds at most {limit} entries. To end it: `end`  To start another: `new`"
    ),
    # Corrections
    "already-void": N_("Entry {entry} is already void. To see the entries: `log`"),
    "breaks-entry": N_("That would make entry {entry} impossible, so mend that one first."),
    "point-or-cards": N_(
        "--point and --miss are for a call whose cards are not known. Give one of them, or the "
        "cards."
    ),
    "cannot-fix": N_("Entry {entry} cannot be fixed in that way. To strike it: `void {entry}`"),
    "cannot-fix-result": N_(
        "Entry {entry} is a result. Mend a score with adjust and a name with rename. To strike it"
        " and give it again: `void {entry}`"
    ),
    "cannot-void-rename": N_("A rename is not struck. Rename back: `rename {new} {old}`"),
    "cannot-void-undo": N_(
        "Entry {entry} is an undo or a redo, and is not struck. To reverse an undo: `redo`  To "
        "reverse a redo: `undo`"
    ),
    "fix-player": N_("A name needs --player before it. Try: `fix {entry} --player {name} {cards}`"),
    "no-points": N_("An adjustment of 0 changes nothing. Give points such as +3 or -1."),
    "no-such-entry": N_("There is no entry {entry}; the game has {count}. To see them: `log`"),
    "nothing-to-fix": N_(
        "That would leave entry {entry} as it is. Give the right cards, --point, --miss, or "
        "--player and a name."
    ),
    "nothing-to-redo": N_("There is nothing to redo: only what was just undone can be restored."),
    "nothing-to-undo": N_("There is nothing to undo in this game."),
    "table-not-dealt": N_(
        "That leaves no table and a deck of {deck}. Deal first, or give both counts: `recount 0 0`"
    ),
    "too-many-cards": N_(
        "That makes {counted} cards, but with {gone} taken at most {most} are left. Count "
        "again, or void a SET that was not taken. To see the entries: `log`"
    ),
    # Disputes
    "after-not-a-set": N_("The cards given to --after are not a SET."),
    "after-unused": N_("In the mode {mode} the SET before does not matter. Leave out --after."),
    "audit-count": N_(
        "Triples leave a multiple of three, and this names {found}. Name every card that is "
        "left, the deck's too."
    ),
    "audit-needs-triples": N_(
        "An audit cannot tell anything in the mode {mode}. For an ordinary game, add --mode "
        "classic."
    ),
    "link-unknown": N_("The SET before was taken by eye. Name its cards with --after."),
    "one-card": N_("One card is not enough. Name two for the third, or the whole table."),
    "table-unknown": N_(
        "setref cannot tell which cards are on the table. Name them after the command."
    ),
    # House rules
    "first-to-range": N_("--first-to takes 1 to {most}: the deck gives no more SETs than that."),
    "floor-without-points": N_(
        "--floor limits lost points, and with --penalty {penalty} none are lost. Leave out one "
        "of them."
    ),
    "lockout-alone": N_("A lockout needs another player to wait for. Alone, use --penalty none."),
    "nothing-to-spare": N_("With --penalty none nobody is penalised. Leave out --no-penalty."),
    "bad-head-start": N_('"{text}" is not a head start. Write it like --head-start alice=3'),
    "head-start-wins": N_(
        "A head start that reaches --first-to would win before the first call. Make it smaller."
    ),
    "audit-early": N_("The deck is not empty, and an audit of the table alone proves nothing."),
}
