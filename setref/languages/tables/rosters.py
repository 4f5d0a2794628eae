"""The table of the words by which a class list's headings, titles and totals are recognized."""

from typing import NamedTuple


class RosterWords(NamedTuple):
    """Each field lists words or phrases, parted by commas. A `*` stands for any letters, or none.

    Case does not matter, unless a field says that it does.
    """

    # The headings of columns.
    full_name: str = ""
    """Whole headings over full names. Spaces and punctuation do not count, and `*` is not read."""
    first_name: str = ""
    """Whole headings over first names, written like `full_name`."""
    last_name: str = ""
    """Whole headings over last names, written like `full_name`."""
    other_heading: str = ""
    """Whole headings over anything but the players' names, written like `full_name`."""
    player: str = ""
    """Words for a player, which head a column of names alone or as in `STUDENT name`."""
    player_ending: str = ""
    """Endings that a word for a player may take: `studentS`."""
    player_stem: str = ""
    """Beginnings of words for a player, which may take any ending of up to five letters."""
    joined_to_player: str = ""
    """Words that may follow a word for a player with no space: `studentNAME`."""
    filler: str = ""
    """Words that add nothing to a heading: `name OF THE student`."""
    someone_else: str = ""
    """Words that make a heading one about another person: `PARENT name`."""
    name_hint: str = ""
    """Words which suggest that an unknown heading stands over names."""
    false_name_hint: str = ""
    """Parts of words that look like such a hint and are not: `NICKNAME`."""
    identifier: str = ""
    """Words in the heading of a column that identifies each pupil, such as an ID or an e-mail."""
    personal_detail: str = ""
    """Words in the heading of a column that a row of averages leaves empty, such as an age."""

    # The rows that name nobody.
    caption: str = ""
    """Words which suggest that a line is about the list: `Chess CLUB`."""
    school: str = ""
    """Words of `caption` that may also be part of a team's name: `Hill SCHOOL`."""
    page: str = ""
    """Words that come before a page's number: `PAGE 1 of 2`."""
    date: str = ""
    """Words that begin a line with the list's date: `DATE: 2 May`."""
    numbered_group: str = ""
    """Words that begin a caption when a number follows them: `FORM 5 chess team`."""
    class_before_number: str = ""
    """Words that divide a list into classes when the class's number follows: `CLASS 5A`."""
    class_after_number: str = ""
    """Words that divide a list into classes when they follow the class's number."""
    section: str = ""
    """Words that divide a list when they stand alone: `BOYS`."""
    total: str = ""
    """Words that begin a row with a total: `TOTAL: 25`."""
    summary: str = ""
    """Labels of a gradebook's other rows of figures: `CLASS AVERAGE`."""
    count_of: str = ""
    """Words that begin a count of people: `NUMBER OF pupils`."""
    people: str = ""
    """Words for the people who are counted: `25 PUPILS`."""

    # Inside a line of names. Case matters in these.
    conjunction: str = ""
    """Words that join the last two names of a list: `Ann, Bob AND Cy`."""
    name_suffix: str = ""
    """Suffixes that stay at the end of a name when its parts are put in order: `Jr.`."""
    alphabet: str = ""
    """The small letters, with no commas. They number lists, and spell a spreadsheet's errors."""
