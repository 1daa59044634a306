"""Which telnet options are on. Each method gives the bytes to send, and none waits for a reply."""

from moo.net.telnet.codes import DO, DONT, ECHO, GMCP, WILL, WONT, command
from moo.net.telnet.events import Request

# Kept short, because netcat shows it as junk.
OPENING = command(WILL, GMCP)


class Negotiation:
    """Starts from `OPENING` sent. Acknowledges only a change of state, so no loop can start."""

    __slots__ = ("_echo_offers", "_gmcp_offered", "_hidden", "gmcp")

    def __init__(self) -> None:
        self.gmcp = False
        self._gmcp_offered = True
        self._hidden = False
        self._echo_offers = 0

    def hide_input(self, hidden: bool) -> bytes:
        """A client stops echoing when the server says that it will, and the server never does."""
        if hidden == self._hidden:
            return b""
        self._hidden = hidden
        if hidden:
            self._echo_offers += 1
        return command(WILL if hidden else WONT, ECHO)

    def answer(self, request: Request) -> bytes:
        verb, option = request.verb, request.option
        if option == GMCP and verb in (DO, DONT):
            return self._switch_gmcp(verb == DO)
        if option == ECHO and verb == DO:
            return self._asked_to_echo()
        # Every time: after Ctrl-C, telnet shows nothing until its timing mark is answered.
        if verb in (DO, WILL):
            return command(WONT if verb == DO else DONT, option)
        return b""

    def _switch_gmcp(self, on: bool) -> bytes:
        is_news = on != self.gmcp and not self._gmcp_offered
        self.gmcp, self._gmcp_offered = on, False
        return command(WILL if on else WONT, GMCP) if is_news else b""

    def _asked_to_echo(self) -> bytes:
        # Replies come late or never, so they change nothing: one must not uncover a password.
        if self._echo_offers:
            self._echo_offers -= 1
            return b""
        return b"" if self._hidden else command(WONT, ECHO)
