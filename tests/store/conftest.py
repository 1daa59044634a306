from contextlib import closing

import pytest

from moo.store.database import Store
from tests.store.worlds import commit, furnished


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data? 100% #1"


@pytest.fixture
def store(folder):
    with closing(Store.open(folder)) as store:
        yield store


@pytest.fixture
def world(store):
    return commit(store, furnished())


@pytest.fixture
def database(folder, store, world):
    """The file of a furnished world that no server is using."""
    store.close()
    return folder / "world.db"
