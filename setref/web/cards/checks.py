"""The answer to "Are these a SET?", for cards from a photo or the pickers. Nothing is recorded."""

from setref.rules import findings
from setref.web.cards.fields import WITH_CARDS, ThisTable, WithCards
from setref.web.cards.photos import Read
from setref.web.taps import Cards, Link, Picked, Text, Texts, Then, dialog, tap, then

_DIALOGS = "cards/checks.html"


@dialog(_DIALOGS, Link.HOME)
def check_cards(subject: WithCards) -> dict[str, object]:
    return {}


@dialog(_DIALOGS, *WITH_CARDS)
def pick_to_check(
    subject: WithCards, last: ThisTable, cards: Cards, unsure: Cards
) -> dict[str, object]:
    return {"last": last.last, "setting": last.setting, "cards": cards, "unsure": unsure}


@tap(*WITH_CARDS)
def check_picked(subject: WithCards, last: ThisTable, picked: Picked) -> Then:
    return then("checked", last=last.last, cards=picked)


@dialog(_DIALOGS, *WITH_CARDS)
def choose_to_check(subject: WithCards, last: ThisTable, reading: Read) -> dict[str, object]:
    return {"last": last.last, "reading": reading, "size": last.setting.mode.size}


@tap(*WITH_CARDS)
def check_chosen(subject: WithCards, last: ThisTable, reading: Read, chosen: Texts) -> Then:
    """Judge the cards that were tapped on a photo. Any that is in doubt is confirmed first."""
    part = reading.only(chosen, last.setting.mode.size)
    if part.sure:
        return then("checked", last=last.last, cards=part.cards, of=reading.text)
    return then("pick_to_check", last=last.last, cards=part.cards, unsure=part.unsure)


@dialog(_DIALOGS, *WITH_CARDS)
def checked(subject: WithCards, last: ThisTable, cards: Cards, of: Text) -> dict[str, object]:
    """Show the verdict on some cards. `of` is the reading that they were chosen from, if any."""
    verdict = findings.check(last.setting, cards).verdict
    return {"last": last.last, "cards": cards, "verdict": verdict, "reading": of}
