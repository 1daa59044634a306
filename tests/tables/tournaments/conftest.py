import pytest

from tests.support.tournaments import with_quick_games


@pytest.fixture
def tavern(open_tavern):
    return open_tavern(games=with_quick_games())
