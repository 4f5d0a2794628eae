"""Russian names in the cases that follow a command, as in `очко Маше` and `промах Ивана`."""

from setref.languages.tables.names import NameGrammar

_ENDINGS = {"ия": "ии ию", "а": "е ы и у", "я": "е и ю", "й": "ю я", "ь": "ю я и"}
"""The endings of names, each with what replaces it in the other cases. The first that fits wins."""
_CHANGED_STEMS = {"павел": "павл", "лев": "льв"}
_WOMEN = """
    александра валентина валерия владислава евгения мирослава станислава ярослава юлия
    виталия серафима богдана яна руслана милана
""".split()


def cases(word: str) -> list[str]:
    """Return the forms that one word of a name may have in the genitive, dative or accusative."""
    if not "а" <= word[-1] <= "я":
        return []
    for last, endings in _ENDINGS.items():
        if word.endswith(last):
            stem = word.removesuffix(last)
            return [stem + ending for ending in [*endings.split(), "ой", "ей"]]
    if word[-1] in "еиоуыэю":  # Such a name is not declined.
        return []
    return [_CHANGED_STEMS.get(word, word) + ending for ending in "уа"]


WORDS = NameGrammar(linking_words=("и", "против"), cases=cases, other_names=_WOMEN)
