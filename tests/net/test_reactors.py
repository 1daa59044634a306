import subprocess
import sys

import pytest

from tests.support.client import PATIENCE
from tests.support.server import ROOT

# In a process of its own, because a reactor is installed once.
CHOOSE = """
import select, sys
for call in sys.argv[1:]:
    delattr(select, call)
from moo.net.reactors import install_reactor
print(type(install_reactor()).__name__)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it starts from what Linux offers")
@pytest.mark.parametrize(
    ("missing", "chosen"),
    [([], "EPollReactor"), (["epoll"], "PollReactor"), (["epoll", "poll"], "SelectReactor")],
)
def test_the_best_reactor_that_the_system_offers_is_chosen(missing, chosen):
    command = [sys.executable, "-c", CHOOSE, *missing]
    assert subprocess.check_output(command, cwd=ROOT, text=True, timeout=PATIENCE) == f"{chosen}\n"
