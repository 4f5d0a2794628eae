"""Decides who sits with whom. Callers use `rounds`, which draws on `schedules` and `search`."""
