"""Tournaments: their steps and files, the seating of each round, the final and the standings.

Start with `facts`, which has what is stored. `state` replays that, `crosstable` adds the games, and
`organiser` takes each new step.
"""
