import pytest

from moo.games import discover
from tests.support.client import PASSWORD
from tests.support.server import Server


@pytest.fixture
def server(tmp_path):
    """A running server. Whatever a test does, it must log no traceback and no password."""
    with Server(tmp_path) as server:
        yield server
    assert "Traceback" not in server.output
    assert PASSWORD not in server.output


@pytest.fixture(params=sorted(discover()))
def game(request):
    """Each game in turn."""
    return discover()[request.param]


@pytest.fixture
def liars_dice():
    return discover()["liars-dice"]
