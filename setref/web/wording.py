"""Errors as a page words them. A page has no line to type in, so it names no command or option."""

import re

from setref.errors import SetrefError
from setref.translatable import N_
from setref.ui.language import _
from setref.ui.messages import MESSAGES
from setref.ui.phrases import spelled

_FOR_PAGES = {
    "busy": N_("Another setref is using the games. Nothing was changed; try again."),
    "cannot-fix-result": N_("That entry is the result of a whole game. Strike it instead."),
    "card-taken": N_(
        "That card was taken by {player} in entry {entry}: {card}. If that entry is the slip, mend "
        "it in the log."
    ),
    "first-to-range": N_("The winning score can be 1 to {most}: the deck gives no more SETs."),
    "head-start-wins": N_("A head start must be less than the winning score."),
    "link-unknown": N_("The SET before was taken by eye. Give it its cards in the log first."),
    "no-camera-extra": N_("This computer's setref is installed without the camera."),
    "no-game": N_("There is no game yet."),
    "no-heic": N_(
        "This computer cannot read HEIC photos. An iPhone takes JPEGs if Settings > Camera > "
        "Formats is Most Compatible."
    ),
    "roster-column": N_(
        "Cannot tell which column holds the names: {candidates}. Copy just the names from the "
        "spreadsheet, and paste them here."
    ),
    "roster-encoding": N_("The file's letters cannot be read. Open it, and paste the names here."),
    "roster-code-page": N_("If a name looks wrong, open the file, and paste the names instead."),
    "roster-empty": N_("There are no names. Put one on each line."),
    "roster-first-row": N_('"{name}" is seated. If that is a heading, take it out.'),
    "roster-doubt": N_("These may not each be one name, so check them: {rows}."),
    "roster-half-names": N_(
        "The names are from column {column} alone. If column {other} has the rest of them, paste "
        "the whole names instead."
    ),
    "roster-left-out": N_("Rows left out: {rows}. To seat one of them, add the name."),
    "roster-may-have-left": N_("Seated, though the list may mean that they have left: {rows}."),
    "roster-test-pupil": N_("Not seated, as a gradebook's test pupil with no school ID: {rows}."),
    "roster-withdrawn": N_("Not seated, since the list says that they have left: {rows}."),
    "scores-too-high": N_(
        "That adds up to {total}, and the deck gives at most {most}. Count again, or choose cards "
        "if you counted cards."
    ),
    "set-left": N_("By the record, the cards that are left hold a SET. Keep looking."),
    "tournament-name-taken": N_('The tournament "{name}" is not over. Give this one another name.'),
    "table-too-small": N_("Too few cards are on the table: {table}."),
}
"""The errors whose usual wording is of no use on a page."""
_STRIKE = N_("The game would be over before it. Strike these entries first: {strike}.")
_FOR_TYPISTS = r"`|--|\bpip\b|\b[123]\w{3}\b"
"""Matches a command, an option, pip or a card's code."""


def refusal_text(error: SetrefError) -> str:
    """Return an error's message and its cause, without the sentences that are meant for typists."""
    template = _(_FOR_PAGES.get(error.code) or MESSAGES[error.code])
    sentences = re.split(r"(?<=[.?]) |(?<=`)  ", template)
    kept = [each for each in sentences if not re.search(_FOR_TYPISTS, each)]
    kept += [_(_STRIKE)] if error.fields.get("strike") else []
    fields = {name: spelled(value) for name, value in error.fields.items()}
    text = " ".join(kept).format_map(fields) or _("This page cannot do that.")
    cause = error.fields.get("cause")
    return f"{text} {refusal_text(cause)}" if isinstance(cause, SetrefError) else text
