"""The JSON of answers that are no game."""
