"""The data folder: one TinyDB file a game, written atomically and under a lock."""
