"""Reads the players' names from a class list, as a text editor or a spreadsheet saved it.

`reader.read_roster` is the way in. `text_rows` or `workbooks` turns the file into rows, `headings`
finds the header, `titles` drops the rows that name nobody, `columns` finds the names, `statuses`
drops the pupils who have left, `namesakes` tells those of one name apart, and `notices` tells the
user what was left out or is in doubt.
"""
