"""The sentences of a practice, which the terminal, a worksheet and a web page share."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from setref.practice.questions import (
    Comparison,
    Dealing,
    Find,
    Judge,
    Likeness,
    Places,
    Question,
    Scoring,
    Third,
    compared,
)
from setref.practice.quiz import Marking, Mistakes, Quiz
from setref.rules.cards import Attribute, Deck, Trait
from setref.translatable import N_
from setref.ui.language import _
from setref.ui.phrases import (
    clock_time,
    count_cards,
    count_points,
    count_sets,
    count_wrong_calls,
    signed,
    spelled,
)
from setref.ui.text import Span

RULE = N_("In a SET, each attribute is all alike or all different: never two and one.")

_LIKENESSES = {
    Likeness.ALIKE: N_("{attribute}: {values} (all alike)"),
    Likeness.DIFFERENT: N_("{attribute}: {values} (all different)"),
    Likeness.TWO_AND_ONE: N_("{attribute}: {values} (two alike, one different)"),
}
_KINDS_OF_SET = {
    1: N_("SETs of cards that look nearly the same."),
    2: N_("SETs of cards that are alike in two ways."),
    3: N_("SETs of cards that are alike in only one way."),
    4: N_("SETs of cards that have nothing in common."),
}
"""Each kind of SET, by the number of attributes that differ in it."""
_RULES_TO_WATCH = {
    Dealing: N_("Dealing: a table grows when it has no SET, and the next SET shrinks it."),
    Scoring: N_("Scoring: a SET wins a point, and a wrong call loses one."),
}


def title(day: date | None) -> str:
    return _("The SET puzzle of {day}").format(day=day) if day else _("SET practice")


def question_text(question: Question) -> str:
    match question:
        case Judge():
            return _("Is this a SET?")
        case Third():
            return _("Which card completes these two?")
        case Find(cards):
            template = _("These {cards} hold exactly {sets}: find them all.")
            return template.format(
                cards=count_cards(len(cards)), sets=count_sets(len(question.answer))
            )
        case Dealing(taken=True):
            template = _("A SET was taken from {table} cards: how many are dealt?")
        case Dealing():
            template = _("All agree that there is no SET in {table} cards: how many are dealt?")
        case Scoring(sets=sets, wrong_calls=wrong_calls):
            template = _("{sets} and {wrong_calls}: how many points?")
            return template.format(
                sets=count_sets(sets), wrong_calls=count_wrong_calls(wrong_calls)
            )
    return template.format(table=question.table)


def comparison_text(comparison: Comparison) -> str:
    """Say how three cards compare in one attribute, as in "color: red (all alike)"."""
    attribute, values, likeness = comparison
    shown = values[:1] if likeness is Likeness.ALIKE else values
    template = _(_LIKENESSES[likeness])
    return template.format(attribute=spelled(attribute), values=spelled(map(Trait, shown)))


def rules_answer(question: Dealing | Scoring) -> str:
    """Return the answer to a question about the rules, with its reason."""
    answer = question.answer
    if isinstance(question, Scoring):
        return _("That makes {points}: {won} for SETs, {lost} for wrong calls.").format(
            points=count_points(answer), won=signed(question.won), lost=answer - question.won
        )
    after = question.outcome.state.table_count
    if question.taken:
        template = _("Deal {n}: the SET leaves {left}, and a table is filled only up to {full}.")
    else:
        template = _("Deal {n}: no card is taken away, so the table grows to {after}.")
    return template.format(n=answer, left=after - answer, full=question.deck.table, after=after)


def marking_word(marking: Marking) -> Span:
    if marking.given is None:
        return Span(_("SKIPPED"), "notice")
    return Span(_("RIGHT"), "good") if marking.right else Span(_("WRONG"), "bad")


def judgement(valid: bool) -> str:
    return _("It is a SET.") if valid else _("It is not a SET.")


def set_text(table: Find, places: Places, deck: Deck) -> str:
    """Describe a SET in one line: its places, and the attributes that differ in it."""
    reasons = compared(table.at(places), deck)
    different = (each.attribute for each in reasons if each.likeness is Likeness.DIFFERENT)
    template = _("{places}: all different in {attributes}")
    return template.format(places=places_text(places), attributes=spelled(different))


def places_text(places: Places) -> str:
    return " ".join(map(str, places))


def found_text(table: Find, found: Sequence[Places]) -> str:
    return _("Found {n} of {total}: {sets}").format(
        n=len(found), total=len(table.answer), sets=", ".join(map(places_text, found))
    )


def hint_text(places: Places) -> str:
    if len(places) == 1:
        return _("A SET that you have not found has this card:")
    return _("It has these two. Which card completes them?")


def score_text(quiz: Quiz) -> str:
    text = _("{right} of {asked} right, in {time}.")
    if quiz.hints:
        text += " " + _("Hints: {hints}.")
    time = clock_time(quiz.duration)
    return text.format(right=quiz.right, asked=quiz.done, time=time, hints=quiz.hints)


def things_to_watch(mistakes: Mistakes) -> Iterator[str]:
    """Yield a sentence for each sort of mistake that was made."""
    if mistakes.attributes:
        yield attributes_text(name for name, _times in mistakes.attributes.most_common())
    if mistakes.overlooked:
        yield _("SETs that hide: take two cards, work out the third, and look for it.")
    yield from (_(text) for rule, text in _RULES_TO_WATCH.items() if rule in mistakes.rules)


def attributes_text(attributes: Iterable[Attribute]) -> str:
    template = _("Two alike and one different, in: {attributes}.")
    return template.format(attributes=spelled(attributes))


def set_kind(differing: int) -> str:
    return _(_KINDS_OF_SET[differing])
