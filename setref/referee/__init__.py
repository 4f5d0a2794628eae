"""The one path by which games change: lock, load, judge, append, save."""
