"""Text files, however an editor saved them."""

import codecs
import io
import re
from collections.abc import Callable

from setref.errors import UnreadableError

Guessed = Callable[[str], None]
"""Is told the code page that was taken for a text, since a guess must not pass in silence."""

_RUSSIAN, _WESTERN = "windows-1251", "windows-1252"
_CODE_PAGES = [*(f"cp{n}" for n in (*range(1250, 1258), 866, 932, 949)), "gb18030", "big5"]
_WESTERN_LEAD = 1.2
"""Windows-1252 wins a near tie, or a short Western list is often taken for Central European."""
_ALPHABETS = ("àâçéèêëîïôùûü", "áâãàçéêíóôõúü", "æøåäöüßé")
"""French, Portuguese, and Nordic or German. Spanish is left to chardet: its ñ is a Polish ń."""
_SAMPLE_BYTES = 1 << 16
_RUSSIAN_WORD = re.compile(r"№|(?![ъыьЪЫЬ])(?:[А-ЯЁ]?[а-яё]+|[А-ЯЁ]+)")


def decode(data: bytes, guessed: Guessed) -> str:
    try:
        return data.decode(_encoding_of(data, guessed, whole=True))
    except UnicodeDecodeError:
        raise UnreadableError("not-unicode") from None


def text_stream(
    file: io.BufferedReader, guessed: Guessed | None = None, errors: str = "strict"
) -> io.TextIOWrapper:
    """For a file too long to hold, or one that is still being typed. Its start decides.

    With nobody to tell of a guess, it is read as Unicode.
    """
    return io.TextIOWrapper(file, _encoding_of(file.peek(), guessed, whole=False), errors)


def split_lines(text: str) -> list[str]:
    """Lines as an editor numbers them. A file converted twice has two returns before each feed."""
    return re.split(r"\r{0,2}\n|\r", text)


def _encoding_of(data: bytes, guessed: Guessed | None, whole: bool) -> str:
    """Unicode is known by its form: chardet misses short UTF-16, and garbles damaged UTF-8."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    start = data[:4096]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if even + odd > len(start) // 32:  # The high bytes of spaces and digits.
        return "utf-16-be" if even > odd else "utf-16-le"
    if guessed is None or _is_mostly_utf8(data, whole):
        return "utf-8-sig"
    guessed(code_page := _code_page(data))
    return code_page


def _is_mostly_utf8(data: bytes, whole: bool) -> bool:
    """The start of a stream may end within a character."""
    text, length = codecs.utf_8_decode(data, "ignore", whole)
    right = len(text) - len(text.encode("ascii", "ignore"))
    return right >= length - len(text.encode())


def _code_page(data: bytes) -> str:
    """chardet's guess, but for names that it misses when they are few or in capitals."""
    text = data[:_SAMPLE_BYTES].decode(_RUSSIAN, "replace")
    words = [word for word in re.findall(r"(?:[^\W\d_]|[№\ufffd])+", text) if not word.isascii()]
    if _are_russian(words):
        return _RUSSIAN
    western = data[:_SAMPLE_BYTES].decode(_WESTERN, "replace").lower()
    accents = set(re.findall(r"[^\0-\x7f\xa0«»·°‘’“”„•–—…]", western))
    if any(accents <= set(alphabet) for alphabet in _ALPHABETS):
        return _WESTERN
    import chardet  # It takes as long to import as a claim takes.

    guesses = chardet.detect_all(
        data, ignore_threshold=True, include_encodings=_CODE_PAGES, compat_names=False
    )
    chances = {guess["encoding"]: guess["confidence"] for guess in guesses}
    chances["cp1252"] = chances.get("cp1252", 0) * _WESTERN_LEAD
    if not (best := max(chances, key=chances.__getitem__)):
        raise UnreadableError("not-unicode")
    return best.replace("cp125", "windows-125")


def _are_russian(words: list[str]) -> bool:
    """One word in five may be odd, since a Latin C is a common slip. Hebrew has no capitals."""
    letters = "".join(word for word in words if len(word) > 1)
    vowels = len(re.findall("[аеёиоуыэюя]", letters.lower()))
    odd = sum(not _RUSSIAN_WORD.fullmatch(word) for word in words)
    spelled = odd <= len(words) / 5 and vowels >= len(letters) / 4
    return spelled and (letters != letters.lower() or "№" in words)
