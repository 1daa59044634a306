"""A disk that is really full: a small tmpfs, in a mount namespace that ends with the check."""

import errno
import json
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from attrs import astuple

from benchmarks.faults.findings import Finding
from moo.games import discover
from moo.store.audit import audit
from tests.support.client import PATIENCE
from tests.support.playing import play_to_the_end, seat_players
from tests.support.server import ROOT, Server

MEBIBYTES = 8
_MOUNT_AND_RUN = f'mount -t tmpfs -o size={MEBIBYTES}m tmpfs "$0" && exec "$@"'


class CannotMount(Exception):
    """This machine does not let its users mount a file system."""


def check(folder: Path) -> list[Finding]:
    folder.mkdir()
    mounted = ["unshare", "--map-root-user", "--mount", "sh", "-c", _MOUNT_AND_RUN, str(folder)]
    try:
        subprocess.run([*mounted, "true"], check=True, capture_output=True, text=True)
    except FileNotFoundError:
        raise CannotMount("unshare is not installed") from None
    except subprocess.CalledProcessError as error:
        raise CannotMount(error.stderr.strip()) from None
    command = [*mounted, sys.executable, "-m", "benchmarks.faults.disk", str(folder)]
    return [Finding(*each) for each in json.loads(subprocess.check_output(command, cwd=ROOT))]


def _fill_and_free(folder: Path) -> Iterator[Finding]:
    data, ballast = folder / "moo-data", folder / "ballast"
    with Server(folder) as server:
        players = ada, bo = seat_players(server, discover()["liars-dice"], 2)
        mover = ada if ada.state["moves"] else bo
        _fill(ballast)
        # The last pages that the database was given may still have room.
        for _ in range(100):
            purse, reply = ada.credits, ada.type("pay Bo 1")
            if ada.credits == purse:
                break
        yield Finding(("A payment", reply[-1]), "can't save" in reply[-1])
        state, reply = mover.state, mover.type(mover.state["moves"][0])
        yield Finding(("A move", reply[-1]), "can't save" in reply[-1] and mover.state == state)
        ada.type("say Still here.")
        talk = [line for line in bo.type("look") if "Still here." in line]
        yield Finding(("Talk", " ".join(talk)), bool(talk))
        status = _health(server)
        yield Finding(("`/healthz` while full", str(status)), status == 503)

        ballast.unlink()
        freed = time.monotonic()
        while (status := _health(server)) != 200 and time.monotonic() < freed + PATIENCE:
            time.sleep(0.05)
        after = f"{status} after {time.monotonic() - freed:.1f} s"
        yield Finding(("`/healthz` once there is room", after), status == 200)

        server.kill()
        server.start()
        players = [server.log_in(player.name) for player in players]
        kept = [(each.credits, each.state["view"]) for each in players]
        same = kept == [(each.credits, each.state["view"]) for each in (ada, bo)]
        yield Finding(("Credits and game after a restart", "as heard" if same else "changed"), same)
        play_to_the_end(players)
        report = audit(data)
        yield Finding(("Audit once the game is finished", report.summary), not report.problems)


def _fill(ballast: Path) -> None:
    try:
        ballast.write_bytes(bytes(MEBIBYTES << 20))
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise


def _health(server: Server) -> int:
    with closing(HTTPConnection(urlsplit(server.url).netloc, timeout=PATIENCE)) as web:
        web.request("GET", "/healthz")
        return web.getresponse().status


if __name__ == "__main__":
    print(json.dumps([astuple(finding) for finding in _fill_and_free(Path(sys.argv[1]))]))
