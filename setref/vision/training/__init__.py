"""Drawn pictures of cards, and the training of the networks on them. Not in the wheel."""
