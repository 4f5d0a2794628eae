import pytest

from tests.web.phone import Server


@pytest.fixture
def server(table):
    """The pages of alice and bob's game, with no camera."""
    return Server(table)


@pytest.fixture
def filmed(table):
    """The pages of alice and bob's game, under a camera that the test plays."""
    return Server(table, camera=True)
