from contextlib import closing

import pytest

from moo.sandbox.monty import MontySandbox
from tests.programs.workshop import workshop
from tests.support.sandbox import Untimed


@pytest.fixture(scope="module")
def sandbox():
    with closing(MontySandbox()) as real:
        yield real


@pytest.fixture
def tavern(open_tavern, sandbox):
    return workshop(open_tavern, Untimed(sandbox))
