import pytest

from tests.programs.workshop import workshop


@pytest.fixture
def tavern(open_tavern):
    return workshop(open_tavern)
