"""Pools the tables whose fields are lists of words, for reading files in every language at once."""

from typing import NamedTuple, TypeVar

from setref.languages import all_tables, table

T = TypeVar("T", bound=NamedTuple)


def pooled(kind: type[T]) -> T:
    """Return one table with the words of every language, and those in the folder `others`."""
    tables = [*all_tables(kind), *filter(None, [table(kind, "others")])]
    return kind._make(",".join(field) for field in zip(*tables, strict=True))


def split_words(field: str) -> list[str]:
    """Return the words or phrases of a field, in which commas part them."""
    return [" ".join(phrase.split()) for phrase in field.split(",") if phrase.strip()]
