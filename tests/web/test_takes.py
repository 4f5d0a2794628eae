"""What the table's page does with a take that the camera does not find a SET."""

import time

import pytest

from tests.command import SET, WRONG
from tests.vision.films.acting import Play
from tests.vision.films.stage import Moment, Stage, jpeg_of
from tests.vision.films.stream import until
from tests.web.served import Served

OTHERS = ("1pst", "2roe", "3got", "1rde", "2pst", "3rsf")
MENDED = {
    f"{name}{place}": letter
    for place, code in enumerate(("1gdf", "2gdf", "3gdf"))
    for name, letter in zip(("number", "color", "shape", "shading"), code, strict=True)
}


@pytest.mark.parametrize(
    ("tap", "fields", "score"), [("confirm", {}, -1), ("claim", MENDED | {"seat": 1}, 1)]
)
def test_a_wrong_take_waits_for_a_tap(table, tap, fields, score):
    play, stage = Play(1), Stage(1)
    stage.tremor = 0
    for code in (*SET, *WRONG, *OTHERS):
        play.lay(code)
    with Served() as served:
        phone, camera = served.client("table"), served.client("camera")

        def show(gone, awaited):
            lying = tuple(each for each in play.table.values() if each.code not in gone)
            frame = jpeg_of(stage.frame(Moment(lying)))

            def shown():
                camera.request("/upload/frame", frame)
                time.sleep(0.2)
                return awaited()

            until(shown)

        show((), lambda: "dialog" in phone.tap("hint"))  # A hint waits for the view to settle.
        show(WRONG, lambda: "Whose?" in phone.text())
        phone.tap("call", 1)
        assert "two alike, one different" in phone.text()
        assert table.scores() == {"alice": 0, "bob": 0}
        assert phone.tap(tap, **fields) == {"dialog": None}
        assert "Drop" not in phone.text()
    assert table.scores() == {"alice": 0, "bob": score}
