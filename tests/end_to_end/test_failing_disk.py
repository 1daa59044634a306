import resource
from contextlib import contextmanager

import pytest

from tests.support.playing import play_to_the_end, seat_players

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="prlimit needs Linux"),
]


@contextmanager
def full_disk(server):
    """The kernel refuses the server's every write to a file."""
    pid = server.process.pid
    usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    yield
    resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)


def test_a_full_disk_refuses_changes_but_not_talk_and_the_game_goes_on_after(server, liars_dice):
    players = seat_players(server, liars_dice, 2)
    mover, other = sorted(players, key=lambda player: not player.state["moves"])
    mover.type("credits")
    before = (mover.credits, mover.state)
    with full_disk(server):
        for line in ("bid 2 threes", f"pay {other.name} 10"):
            [refusal] = mover.type(line)
            assert "save" in refusal
        mover.type("say Still here.")
        other.read_until(lambda: "Still here." in other.heard[-1])
        assert (mover.credits, mover.state) == before
    play_to_the_end(players)
    server.assert_books_balance()


def test_what_a_full_disk_refused_is_not_there_after_a_crash(server):
    ada, _ = server.create("Ada"), server.create("Bo")
    ada.type("pay Bo 1")
    with full_disk(server):
        ada.type("pay Bo 10")
    ada.type("pay Bo 100")
    with full_disk(server):
        ada.type("pay Bo 500")
    server.kill()
    server.start()
    assert [server.log_in(name).credits for name in ("Ada", "Bo")] == [899, 1101]
    server.assert_books_balance()
