"""The Russian letters and keyboard."""

from setref.languages.tables.letters import Letters

WORDS = Letters(
    folded={"ё": "е"},
    keyboard="ёйцукенгшщзхъфывапролджэячсмитьбюЁЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ",
)
