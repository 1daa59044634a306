import subprocess
import sys

from tests.support.client import PATIENCE
from tests.support.server import ROOT

# In a process of its own, because a reactor runs once, and picks its clock when it is imported.
SET_THE_CLOCK_FORWARD = """
import time
wall_clock = [0]
time.time = lambda: wall_clock[0]

from moo.net.event_loop import Loop
loop = Loop()
loop.clock.call_later(3600, lambda: print("An hour has passed."))
wall_clock[0] += 7200
loop.run(loop.stop, lambda: print("Stopped."))
"""


def test_setting_the_machines_clock_moves_no_deadline():
    command = [sys.executable, "-c", SET_THE_CLOCK_FORWARD]
    assert subprocess.check_output(command, cwd=ROOT, text=True, timeout=PATIENCE) == "Stopped.\n"
