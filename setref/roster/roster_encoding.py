"""The text of a roster, which Excel may have saved in a Windows code page.

Names are too short for statistics, but they have a shape. A code page is taken only if the words
that it gives are spelled as Russian or Western names are.
"""

import re
from contextlib import suppress
from itertools import islice

from setref.errors import UnreadableError
from setref.notation.encoding import decode
from setref.notation.names import is_printable

_RUSSIAN, _WESTERN = "windows-1251", "windows-1252"
_OFFERED = ("utf-8", _RUSSIAN, _WESTERN, "windows-1250", "cp866", "koi8-r", "mac-roman")

_LETTER = rb"[^\0-@\[-`{-\x7f\x85\x91-\x97\xa0\xab\xb0\xb7\xba\xbb]"
"""A byte that is no digit, space or punctuation in both code pages."""
_WORD = re.compile(rb"%s+(?:(?<=[a-z])[\x92-\x97][a-z]%s*)?" % (_LETTER, _LETTER))
"""A dash or a quote between small letters is some other code page's letter."""
_ANY_WORD = re.compile(rb"[A-Za-z\x80-\xff]+")
_WORDS_JUDGED = 2_000
_NUMERO = "№".encode(_RUSSIAN)

_RUSSIAN_WORD = re.compile(r"(?![ъыьЪЫЬ])(?:[А-ЯЁ]?[а-яё]+|[А-ЯЁ]+)")
_VOWELS = "аеёиоуыэюя"
_ALPHABETS = ("àâçéèêëîïôùûüÿ", "äöüßé", "áéíóúñü", "áâãàçéêíóôõú", "àèéìòù", "æøåäöé")
"""French, German, Spanish, Portuguese, Italian, Nordic. Czech read as Western mixes them."""


def roster_text(data: bytes, encoding: str | None) -> str:
    with suppress(LookupError, ValueError):
        if encoding is not None:
            return data.decode(encoding)
        with suppress(UnreadableError):
            return decode(data)
        if b"\0" not in data and (code_page := _code_page(_telling_words(data, _WORD))):
            return data.decode(code_page)
    raise UnreadableError("roster-encoding", candidates=_candidates(data))


def _telling_words(data: bytes, shape: re.Pattern[bytes]) -> list[bytes]:
    """The different words that depend on the encoding."""
    words = dict.fromkeys(shape.findall(data))
    return list(islice((word for word in words if not word.isascii()), _WORDS_JUDGED))


def _code_page(words: list[bytes]) -> str | None:
    if words in ([], [_NUMERO]):  # The two code pages agree on other punctuation.
        return _RUSSIAN
    words = [word for word in words if len(word) > 1]
    if words and _are_russian([word.decode(_RUSSIAN, "replace") for word in words]):
        return _RUSSIAN
    if words and all(_is_western(word.decode(_WESTERN, "replace")) for word in words):
        return _WESTERN
    return None


def _are_russian(words: list[str]) -> bool:
    """One word in five may be odd, since a Latin C or a stray capital is a common slip."""
    letters = "".join(words).lower()
    vowels = sum(letter in _VOWELS for letter in letters)
    odd = sum(not _RUSSIAN_WORD.fullmatch(word) for word in words)
    return odd <= len(words) / 5 and vowels >= len(letters) / 4


def _is_western(word: str) -> bool:
    accents = {letter.lower() for letter in word if not letter.isascii()}
    stray_capital = re.search("[a-z][À-Þ]|.[À-Þ][a-z]", word)
    return (
        bool(re.search("[A-Za-z]", word))
        and not stray_capital
        and any(accents <= set(alphabet) for alphabet in _ALPHABETS)
    )


def _candidates(data: bytes) -> list[str]:
    """The encodings that fit, each with a few words as it would read them."""
    sample = b" ".join(_telling_words(data, _ANY_WORD)[:3])
    found = []
    for encoding in _OFFERED:
        with suppress(UnicodeDecodeError):
            data.decode(encoding)
            shown = "".join(filter(is_printable, sample[:40].decode(encoding, "ignore")))
            found.append(f"{encoding} ({shown})" if shown else encoding)
    return found
