"""Tournaments: their facts and files, the seating, and the standings."""
