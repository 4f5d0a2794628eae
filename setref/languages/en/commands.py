"""The English words for commands, options and the values of options."""

from setref.languages.tables.commands import CommandWords

WORDS = CommandWords(
    commands={
        "no-set": "no-set, noset, +3",
        "help": "help, ?",
        "quit": "quit, exit",
    },
    choices={
        "average": "average, avg",
        "win_rate": "win_rate, win-rate, won",
        "best_score": "best_score, best",
    },
    answers={
        "yes": "yes, y, set",
        "no": "no, n, not a set, no set",
        "hint": "hint",
        "help": "help, ?",
        "skip": "skip, next",
        "quit": "quit, exit, q",
    },
    command_synonyms={
        "new, play": "start begin init create game go",
        "play": "console run continue referee",
        "serve": "server web phone phones buzzer board scoreboard qr",
        "end": "finish stop done over close gameover game-over",
        "status, result": "score scores points",
        "result": "results record enter save tournament-result",
        "status": "show state info table current",
        "standings, stats": "rank ranks ranking leaderboard winner winners top",
        "stats": "statistics rating ratings players",
        "log, games": "history entries moves",
        "games": "list ls archive",
        "delete, void, leave": "remove rm del drop erase",
        "void": "delete",
        "undo": "back cancel revert oops",
        "restore": "undelete recover",
        "fix": "edit correct change amend",
        "join": "seat sit player",
        "claim": "set take call found",
        "miss": "penalty wrong foul",
        "no-set": "deal draw pass none more",
        "no-set, join": "add",
        "check": "judge verify validate valid",
        "solve": "find search sets",
        "hint": "clue tip",
        "look": "photo picture scan camera see",
        "rematch": "again restart next",
        "resume": "switch open select",
        "export": "backup print csv excel",
        "import": "load merge sync",
        "forget": "anonymise anonymize purge",
        "tournament start": "league cup swiss pairings tournament-new",
        "tournament show": (
            "tournament-standings tournament-status tournament-table tournament-tables "
            "tournament-results"
        ),
        "tournament next": "tournament-round",
        "tournament join": "tournament-add tournament-late",
        "tournament leave": "tournament-absent tournament-remove tournament-drop",
        "tournament final": "tournament-finals tournament-playoff tournament-playoffs",
        "tournament move": "tournament-swap tournament-reseat tournament-seat",
        "tournament undo": "tournament-back tournament-cancel tournament-reopen",
        "tournament list": "tournaments",
        "tournament season": "season",
        "tournament end": "tournament-finish tournament-stop tournament-close",
        "rules": "howto tutorial about",
        "practice": (
            "quiz drill puzzle train training practise learn teach lesson exercise exercises "
            "worksheet worksheets test"
        ),
        "practice --daily": "daily",
        "new --head-start": "handicap headstart head-start",
        "new --deck": "easy beginner junior kids",
        "new --mode": "ultra chain mode variant",
    },
    option_synonyms={
        "--head-start": "handicap",
        "--deck": "easy beginner junior",
        "--mode": "ultra chain variant",
        "--first-to": "goal target until-score",
        "--output": "out file to html",
        "--from": "roster list players",
    },
    spreadsheet_options="csv xlsx excel",
    renaming_links="to",
    reserved=(
        "new claim point miss no-set noset status standings log end undo redo export replay "
        "check play fix void adjust recount join leave rename solve hint audit games resume "
        "rematch match stats import help quit exit ?"
    ),
)
