"""The machine, as the application sees it, with no socket, thread or sleep."""

import heapq
import itertools
import math

from msgspec import json

from moo.app.ports import Verdict
from moo.model.world import CommitFailed


class Scheduled:
    def __init__(self, action):
        self.action = action

    def cancel(self):
        self.action = None


class FakeClock:
    def __init__(self):
        self._seconds = 0.0
        self.worked = 0.0
        self._calls = []
        self._order = itertools.count()

    def now(self):
        return 1_800_000_000 + self._seconds

    def elapsed(self):
        return self._seconds

    def cpu(self):
        return self.worked

    def call_later(self, seconds, action):
        call = Scheduled(action)
        # After months, a wait of nanoseconds would round to none, and time would stand still.
        at = max(self._seconds + seconds, math.nextafter(self._seconds, math.inf) if seconds else 0)
        heapq.heappush(self._calls, (at, next(self._order), call))
        return call

    def advance(self, seconds=0):
        """Run all that falls due, each at its own time."""
        until = self._seconds + seconds
        while self._calls and self._calls[0][0] <= until:
            at, _, call = heapq.heappop(self._calls)
            # As on a real machine, a call takes some time, however little.
            self._seconds = max(self._seconds, at) + (1e-9 if at > self._seconds else 0)
            until = max(until, self._seconds)
            if call.action:
                call.action()
        self._seconds = until

    def forget(self):
        self._calls.clear()


class FakeHasher:
    def __init__(self, clock):
        self._clock = clock
        self.seconds = 0

    def hash(self, password, done):
        return self._clock.call_later(self.seconds, lambda: done(password.encode().hex()))

    def verify(self, hashed, spellings, done):
        right = next((each for each in spellings if self.matches(hashed, each)), None)
        renewed = None if right in (None, spellings[0]) else spellings[0].encode().hex()
        verdict = Verdict(right is not None, renewed)
        return self._clock.call_later(self.seconds, lambda: done(verdict))

    def matches(self, hashed, password):
        return hashed == password.encode().hex()


class FakeOutput:
    """Keeps what has been flushed: `heard` has the lines, and `sent` the GMCP messages too."""

    def __init__(self):
        self.heard = []
        self.sent = []
        self.hidden = False
        self.closed = False
        self.writes = 0
        self._waiting = []

    def line(self, text):
        self._waiting.append(text)

    prompt = line

    def data(self, package, payload):
        self._waiting.append((package, json.decode(json.encode(payload))))

    def takes_sounds(self):
        return True

    def sound(self, file, msp):
        self.data("Client.Media.Play", {"name": file, "type": "sound"})

    def hide_input(self, hidden):
        self.hidden = hidden

    def flush(self):
        if self._waiting and not self.closed:
            self.writes += 1
            self.sent += self._waiting
            self.heard += [item for item in self._waiting if isinstance(item, str)]
        self._waiting = []

    def close(self):
        self.flush()
        self.closed = True


class FakeProcess:
    can_restart = True

    def __init__(self, clock, stop, restart):
        self._clock = clock
        self.stop = stop
        self.restart = restart
        self.problem = ""

    def rehearse(self, done):
        """It takes a second."""
        self._clock.call_later(1, lambda: done(self.problem))


class Disk:
    """A real store on a disk that can be made to fail."""

    def __init__(self, store):
        self.store = store
        self.full = False
        self.commits = 0

    def commit(self, changes):
        if self.full:
            raise CommitFailed("database or disk is full")
        self.store.commit(changes)
        self.commits += 1

    def __getattr__(self, name):
        return getattr(self.store, name)
