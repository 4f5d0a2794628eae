"""Serves a site over HTTP. Nothing here knows a rule of the game."""
