"""A real server with its real sandbox, and programmers who type at it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.client import Client
from tests.support.server import Server

BELL = """state["rings"] = state.get("rings", 0) + 1
tell(f"Dong number {state['rings']}.")
announce(f"{player.name} rings it.")"""


class Workshop:
    def __init__(self, server: Server) -> None:
        self.server = server
        self._wizard = server.create_wizard()

    def programmer(self, name: str) -> Client:
        client = self.server.create(name)
        self._wizard.type(f"@programmer {name}")
        return client

    def workers(self) -> tuple[int, ...]:
        """The server's child processes, whichever of its threads started them."""
        pids: list[int] = []
        for thread in Path(f"/proc/{self.server.process.pid}/task").iterdir():
            with suppress(FileNotFoundError, ProcessLookupError):  # It has just ended.
                pids += map(int, (thread / "children").read_text().split())
        return tuple(pids)


@contextmanager
def workshop(folder: Path) -> Iterator[Workshop]:
    with Server(folder, {"economy.starting_credits": 1_000_000}) as server:
        yield Workshop(server)
        server.assert_books_balance()
        if "Traceback" in server.output:
            raise RuntimeError(server.output)


def expect(client: Client, line: str, proof: str) -> None:
    """So that a cheap refusal is never counted as work."""
    reply = client.type(line)
    if not any(proof in each for each in reply):
        raise RuntimeError(f"{line!r} was answered with {reply[-3:]}")


def make(client: Client, name: str, verb: str, source: str, kind: str = "thing") -> None:
    expect(client, f"@create ${kind} named {name}", "You create")
    for line in (f"@program {name}:{verb}", *source.splitlines()):
        client.type(line)
    expect(client, ".", "You save")
