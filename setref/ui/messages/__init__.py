"""The wording of every error and notice, by its code. Each gives the cause and the way out."""

from setref.ui.messages import (
    camera,
    club,
    commands,
    files,
    game,
    pages,
    practice,
    roster,
    tournament,
)

_AREAS = (camera, club, commands, files, game, pages, practice, roster, tournament)
MESSAGES: dict[str, str] = {code: text for area in _AREAS for code, text in area.MESSAGES.items()}
