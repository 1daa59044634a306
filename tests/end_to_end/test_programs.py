import os
import sys
from pathlib import Path
from select import select

import pytest

from tests.programmed.boards import type_the_guides_game
from tests.support.client import PATIENCE

pytestmark = pytest.mark.slow
needs_proc = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")


def workers_of(server):
    threads = Path(f"/proc/{server.process.pid}/task").iterdir()
    return [int(pid) for thread in threads for pid in (thread / "children").read_text().split()]


def test_two_others_play_the_guides_game_through_a_kill(server):
    wizard, ada = server.create_wizard(), server.create("Ada")
    wizard.type("@programmer Ada")
    type_the_guides_game(ada)
    ada.type("drop hunch")
    bo, cy = server.create("Bo"), server.create("Cy")
    bo.type("setup hunch")
    cy.type("join Bo")
    bo.type("play")
    hands = [player.type("hand")[-1] for player in (bo, cy)]
    total = sum(int(hand.removeprefix("Homemade Hunch: Your die shows ")[0]) for hand in hands)
    wrong = 2 if total > 2 else 3
    assert f"Homemade Hunch: Bo guesses {wrong}, and is wrong." in bo.type(f"guess {wrong}")
    server.kill()
    server.assert_books_balance()

    server.start()
    bo, cy = server.log_in("Bo"), server.log_in("Cy")
    assert [player.type("hand")[-1] for player in (bo, cy)] == hands
    assert cy.state["moves"] == [f"guess {each}" for each in range(2, 13) if each != wrong]
    assert "You win at homemade Hunch!" in cy.type(f"guess {total}")
    server.assert_books_balance()


@needs_proc
@pytest.mark.parametrize("end", ["stop", "kill", "restart"])
def test_a_worker_is_started_only_for_a_program_and_ends_with_its_server(server, end):
    wizard = server.create_wizard()
    for line in ("look", "say Hello.", "store", "tavern", "games", "play pig vs computer"):
        wizard.type(line)
    assert workers_of(server) == []
    assert wizard.type(";6 * 7")[-1] == "Value: 42"
    [worker] = workers_of(server)
    handle = os.pidfd_open(worker)
    getattr(server, end)()
    has_ended = select([handle], [], [], PATIENCE)[0]
    os.close(handle)
    assert has_ended
    if end == "restart":
        assert workers_of(server) == []


@needs_proc
def test_a_worker_holds_none_of_the_servers_sockets_or_files(server):
    wizard = server.create_wizard()
    server.restart()
    assert wizard.type(";6 * 7")[-1] == "Value: 42"
    [worker] = workers_of(server)
    held = [str(each.readlink()) for each in Path(f"/proc/{worker}/fd").iterdir()]
    assert not [name for name in held if "socket" in name or str(server.folder) in name]
