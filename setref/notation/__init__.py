"""Reading what people type into the terms of the rules: cards, names, dates and scores.

What is unclear is refused, perhaps with a suggestion. Nothing is guessed.
"""
