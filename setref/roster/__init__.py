"""Class lists, as a text editor or a spreadsheet saved them. `reader` is the way in."""
