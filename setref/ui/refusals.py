"""Turns an error or a notice into the lines that people read: the cause, and the way out."""

import re
from collections.abc import Callable, Mapping
from itertools import chain

from setref.errors import Notice, RefusalError, SetrefError
from setref.translatable import N_
from setref.ui.card_faces import card_code, legend
from setref.ui.language import _
from setref.ui.messages import MESSAGES
from setref.ui.phrases import choice_word, say, spelled
from setref.ui.text import Line, Span, line
from setref.ui.views import photo as photo_views
from setref.vision.sighting import Sighting

_ADDITIONS = {
    "suggestion": N_("Did you mean {suggestion}?"),
    "nearest": N_("The nearest name is {nearest}."),
    "stopped_at": N_('The next one seems to start at "{stopped_at}".'),
    "pick": N_("To pick cards, add their numbers after the picture, as in: table.jpg 1 5 9."),
    "strike": N_("The game would be over before it. Strike these entries first: {strike}."),
    "this_round": N_("To end it now: `end`"),
    "later_round": N_("It is game {later_round}. To go there: `resume {later_round}`"),
    "twin": N_("If they are one person: `rename {twin} {player} --merge`"),
    "lost": N_("For the commands: `help`"),
    "lines": N_("For a game written as lines: `replay {path}`"),
    "other_games": N_("For a player of other games, add --all."),
    "cameras": N_("These numbers work: {cameras}."),
    "links": N_("At this computer's other addresses, try: {links}"),
    "owners": N_("It is an option of {owners}."),
    "person": N_("To remove a player's name: `forget {person}`"),
}
"""Sentences that are added to the message of any error that has the field of that name."""


_OTHER_LAYOUT = N_(
    "That was typed in the other keyboard layout, it seems. Nothing is recorded. Did you mean this?"
)
_CHOICES = ("mode", "penalty", "choices")
"""The fields that hold an option's value, which is shown in the user's language."""
_OF_ANOTHER_GAME = ("breaks-entry", "bad-entry", "bad-game", "in-game")
"""The errors whose cause arose in another game than the current one.

A command that the cause suggests would act on the wrong game, so it is left out.
"""

_AROUND_A_COMMAND = r"(?<=`)  |(?<=\.) (?=[^.]*`)"
"""Matches the two spaces after a command, and the space before a sentence that has one."""

Works = Callable[[str], bool]
"""A function that tells whether the game would accept a suggested command."""


def explanation(error: SetrefError, works: Works = bool, **outer: object) -> list[Line]:
    """Return the lines that explain an error, and then the error that caused it, if any.

    A sentence that suggests a command is left out unless the command `works`. `outer` has fields
    that a cause takes from the error around it.
    """
    if relaid := error.fields.get("relaid"):
        return [line(_(_OTHER_LAYOUT)), line("  ", Span(str(relaid), "command"), hang=4)]
    fields = outer | error.fields
    first, *rest = _sentences(error.code, fields)
    advice = [sentence for sentence in rest if all(map(works, _commands(sentence)))]
    lines = [first, *_cards(fields), *advice]
    if isinstance(cause := error.fields.get("cause"), SetrefError):
        advised = (lambda _line: False) if error.code in _OF_ANOTHER_GAME else works
        lines += explanation(cause, advised, path=fields.get("path"))
    if typed := fields.get("typed"):
        lines.append(line(_("Take another picture, or mend this and enter it:")))
        lines.append(line(Span(str(typed), "command"), hang=2))
    if syntax := fields.get("syntax"):
        lines.append(line(Span(f"setref {syntax}", "syntax"), hang=2))
    if error.code == "bad-code":
        lines += [*legend(), *_letters(fields.get("meant"))]
    return lines


def _sentences(code: str, fields: Mapping[str, object]) -> list[Line]:
    """Return the message of an error code and its additions, with suggested commands last.

    Each sentence that suggests a command is a line of its own, so that it can be left out.
    """
    spoken = {
        name: _choices(value) if name in _CHOICES else value for name, value in fields.items()
    }
    templates = [MESSAGES[code], *(text for name, text in _ADDITIONS.items() if fields.get(name))]
    parts = (re.split(_AROUND_A_COMMAND, _(each)) for each in templates)
    first, *rest = (say(part, **spoken) for part in chain(*parts))
    return [first, *sorted(rest, key=lambda each: bool(_commands(each)))]


def _choices(value: object) -> list[str]:
    return [choice_word(str(each)) for each in (value if isinstance(value, list) else [value])]


def _commands(sentence: Line) -> list[str]:
    """Return the commands that a sentence suggests."""
    return [span.text for span in sentence.spans if span.style == "command"]


def _cards(fields: Mapping[str, object]) -> list[Line]:
    """Show the cards that an error is about, as a picture or the record has them."""
    if isinstance(sighting := fields.get("sighting"), Sighting):
        return [*photo_views.laid_out(sighting.rows), *photo_views.unread(sighting)]
    if isinstance(table := fields.get("table"), list):
        return [line("  ", *(part for card in table for part in (card_code(card), " ")), hang=2)]
    return []


def _letters(meant: object) -> list[Line]:
    """Tell the right letter for each trait that a mistyped card code may have meant."""
    pairs = meant if isinstance(meant, list) else []
    letters = [
        _("{trait} is {letter}").format(trait=spelled(it), letter=letter) for it, letter in pairs
    ]
    return [say(_("In a code, {letters}."), "strong", letters=letters)] if letters else []


def refusal(error: SetrefError, works: Works = bool) -> list[Line]:
    """Return the explanation of an error, headed by REFUSED, ERROR or NOTE."""
    headline = _("REFUSED") if isinstance(error, RefusalError) else _("ERROR")
    first, *rest = explanation(error, works)
    return [
        line(Span(_("NOTE") if isinstance(error, Notice) else headline, "notice"), "  ", first),
        *rest,
    ]
