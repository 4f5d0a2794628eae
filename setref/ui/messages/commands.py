"""Errors and notices about commands and lines."""

from setref.translatable import N_

MESSAGES = {
    "bad-choice": N_('{option} takes one of {choices}, not "{text}".'),
    "bad-date": N_('"{text}" is not a date. Write it like 2026-12-24, 24 Dec or yesterday.'),
    "bad-line": N_("Line {line}: {text}"),
    "bad-number": N_('"{text}" is not a whole number from {least} to {most}.'),
    "bad-sign": N_(
        '"{text}": a sign after a name is one point, and +3 alone is no SET. For other points: '
        "`adjust {player} {points}`"
    ),
    "before-new": N_("Only comments may stand above the first new. Start this line with #."),
    "command-first": N_("The command goes before the name."),
    "empty-script": N_("The file holds no game. Its first line should be like: new alice, bob"),
    "name-alone": N_("{player} and nothing more: add the cards, or + or -."),
    "option-first": N_("{option} goes after the command's name, {command}."),
    "option-needs-value": N_("{option} needs a value after it."),
    "shell-only": N_("{command} works only as a command of its own, not as a line."),
    "too-long": N_("That is longer than the limit of {limit} characters."),
    "unknown-command": N_('"{word}" is not a command.'),
    "unknown-line": N_(
        '"{name}" is neither a command nor a player. For the commands: `help`  '
        "For someone new: `join {name}`"
    ),
    "unknown-option": N_("{option} is not an option of this command."),
    "unprintable": N_('"{text}" has a control or direction character. Type it without.'),
    "usage": N_("That is not how this command goes."),
    "powershell-completion": N_(
        "Installing completion would loosen PowerShell's execution policy, so nothing was "
        "changed. If your policy lets a profile run, add it yourself: setref --show-completion "
        "| Add-Content $PROFILE"
    ),
    "bug": N_(
        "This is a bug in setref: {detail}. Please report it, with the command that you typed."
    ),
}
