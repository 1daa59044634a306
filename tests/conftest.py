import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.tavern import Tavern

# Dozens of servers are started, and each would otherwise compile the whole package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("PROPERTY_EXAMPLES", "60")),
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
def open_tavern(tmp_path, caplog):
    """Opens a server without sockets. Afterwards its books must balance, and match its disk."""
    opened = []

    def open_one(**settings):
        opened.append(Tavern(tmp_path / f"data-{len(opened)}", **settings))
        return opened[-1]

    yield open_one
    for tavern in opened:
        faults = tavern.faults()
        tavern.disk.close()
        assert not faults
    # A test that provokes an exception checks the log, and then clears it.
    assert not [record.exc_text for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
def tavern(open_tavern):
    return open_tavern()
