"""Drawn tables of cards, with the truth about what is in them."""
