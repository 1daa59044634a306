"""The server, noting how long each batch keeps it from everyone else.

Each line of `batches.txt` has when one began, and its seconds by the clock and of CPU time.
"""

import sys
import time
from pathlib import Path
from typing import TextIO

from moo.app.application import Application
from moo.cli import main


def time_batches(notes: TextIO) -> None:
    run = Application._run_batch

    def timed(self: Application, *, probe: bool) -> None:
        began, worked = time.monotonic(), time.thread_time()
        run(self, probe=probe)
        print(began, time.monotonic() - began, time.thread_time() - worked, file=notes, flush=True)

    Application._run_batch = timed  # type: ignore[method-assign]


if __name__ == "__main__":
    with Path("batches.txt").open("a") as notes:
        time_batches(notes)
        sys.exit(main(sys.argv[1:]))
