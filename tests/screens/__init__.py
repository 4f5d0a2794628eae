"""Walks through every screen of the pages in Chromium. `__main__` says how."""
