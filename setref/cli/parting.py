"""What `play` and `serve` say when a game is left unfinished."""

from collections.abc import Iterator

from setref.commands.groups.play import USUAL_CLOCK_SECONDS, Sitting
from setref.console.table_views import unrecorded
from setref.table.table import Table
from setref.ui.language import _
from setref.ui.phrases import option, say
from setref.ui.text import Line


def parting(table: Table, sitting: Sitting, template: str, *more: object) -> Iterator[Line]:
    """Yield the camera's unrecorded takes, and the command that resumes an unfinished game."""
    if table.game.over:
        return
    yield from unrecorded(table)
    _at, seconds, camera = sitting
    options = [option(_("--clock {value}"), seconds)] if seconds != USUAL_CLOCK_SECONDS else []
    options += [option(_("--camera {value}"), camera.name)] if camera else []
    yield say(template, "quiet", options=[*options, *more])
    if camera and camera.name_is_cut:
        yield say(_("The address is shown without its login and its settings."), "quiet")
