"""The floor: the least that a Twisted server can do to answer `look` and `say` in rooms."""

from collections import defaultdict
from typing import Any, cast

from twisted.internet import reactor
from twisted.internet.protocol import Factory
from twisted.protocols.basic import LineReceiver

from benchmarks.rooms import DESCRIPTION

ROOMS: defaultdict[bytes, list["Player"]] = defaultdict(list)


class Player(LineReceiver):
    transport: Any
    name = suffix = room = b""

    def connectionMade(self) -> None:
        self.transport.setTcpNoDelay(True)
        self.transport.write(b"Welcome.\r\n")

    def lineReceived(self, line: bytes) -> None:
        verb, _, rest = line.partition(b" ")
        reply = b""
        if verb == b"look":
            others = b", ".join(other.name for other in ROOMS[self.room] if other is not self)
            reply = b"%b.\r\n%b\r\n%b are here.\r\nExits: tavern.\r\n" % (
                self.room,
                DESCRIPTION.encode(),
                others,
            )
        elif verb == b"say":
            reply, heard = b'You say, "%b"\r\n' % rest, b'%b says, "%b"\r\n' % (self.name, rest)
            for other in ROOMS[self.room]:
                if other is not self:
                    other.transport.write(heard)
        elif verb == b"go":
            self.room, reply = rest, rest + b".\r\n"
            ROOMS[rest].append(self)
        elif verb == b"create":
            self.name = rest.split()[0]
        elif verb == b"SUFFIX":
            self.suffix = rest + b"\r\n"
            return
        self.transport.write(reply + self.suffix)


def main() -> None:
    loop = cast(Any, reactor)
    port = loop.listenTCP(0, Factory.forProtocol(Player), backlog=1024, interface="127.0.0.1")
    print(port.getHost().port, flush=True)
    loop.run()


if __name__ == "__main__":
    main()
