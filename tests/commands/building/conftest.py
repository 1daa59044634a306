import pytest

from tests.commands.building.sites import with_den


@pytest.fixture
def den(tavern):
    return with_den(tavern)
