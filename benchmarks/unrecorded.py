"""The server with no replays, results or ratings, to show what those cost."""

import sys
from unittest.mock import patch

from moo.cli import main

RECORDERS = (
    "moo.tables.output.narration.record_step",
    "moo.tables.result_readers.record_result",
    "moo.tables.result_readers.rate",
)

if __name__ == "__main__":
    for recorder in RECORDERS:
        patch(recorder, lambda *_: None).start()
    sys.exit(main())
