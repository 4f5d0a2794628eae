"""Errors and notices about practice."""

from setref.translatable import N_

MESSAGES = {
    "copies-alike": N_(
        "There are not so many different worksheets of this length. Raise --count, or lower "
        "--copies."
    ),
    "copies-need-file": N_("--copies is for worksheets. Add a file for them: -o sheet.html"),
    "not-with-daily": N_(
        "The daily puzzle is one table, the same for everyone. Leave out {option} or --daily."
    ),
    "nothing-to-lean-on": N_(
        "The cards on record for {player} show no weak spot, so these are the usual questions."
    ),
    "too-many-questions": N_("A file takes at most {limit} questions. Lower --count or --copies."),
    "worksheet-ending": N_(
        "A worksheet is a web page, so {path} must end in .html. A browser prints it, to PDF too."
    ),
    "yes-or-no": N_('Type yes or no, not "{text}".'),
    "just-the-third": N_("Type one card: the one that is missing."),
    "three-places": N_('Type the numbers of three cards, like 1 5 9, not "{text}".'),
    "just-a-number": N_('Type a number in digits, not "{text}".'),
    "choose-three": N_("Choose three cards."),
    "found-already": N_("You have found {places} already. Look for another."),
}
