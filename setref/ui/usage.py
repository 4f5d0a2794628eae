"""How each command goes and what it is for, for `--help`, the console and refusals."""

from typing import NamedTuple

from setref.marker import N_


class Usage(NamedTuple):
    syntax: str
    summary: str


GROUPS = {
    N_("Play a game"): {
        "new": Usage(N_("new [PLAYER...]"), N_("Start a game.")),
        "claim": Usage(N_("claim PLAYER CARD..."), N_("Judge the cards that a player shows.")),
        "point": Usage(N_("point PLAYER"), N_("+1 for a SET that the table accepted by eye.")),
        "miss": Usage(N_("miss PLAYER"), N_("-1 for a call with nothing right to show.")),
        "no-set": Usage(N_("no-set"), N_("All agree that there is no SET.")),
        "status": Usage(N_("status"), N_("Scores, table and deck at a glance.")),
        "standings": Usage(N_("standings"), N_("The players by rank.")),
        "log": Usage(N_("log"), N_("The numbered entries.")),
        "end": Usage(N_("end"), N_("End the game now, with final standings.")),
        "undo": Usage(N_("undo"), N_("Take back the last thing done.")),
        "redo": Usage(N_("redo"), N_("Restore what was just undone.")),
        "export": Usage(N_("export"), N_("Write a game out, as JSON or in another format.")),
        "replay": Usage(N_("replay FILE"), N_("Run a game written as lines; - is standard input.")),
        "check": Usage(N_("check CARD..."), N_("Judge cards, and record nothing.")),
    },
    N_("At the table"): {
        "play": Usage(N_("play [PLAYER...]"), N_("The live console; names start a new game.")),
        "fix": Usage(N_("fix N [--player PLAYER] [CARD...]"), N_("Correct entry N.")),
        "void": Usage(N_("void N"), N_("Strike entry N.")),
        "adjust": Usage(N_("adjust PLAYER POINTS"), N_("Give or take points; no cards move.")),
        "recount": Usage(N_("recount TABLE [DECK]"), N_("Set the true counts of cards.")),
        "join": Usage(N_("join PLAYER"), N_("Seat a player.")),
        "leave": Usage(N_("leave PLAYER"), N_("A player leaves, and keeps their score.")),
        "rename": Usage(N_("rename OLD NEW"), N_("Change a player's name.")),
    },
    N_("Disputes"): {
        "solve": Usage(N_("solve [CARD...]"), N_("Every SET among cards; for two, the third.")),
        "hint": Usage(N_("hint [CARD...]"), N_("Is there a SET? --level 2, 3, 4 tell more.")),
        "audit": Usage(N_("audit [CARD...]"), N_("Do the cards left at the end add up?")),
    },
    N_("A club"): {
        "games": Usage(N_("games"), N_("The stored games.")),
        "resume": Usage(N_("resume GAME"), N_("Make a game the current one.")),
        "rematch": Usage(N_("rematch"), N_("The next round, with the same seats and rules.")),
        "match": Usage(N_("match"), N_("The rounds and their totals.")),
        "stats": Usage(N_("stats [PLAYER]"), N_("Records and ratings.")),
        "import": Usage(N_("import FILE..."), N_("Take in JSON exports.")),
    },
}

USAGE = {command: usage for group in GROUPS.values() for command, usage in group.items()}
