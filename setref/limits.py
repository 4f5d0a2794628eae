"""The most that setref takes. Input past a limit is refused before any work is done on it."""

LINE_CHARACTERS = 2_000
NAME_CHARACTERS = 40
NOTE_CHARACTERS = 200
PLAYERS = 100
ENTRIES = 5_000
POINTS = 1_000
REPLAY_MEGABYTES = 1
IMPORT_MEGABYTES = 10
MEGABYTE = 1_000_000
