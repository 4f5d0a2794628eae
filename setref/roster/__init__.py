"""Class lists, as a text editor or a spreadsheet saved them. `roster_reader` is the way in."""
