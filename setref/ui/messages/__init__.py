"""The wording of every error and notice, by its code: the cause, and the way out."""

from setref.ui.messages import (
    about_camera,
    about_club,
    about_commands,
    about_files,
    about_game,
    about_pages,
    about_photo,
    about_places,
    about_practice,
    about_roster,
    about_tournament,
)

_AREAS = (
    about_camera,
    about_club,
    about_commands,
    about_files,
    about_game,
    about_pages,
    about_photo,
    about_places,
    about_practice,
    about_roster,
    about_tournament,
)
MESSAGES: dict[str, str] = {code: text for area in _AREAS for code, text in area.MESSAGES.items()}
