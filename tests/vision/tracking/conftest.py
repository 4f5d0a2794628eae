import pytest

from tests.vision.tracking.sketch import Scene


@pytest.fixture
def scene():
    return Scene()
