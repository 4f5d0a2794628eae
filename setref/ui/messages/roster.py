"""Errors and notices about rosters."""

from setref.translatable import N_

MESSAGES = {
    "roster-unused": N_(
        "--column, --heading and --encoding are about the file of --from. Give one, or leave "
        "them out."
    ),
    "roster-column": N_(
        "Cannot tell which column holds the names: {candidates}. Choose with --column, as in "
        "--column 2, or --column 2+3 for first and last names."
    ),
    "roster-encoding": N_(
        "The file is not all in one encoding, or not in the one given. Save it as UTF-8, or give "
        "--encoding the right one, such as windows-1251, windows-1252, koi8-r or mac-roman."
    ),
    "roster-code-page": N_(
        "The file is not Unicode, and was read as {encoding}. If a name looks wrong, start again "
        "with the right --encoding, or save the file as UTF-8."
    ),
    "roster-format": N_(
        "This is not a text list, a CSV or a readable xlsx, ods or xls: it is of another kind, "
        "locked, damaged or too large unpacked. Save the names as CSV or a new xlsx."
    ),
    "roster-empty": N_("The file has no names. Put one on each line."),
    "roster-too-long": N_("The list has more than {limit} names. Split it."),
    "roster-row": N_("Mend the name in row {row}:"),
    "roster-no-value": N_(
        "The cell holds an error, or a formula with no stored value. Open the file in a "
        "spreadsheet, see that it shows the name, and save it."
    ),
    "roster-left-out": N_(
        "Rows left out: {rows}. To seat one of them, start again and type that name too."
    ),
    "roster-hidden": N_("Hidden rows left out: {rows}. To seat them, show them and save the file."),
    "roster-sheets": N_(
        'Only the sheet "{sheet}" is read. Sheets left out: {others}. For one of those, save the '
        "file with it open."
    ),
    "roster-first-row": N_(
        'Row {row} is seated as "{name}". If it is a heading, start again with --heading {row}. '
        "With --heading 0 it is seated without this note."
    ),
    "roster-doubt": N_(
        "Rows seated that may not each be one name: {rows}. If they are not, mend the file and "
        "start again."
    ),
    "roster-half-names": N_(
        "The names are from column {column} alone. If column {other} has the rest of them, start "
        "again with --column {column}+{other} or --column {other}+{column}."
    ),
    "roster-withdrawn": N_(
        "Not seated, since the list says that they have left: {rows}. To seat one of them, start "
        "again and type that name too."
    ),
    "roster-may-have-left": N_(
        "Seated, though the list may mean that they have left: {rows}. If so, remove those rows "
        "and start again."
    ),
    "roster-test-pupil": N_(
        "Not seated, as a gradebook's test pupil with no school ID: {rows}. To seat a real pupil "
        "of that name, start again and type the name too."
    ),
    "roster-all-left": N_(
        "The list says that everyone in it has left. Clear the status of those who play."
    ),
    "roster-namesakes": N_(
        "Players of one name are told apart by a middle name or a class: {rows}."
    ),
    "roster-twice": N_(
        'Rows {first} and {second} both name "{name}". Add an initial to one, or remove it.'
    ),
    "roster-stray": N_(
        '"{name}" in row {row} is outside the column of names. Move it there, or remove it.'
    ),
    "file-as-player": N_(
        "{name} is seated as a player. To read the names in that file, start again with --from "
        "{name}"
    ),
    "beside-roster": N_(
        "Seated beside the names in the file: {names}. If that is a part of the tournament's "
        "name, end it, and start again with the name in quotes."
    ),
    "commas-in-names": N_(
        "Commas part names, so {count} players are seated. If these are last and first names, "
        "start again with {names}"
    ),
}
