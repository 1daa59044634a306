"""The server with a slower disk. The first argument is the seconds to add to each commit."""

import logging
import sys
import time

from moo.cli import main
from moo.model.world import Changes
from moo.store.database import Store


def delay_commits(seconds: float) -> None:
    commit = Store.commit

    def slow_commit(self: Store, changes: Changes) -> None:
        commit(self, changes)
        time.sleep(seconds)

    Store.commit = slow_commit  # type: ignore[method-assign]


if __name__ == "__main__":
    if delay := float(sys.argv[1]):
        delay_commits(delay)
    # To a file, or the driver would be reading a line for each login while it times moves.
    logging.basicConfig(level=logging.INFO, filename="server.log")
    sys.exit(main(sys.argv[2:]))
