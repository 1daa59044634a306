from contextlib import closing

import pytest

from moo.sandbox.monty import MontySandbox
from tests.programs.workshop import workshop


class Untimed:
    """Budgets would otherwise hang on how busy the machine is."""

    seconds = 0.0

    def __init__(self, sandbox):
        self.check, self.run = sandbox.check, sandbox.run


@pytest.fixture(scope="module")
def sandbox():
    with closing(MontySandbox()) as real:
        yield real


@pytest.fixture
def tavern(open_tavern, sandbox):
    return workshop(open_tavern, Untimed(sandbox))
