import pytest

from tests.support.orca.listener import BROWSERS
from tests.support.server import Server


@pytest.fixture(scope="module", params=BROWSERS)
def browser(request):
    """Both, because they fail differently: Firefox loses lines, and Chromium reorders them."""
    return request.param


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    # A computer that answers at once makes the closest race between two frames.
    with Server(tmp_path_factory.mktemp(browser), {"tables.computer_pause_seconds": 0}) as running:
        running.create("Ada").close()
        yield running
