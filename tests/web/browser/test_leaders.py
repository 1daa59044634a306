"""What axe, and a phone's small screen, make of the leaders."""

from contextlib import closing
from itertools import cycle

import pytest

from tests.support.playing import play_pig
from tests.support.ratings import form_club
from tests.support.server import Server
from tests.support.tavern import Tavern
from tests.web.browser.test_accessibility import LOOKS, assert_accessible, take_look

pytestmark = pytest.mark.slow


def test_the_leaders_are_accessible(visitor, tmp_path):
    tavern = Tavern(tmp_path / "moo-data")
    with closing(tavern.disk):
        for _ in range(5):
            play_pig(tavern, "Ada", "W" * 20, turns=1)
        form_club(tavern, "Night Owls", "Ada")
    with Server(tmp_path) as server:
        for path, look in zip(["", "", "week", "?club=night+owls"], cycle(LOOKS)):
            take_look(visitor, look)
            assert visitor.page.goto(f"{server.url}leaders/{path}").ok
            assert path == "week" or visitor.page.get_by_role("table", name="Pig").is_visible()
            assert_accessible(visitor)
