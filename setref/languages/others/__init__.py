"""Words that turn up in people's files, from languages that setref does not speak.

This folder has no two-letter name, so it is not a language that can be chosen.
"""
