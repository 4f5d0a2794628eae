"""Errors and notices about tournaments."""

from setref.translatable import N_

MESSAGES = {
    "no-tournament": N_(
        'There is no tournament yet. To start one, give "tournament start" a name and the players.'
    ),
    "unknown-tournament": N_('No tournament is called "{name}". There are: {names}.'),
    "tournament-name-taken": N_(
        'The tournament "{name}" is not over. Choose another name, or end it: `tournament end '
        "--tournament {name}`"
    ),
    "tournament-over": N_(
        'The tournament "{name}" is over. Its tables can still be corrected. To go on with it: '
        "`tournament undo --tournament {name}`"
    ),
    "too-few-players": N_(
        "A round needs two players at least. Name more, or give a roster with --from."
    ),
    "too-many-rounds": N_("A tournament has at most {limit} rounds. End it, and start another."),
    "tables-open": N_(
        "Tables are still out: {tables}. Give their results, or add --force to count them as "
        "not played."
    ),
    "already-entered": N_("{player} is already in the tournament. A namesake needs an initial."),
    "may-have-left": N_(
        '"{name}" may be {player}, who has left. For someone new, add an initial. To bring them '
        "back: `tournament join {player}`"
    ),
    "several-tables": N_("Those names fit the tables {tables}. Say which with --table."),
    "not-that-table": N_(
        "Table {table} has {players}. Give a score for each of them, and for nobody else."
    ),
    "conflicting-round": N_(
        'Two copies of the tournament "{name}" seated round {round} differently. Take that round '
        "back in one of them, and import again."
    ),
    "table-has-result": N_(
        "These players are table {table}, which has a result: {scores}. To replace it, add "
        "--replace. For a game outside the tournament, add --friendly."
    ),
    "conflicting-tables": N_(
        "Together the copies have {player} at two tables of one round: {tables}. Delete the game "
        "that should not count, in the folder where it was played, and import again."
    ),
    "restores-twice": N_(
        "That would put {player} at two tables of one round: {tables}. Delete the other game first."
    ),
    "conflicting-latecomers": N_(
        'The copies of "{name}" took in different latecomers, whom their old format cannot tell '
        "apart: {players}. If they are one person, give both one name. Otherwise join the missing "
        "one here, and bring the other copy's tables over one by one, exported with --game."
    ),
    "conflicting-name": N_(
        'Together the copies of "{name}" have two players called {player}. Rename one of them '
        "where they were named so, and import again."
    ),
    # Tables
    "bad-table": N_('"{text}" is not a table. Write 3 for table 3, or 1.3 for that of round 1.'),
    "no-such-round": N_("There is no round {round}: the last is round {count}."),
    "no-such-table": N_("Round {round} has no table {table}: the last is table {count}."),
    "table-gone": N_(
        "The game of table {table} is deleted, or not in this folder. To see the deleted ones: "
        "`games --deleted`"
    ),
    "table-not-played": N_("Table {table} has fewer than two players, and takes no result."),
    "slips-need-page": N_(
        "Slips are a web page, which a browser prints. Name its file, as in -o slips.html"
    ),
    "certificates-early": N_(
        "Certificates wait until the tournament is over. To end it: `tournament end`"
    ),
    "no-certificates": N_(
        "There are no certificates, since nobody is crowned. To see why: `tournament show`"
    ),
    "certificates-need-page": N_(
        "Certificates are a web page, which a browser prints. Name its file, as in -o cup.html"
    ),
    "certificates-alone": N_(
        "Certificates are for the whole tournament. Leave out --round and --slips."
    ),
    "no-slips": N_("No table of round {round} takes a result, so there are no slips to print."),
    "table-is-in": N_("Table {table} has a result: {scores}. To replace it, add --replace."),
    "no-table-of-those": N_("No table has just those players. Say which is meant with --table."),
    "table-or-not": N_(
        "{option} is for a table of a tournament. Leave it out, or else --game, --here and "
        "--friendly."
    ),
    "already-at-table": N_("{player} already sits at table {table}."),
    "round-past": N_("Round {round} is past. Players are moved in the latest round only."),
    "table-has-entries": N_("Table {table} has entries, so nobody is moved to it or from it."),
    "table-takes-nobody": N_("Table {table} is closed or full. Choose another."),
    # Taking steps back
    "no-step-to-undo": N_('Nothing has been done in "{name}" that can be taken back.'),
    "undo-which": N_(
        "The tournament has taken a step since the last entry of table {table}: {players}. To take "
        "back that step: `tournament undo --tournament {name}`  To take back the table's entry: "
        "`undo --game {number}`"
    ),
    "round-played": N_(
        "Tables of that round have entries: {tables}. To take it back and delete their games, "
        "which can be restored, add --force."
    ),
    "seats-played": N_(
        "Tables have been played with those seats: {tables}. To take the step back and leave "
        "these as they are, add --force."
    ),
    # The final
    "final-begun": N_("The final has begun, and takes nobody else. To see it: `tournament show`"),
    "final-played": N_("This is the last game of the final. To end it: `tournament end`"),
    "final-too-large": N_("The final can take no more than the players who are here: {count}."),
    "tie-unsettled": N_(
        "These are level in everything: {players}. Places left for them: {count}. Settle it by a "
        "play-off or by lot, and name who wins it, as in --choose {player}"
    ),
    "not-in-a-tie": N_("{player} is in no tie that has to be settled. Leave out --choose."),
    "too-many-chosen": N_(
        "Too many are chosen: {players}. Places left for them: {count}. Name only who wins the tie."
    ),
    "final-disputed": N_(
        "The earlier games no longer give round {round} the players that it has, so nobody is "
        "crowned. Seated without having earned it: {seated}. Passed over: {passed_over}. To keep "
        'its tables as they are, add --let-stand to "tournament next" or "tournament end". To seat '
        "it again, take back the steps as far as that round: `tournament undo --force`"
    ),
    # Notices
    "final-unplayed": N_(
        "The final was not played, so the rounds before it decide. To play it: `tournament undo`"
    ),
    "tie-by-choice": N_("A tie was settled by the host's choice: {ahead} before {behind}."),
    "tie-by-points": N_("A tie was settled by the place points: {ahead} before {behind}."),
    "tie-by-opponents": N_("A tie was settled by the opponents' points: {ahead} before {behind}."),
    "tie-by-score": N_("A tie was settled by the total score: {ahead} before {behind}."),
    "table-reopened": N_(
        "Table {table} is open again, and gives no points until it has a result: {players}."
    ),
    "final-reseated": N_("That changes who is in the final. Table {table} now has: {players}."),
    "round-undone": N_(
        "Game {number} was a table of a round that the other copy has taken back, and is deleted. "
        "To keep it as a game apart: `restore {number}`"
    ),
}
