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
        'The tournament "{name}" is over. Its tables can still be corrected, with --game.'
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
    "several-tables": N_("Those names fit more than one table. Type more of them, or give --game."),
    "not-that-table": N_(
        "Table {table} has {players}. Give a score for each of them, and for nobody else."
    ),
    "conflicting-round": N_(
        'Two copies of the tournament "{name}" seated round {round} differently. Import only '
        "the tables, exported one by one."
    ),
    "table-has-result": N_(
        "These players are a table that is already in, so this is a game apart from the "
        "tournament. If it should replace that result, remove it: `delete {number}`  Then reopen "
        "the table, and type the result again: `undo --game {table}`"
    ),
}
