"""The real server, in a process of its own."""

import json
import re
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from threading import Condition, Thread
from typing import Self

from tests.support.client import PASSWORD, PATIENCE, Client

ROOT = Path(__file__).parents[2]
RUN_SERVER = (sys.executable, str(ROOT / "run_server.py"))
QUICK_LOGINS = {
    "limits.exempt": ["127.0.0.1"],
    "passwords.memory_kib": 8,
    "passwords.iterations": 1,
}


def serve_command(*flags: object, port: int = 0, program: Sequence[str] = RUN_SERVER) -> list[str]:
    """Every server is started by this line, so that none takes a port that it was not given."""
    return [*program, "--port", str(port), "--web-port", "0", *map(str, flags)]


class Server:
    """Keeps its files in `folder`. Settings go by their dotted keys: `tables.turn_seconds`."""

    def __init__(
        self,
        folder: Path,
        settings: Mapping[str, object] | None = None,
        program: Sequence[str] = RUN_SERVER,
    ) -> None:
        self.folder = folder
        self.program = program
        self.output = ""  # All that it has printed or logged, over every start.
        self._clients: list[Client] = []
        self._printed = Condition()
        folder.mkdir(parents=True, exist_ok=True)
        self.configure(settings or {})

    def configure(self, settings: Mapping[str, object]) -> None:
        chosen = {**QUICK_LOGINS, **settings}
        (self.folder / "settings.toml").write_text(
            "".join(f"{key} = {json.dumps(value)}\n" for key, value in chosen.items())
        )

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        for client in self._clients:
            client.close()

    def start(self) -> None:
        earlier, self._ended = len(self.output), False
        self.process = subprocess.Popen(
            serve_command("--config", "settings.toml", program=self.program),
            cwd=self.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()
        self._await_start(earlier)

    def restart(self, by: Client | None = None) -> None:
        """In place, by a wizard or else by the signal."""
        earlier = len(self.output)
        if by is None:
            self.process.send_signal(signal.SIGUSR2)
        else:
            by.type("@restart")
        self._await_start(earlier)

    def await_output(self, text: str, earlier: int = 0) -> bool:
        with self._printed:
            self._printed.wait_for(lambda: self._ended or text in self.output[earlier:], PATIENCE)
        return text in self.output[earlier:]

    def _await_start(self, earlier: int) -> None:
        self.await_output("\nData: ", earlier)
        listening = re.search(r"^Telnet: .*:(\d+)$", self.output[earlier:], re.MULTILINE)
        if listening is None:
            self.kill()
            raise RuntimeError(f"The server did not start:\n{self.output[earlier:]}")
        self.port = int(listening[1])
        lines = self.output[earlier:].splitlines()
        self.said = dict(line.split(": ", 1) for line in lines if ": " in line)
        self.url = self.said["Web"]

    def _read(self) -> None:
        assert self.process.stdout is not None
        with self.process.stdout as lines:
            for line in lines:
                with self._printed:
                    self.output += line
                    self._printed.notify_all()
        with self._printed:
            self._ended = True
            self._printed.notify_all()

    def stop(self) -> int:
        """By SIGTERM. Returns the exit status."""
        self.process.terminate()
        return self._wait()

    def kill(self) -> int:
        self.process.kill()
        return self._wait()

    def _wait(self) -> int:
        status = self.process.wait(PATIENCE)
        self._reader.join(PATIENCE)
        return status

    def connect(self) -> Client:
        self._clients.append(Client(self.port))
        return self._clients[-1]

    def create(self, name: str) -> Client:
        return self.connect().log_in(name, f"create {name} {PASSWORD}")

    def create_wizard(self) -> Client:
        self.await_output("Claim code: ")
        wizard, code = self.create("Wiz"), re.findall("Claim code: (.*)", self.output)[-1]
        assert "You are now a wizard." in wizard.type(f"@claim {code}")
        return wizard

    def log_in(self, name: str) -> Client:
        return self.connect().log_in(name, f"connect {name} {PASSWORD}")

    def assert_books_balance(self) -> None:
        audit = subprocess.run(
            [*self.program, "audit"],
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        assert audit.returncode == 0, audit.stdout + audit.stderr
