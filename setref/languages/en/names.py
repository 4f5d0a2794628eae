"""The English grammar around players' names."""

from setref.languages.tables.names import NameGrammar

WORDS = NameGrammar(linking_words=("and", "&", "vs"))
