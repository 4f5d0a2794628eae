"""Errors and notices about files, and the data folder."""

from setref.translatable import N_

MESSAGES = {
    "bad-entry": N_("Entry {entry}:"),
    "bad-field": N_(
        '"{key}" is missing or has a value that it cannot have. Export the game again.'
    ),
    "bad-file": N_("In {path}:"),
    "bad-game": N_("Game {place} of the file, id {id}:"),
    "code-page": N_(
        "The text is not Unicode, and was read as {encoding}. If a name looks wrong, save it as "
        "UTF-8."
    ),
    "file-code-page": N_(
        "{path} is not Unicode, and was read as {encoding}. If a name looks wrong, mend it with "
        "rename."
    ),
    "conflict": N_(
        "Two copies of game {id} differ at entry {entry}. Import only the copy that is right, "
        "into a folder without the other."
    ),
    "conflicting-start": N_(
        "Two copies of game {id} differ in how it was started. Import only the copy that is "
        "right, into a folder without the other."
    ),
    "disagrees": N_(
        "What the file says is not what follows from its facts: {keys}. Export the game again."
    ),
    "file-too-big": N_("That is larger than the limit of {limit} MB."),
    "in-data-folder": N_("{path} is among setref's own files. Export to another place."),
    "newer-format": N_(
        "It has format version {version}, and this setref reads up to {known}. Upgrade setref."
    ),
    "not-a-game": N_("This is not a game exported by setref."),
    "not-json": N_("This is not a whole JSON export."),
    "not-unicode": N_("The file is not Unicode text. Save it as UTF-8."),
    "several-games": N_("The file holds {count} games. Give one at a time."),
    "too-many-games": N_("A file takes at most {limit} games. Part it into several."),
    "unknown-kind": N_('An entry of the kind "{kind}" was written by a newer setref. Upgrade it.'),
    "unknown-rule": N_(
        'The rule "{key}" has a value that this setref does not know. Upgrade setref.'
    ),
    "filters-need-all": N_(
        "--since, --until, --player and --tournament choose among all games. Add --all."
    ),
    "separator-unused": N_(
        "--separator is for a CSV. Write a file that ends in .csv, or leave it out."
    ),
    "workbook-needs-file": N_("A workbook is not text. Name its file, as in -o results.xlsx"),
    "picture-of-one": N_(
        "A picture shows one game. Leave out --all, or write a page, as in -o games.html"
    ),
    "ending-not-written": N_(
        "setref does not write {ending} here. End the file's name in one of: {endings}"
    ),
    "busy": N_("Another setref has held {path} for too long. Close it and try again."),
    "cannot-read": N_("Cannot read {path}: {reason}."),
    "cannot-show": N_(
        "The command was carried out, but its output could not be written: {reason}."
    ),
    "cannot-write": N_("Cannot write {path}: {reason}. Nothing was lost; mend that and try again."),
    "damaged": N_(
        "{path} is damaged, and is left as it is. Restore it from a copy or move it away. To "
        "play on: `new`"
    ),
    "newer-file": N_("{path} was written by a newer setref. Upgrade to open it."),
    "unreadable-games": N_("Games that could not be read: {count}. The first:"),
    "game-gone": N_(
        "The file of game {number} is no longer in the data folder. To see what is there: "
        "`games`  To play on: `new`"
    ),
    "no-locks": N_(
        "{path} is on a disk that cannot lock files ({reason}), so two terminals could undo "
        "each other's work. Set SETREF_HOME to a folder on a local disk."
    ),
    "stray-file": N_(
        "{path} is a game file that setref did not name, so it is not counted. To merge it: "
        "`import {path}`"
    ),
    "stray-merged": N_("{path} is merged, and can be deleted."),
    "game-twice": N_(
        "Games {number} and {other} are one game, which is counted once, as game {number}. Move"
        " {path} out of the folder."
    ),
    "old-file-kept": N_(
        "The old file has games or entries that this export lacks (games: {count}). It is kept "
        "as {path}"
    ),
    "foreign-file-kept": N_(
        "The old file is not one that setref wrote, or has been changed since. It is kept as {path}"
    ),
    "change-unfinished": N_(
        "The change is made, so do not repeat it. But {path} could not be written, and the next "
        "command will see to that."
    ),
    "failed-afterwards": N_(
        "The change is made, so do not repeat it. But {path} could not be read to show it."
    ),
    "unknown-ending": N_("setref has no format for the ending {ending} here, so the file is JSON."),
    "stays-deleted": N_(
        "Game {number} was deleted here, and stays so. To bring it back: `restore {number}`"
    ),
}
