"""A server that shows the simulator what it logs, keeps for `last` and records for replays."""

import logging
from collections import defaultdict, deque
from copy import deepcopy
from functools import partial

from attrs import evolve

from moo.games import discover
from moo.model.history import LinesHeard
from moo.model.scrollback import Scrollback
from tests.support.fingers import Fingers
from tests.support.tavern import Tavern


class _KeptLines(Scrollback):
    def __init__(self, kept):
        super().__init__()
        self._kept = kept

    def keep(self, player, thread, *lines):
        self._kept[player] += lines
        super().keep(player, thread, *lines)


class TappedTavern(Tavern):
    def __init__(self, folder, eavesdropper, **how):
        self.eavesdropper = eavesdropper
        self.kept = defaultdict(list)  # For `last`, since the previous step.
        self.recorded = []  # Likewise, for replays.
        super().__init__(folder, {**discover(), "fingers": Fingers()}, **how)
        self.sandbox.scripts = deque(maxlen=1)  # Or they would look like a leak.

    def _open(self):
        kept = deepcopy(self.kept)
        super()._open()
        # A start fills `last` from replays, whose lines were judged when they were recorded.
        self.kept.clear()
        self.kept.update(kept)
        self.disk.commit = partial(self._note_replays, self.disk.commit)
        self.db = self.disk.store._db
        self.db.execute("PRAGMA synchronous = OFF")

    def _note_replays(self, commit, changes):
        commit(changes)
        for write in changes.writes:
            self.recorded += write.lines if isinstance(write, LinesHeard) else ()

    def _with_listeners(self, ctx):
        ctx.world.tables.followers.append(self.eavesdropper)
        ctx.result_readers.before_news += (self.eavesdropper.read_result,)
        return evolve(ctx, scrollback=_KeptLines(self.kept))


class Log(logging.Handler):
    def __init__(self):
        super().__init__()
        self.faults = []
        self.failed_commits = 0

    def emit(self, record):
        if record.exc_info:
            self.faults.append(f"exception: {self.format(record)}")
        self.failed_commits += record.msg.startswith("Cannot save")
