"""Reading cards that are typed in codes or in words. `reader` is the way in."""
