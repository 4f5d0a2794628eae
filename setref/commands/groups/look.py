"""The command that shows what setref sees: in a picture, a recording or a camera."""

from pathlib import Path
from typing import Any

from setref.commands import arguments as read
from setref.commands.arguments import CAMERA, COMMON, DECK, MODE
from setref.commands.definition import SHELL, Answer, Argument, Feed, Group, Place, takes
from setref.commands.groups.disputes import MARK
from setref.commands.inputs import cameras
from setref.commands.inputs.photos import compare, sighting_in, write_marked
from setref.errors import UnreadableError
from setref.notation.cards.codes import code_of
from setref.notation.setups import HouseOptions, read_rules
from setref.referee.referee import Referee
from setref.rules.house import Rules
from setref.translatable import N_
from setref.ui.views import camera as camera_views
from setref.ui.views import photo as photo_views
from setref.ui.views.camera import takes_document, view_document
from setref.ui.views.photo import sighting_document
from setref.vision.capture.containers import is_video

GROUP = Group(N_("Pictures and cameras"))

_PICTURE = Argument("picture", N_("[PICTURE|VIDEO]"), read.path, required=False)


@GROUP.runs("look", N_("Show the cards that setref sees."))
@takes(_PICTURE, MARK, CAMERA, MODE, DECK, *COMMON, where=SHELL | Place.CONSOLE)
def look(
    referee: Referee, picture: Path | None, mark: str | None, camera: str | None, **house: Any
) -> Answer[Any]:
    if (picture is None) == (camera is None):
        raise UnreadableError("usage", syntax=look.syntax())
    if picture and not is_video(picture):
        return _look_at_picture(referee, picture, mark)
    if mark is not None:
        raise UnreadableError("mark-needs-picture")

    state = referee.state_if_readable()
    game_rules = (
        Rules(state.rules.deck, state.rules.mode) if state and not state.ending else Rules()
    )
    rules = read_rules((), HouseOptions(**house), game_rules)
    if picture:
        recording = cameras.recording_in(picture, rules, with_bar=not referee.held)
        if recording.damaged:
            referee.warn("video-ends-early", source=str(picture), seconds=int(recording.seconds))
        return Answer(recording, takes_document, lambda it: camera_views.takes(it, rules))
    views = cameras.views_of(cameras.open_camera(camera or "", rules))
    return Feed(views, view_document, camera_views.aiming, in_place=True).answer()


def _look_at_picture(referee: Referee, picture: Path, mark: str | None) -> Answer[Any]:
    """Answer `look` for a still picture, and write a marked copy if `mark` names a file."""
    sighting, state = sighting_in(picture), referee.state_if_readable()
    if sighting.cards:
        cards = [seen.card for seen in sighting.cards]
        compare(referee, state, cards, due=state and state.table_count)
    kept = {}
    if mark is not None:
        places = enumerate(sighting.cards, start=1)
        labels = {n: f"{n} {code_of(seen.card)}{'' if seen.sure else '?'}" for n, seen in places}
        kept = write_marked(referee, picture, mark, labels)
    return Answer(sighting, lambda it: sighting_document(it) | kept, photo_views.seen)
