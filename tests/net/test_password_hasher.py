import os
import sys
from contextlib import closing
from queue import SimpleQueue
from threading import Event, Semaphore
from unittest.mock import patch

import pytest
from argon2 import PasswordHasher

from moo.app.ports import Verdict
from moo.model.settings import Passwords
from moo.net.password_hasher import THREADS, ThreadedHasher, argon2id
from moo.text.refusal import Refused

QUEUE = THREADS + 2


class Bench:
    """A hasher, with the test playing the main thread."""

    def __init__(self):
        self.calls = SimpleQueue()
        self.hasher = ThreadedHasher(Passwords(8, 1, QUEUE), self.calls.put)
        self.results = []

    def deliver(self, count=1):
        for _ in range(count):
            self.calls.get(timeout=10)()

    def hash(self, password):
        return self.hasher.hash(password, self.results.append)

    def hashed(self, password):
        self.hash(password)
        self.deliver()
        return self.results.pop()

    def verified(self, hashed, *spellings):
        self.hasher.verify(hashed, spellings, self.results.append)
        self.deliver()
        return self.results.pop()


@pytest.fixture
def bench():
    bench = Bench()
    yield bench
    bench.hasher.close()


@pytest.fixture
def busy(bench, monkeypatch):
    """Every thread is held in the middle of a hash until `bench.release` is set."""
    bench.release, bench.begun, holding = Event(), [], Semaphore(0)

    def slow_hash(_, password):
        bench.begun.append(password)
        holding.release()
        bench.release.wait(10)
        return password

    monkeypatch.setattr(PasswordHasher, "hash", slow_hash)
    bench.running = [bench.hash("first") for _ in range(THREADS)]
    assert all(holding.acquire(timeout=10) for _ in range(THREADS))
    yield bench
    bench.release.set()


def test_a_hash_is_renewed_when_the_cost_is_raised_and_not_when_it_is_lowered(bench):
    for cost in (Passwords(16, 1), Passwords(8, 2)):
        assert bench.verified(argon2id(cost).hash("sesame"), "sesame") == Verdict(True)
        with closing(ThreadedHasher(cost, bench.calls.put)) as dearer:
            dearer.verify(bench.hashed("sesame"), ["sesame"], bench.results.append)
            bench.deliver()
        renewed = bench.results.pop().renewed
        assert f"m={cost.memory_kib},t={cost.iterations}," in renewed
        assert PasswordHasher().verify(renewed, "sesame")


def test_a_hash_of_a_later_spelling_is_renewed_to_the_first_and_alike_each_time(bench):
    mine, yours = bench.hashed("sesame "), bench.hashed("sesame ")
    first, second, other = (bench.verified(h, "sesame", "sesame ") for h in (mine, mine, yours))
    assert first == second != other
    assert bench.verified(first.renewed, "sesame", "sesame ") == Verdict(True)


def test_a_renewal_that_fails_leaves_the_password_right(bench):
    hashed = bench.hashed("sesame ")
    with patch.object(PasswordHasher, "hash", side_effect=MemoryError):
        assert bench.verified(hashed, "sesame", "sesame ") == Verdict(True)


def test_only_the_spellings_given_verify(bench):
    hashed = bench.hashed(" s\u00e9same ")
    assert hashed.startswith("$argon2id$v=19$m=8,t=1,p=1$")
    assert bench.verified(hashed, " s\u00e9same ") == Verdict(True)
    assert bench.verified(hashed, "s\u00e9same") == Verdict(False)


@pytest.mark.parametrize("damaged", ["", "nonsense", "$argon2id$v=19$m=8", "$argon2id$\u00e9"])
def test_a_damaged_hash_verifies_nothing(bench, damaged):
    assert bench.verified(damaged, "open sesame") == Verdict(False)


def test_a_hash_that_fails_gives_none_and_logs_no_password(bench, caplog):
    assert bench.hashed("sesame\ud800") is None
    assert "could not be hashed" in caplog.text
    assert "sesame" not in caplog.text


def test_a_full_queue_refuses_until_there_is_room(busy):
    busy.hash("third")
    busy.hash("fourth")
    with pytest.raises(Refused, match="Try again"):
        busy.hash("one too many")
    busy.release.set()
    busy.deliver(QUEUE)
    assert busy.hashed("later") == "later"


def test_cancelled_work_is_not_begun_and_never_reported(busy):
    for job in [*busy.running, busy.hash("cancelled")]:
        job.cancel()
    busy.hash("wanted")
    busy.release.set()
    busy.deliver(QUEUE)
    assert "cancelled" not in busy.begun
    assert busy.results == ["wanted"]


def test_closing_waits_for_nothing_and_reports_nothing(busy):
    busy.hash("waiting")
    busy.hasher.close()
    assert busy.calls.empty()
    busy.release.set()
    busy.deliver(THREADS)
    assert "waiting" not in busy.begun
    assert busy.results == []


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux gives threads their own priority")
def test_hashing_gives_way_to_the_main_thread(bench, monkeypatch):
    before = os.nice(0)
    monkeypatch.setattr(PasswordHasher, "hash", lambda *_: os.nice(0))
    assert bench.hashed("open sesame") == min(before + 10, 19)
    assert os.nice(0) == before
