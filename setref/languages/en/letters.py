"""The English keyboard, against which every other layout is laid."""

from setref.languages.tables.letters import Letters

WORDS = Letters(keyboard="""`qwertyuiop[]asdfghjkl;'zxcvbnm,.~QWERTYUIOP{}ASDFGHJKL:"ZXCVBNM<>""")
