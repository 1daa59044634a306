"""Which telnet options are on. Each method gives the bytes to send, and none waits for a reply."""

import re

from attrs import define

from moo.net.telnet import mssp
from moo.net.telnet.codes import (
    CHARSET,
    DO,
    DONT,
    ECHO,
    EOR,
    GMCP,
    MSP,
    MSSP,
    TTYPE,
    WILL,
    WONT,
    command,
    subnegotiation,
)
from moo.net.telnet.decoder import Request, Subnegotiation
from moo.net.telnet.mssp import Listing

# How the server asks for each option that it wants.
_WANTED = {GMCP: WILL, MSSP: WILL, TTYPE: DO, EOR: WILL, CHARSET: WILL, MSP: WILL}
_AGREEMENT = {WILL: DO, DO: WILL}
_REFUSAL = {WILL: WONT, DO: DONT}

# Netcat shows the opening as junk, so the rest waits until the client has shown that it speaks
# telnet. MSSP cannot wait, because a crawler may answer nothing else.
OPENING = command(WILL, GMCP) + command(WILL, MSSP)
_THE_REST = command(DO, TTYPE) + command(WILL, EOR) + command(WILL, CHARSET) + command(WILL, MSP)

# By MTTS, a client gives its name, then its terminal, then its abilities as a sum of bits.
_TERMINAL_QUESTIONS = 3
_ASK_TERMINAL = subnegotiation(TTYPE, b"\x01")
_MTTS = re.compile(rb"\0MTTS (\d{1,9})", re.IGNORECASE)
_MTTS_UTF8 = 4

_OFFER_UTF8 = subnegotiation(CHARSET, b"\x01;UTF-8")
_UTF8_ACCEPTED = re.compile(rb"\x02\W?UTF-?8", re.IGNORECASE)


@define
class Negotiation:
    """Starts from `OPENING` sent. Acknowledges only a change of state, so no loop can start."""

    # Tuples, because a set for each connection would be several times the size.
    agreed: tuple[int, ...] = ()
    _unanswered: tuple[int, ...] = tuple(_WANTED)
    utf8: bool = False
    _speaks_telnet: bool = False
    _terminal_answers: int = 0
    _hidden: bool = False
    _echo_offers: int = 0

    def hide_input(self, hidden: bool) -> bytes:
        """A client stops echoing when the server says that it will, and the server never does."""
        if hidden == self._hidden:
            return b""
        self._hidden = hidden
        if hidden:
            self._echo_offers += 1
        return command(WILL if hidden else WONT, ECHO)

    def answer(self, request: Request, listing: Listing) -> bytes:
        offers = b"" if self._speaks_telnet else _THE_REST
        self._speaks_telnet = True
        return offers + self._answer(request.verb, request.option, listing)

    def hear(self, message: Subnegotiation) -> bytes:
        if message.option not in self.agreed:
            return b""
        if message.option == CHARSET and _UTF8_ACCEPTED.match(message.payload):
            self.utf8 = True
        elif message.option == TTYPE:
            if (mtts := _MTTS.match(message.payload)) and int(mtts[1]) & _MTTS_UTF8:
                self.utf8 = True
            self._terminal_answers += 1
            if self._terminal_answers < _TERMINAL_QUESTIONS:
                return _ASK_TERMINAL
        return b""

    def _answer(self, verb: int, option: int, listing: Listing) -> bytes:
        if option in _WANTED:
            yes = _AGREEMENT[_WANTED[option]]
            if verb in (yes, _REFUSAL[yes]):
                return self._switch(option, verb == yes, listing)
        if option == ECHO and verb == DO:
            return self._asked_to_echo()
        # Every time: after Ctrl-C, telnet shows nothing until its timing mark is answered.
        if verb in (DO, WILL):
            return command(WONT if verb == DO else DONT, option)
        return b""

    def _switch(self, option: int, on: bool, listing: Listing) -> bytes:
        was_asked = option in self._unanswered
        self._unanswered = _without(self._unanswered, option)
        if on == (option in self.agreed):
            return b""
        self.agreed = (*self.agreed, option) if on else _without(self.agreed, option)
        verb = _WANTED[option]
        acknowledgement = b"" if was_asked else command(verb if on else _REFUSAL[verb], option)
        return acknowledgement + (self._begin(option, listing) if on else b"")

    def _begin(self, option: int, listing: Listing) -> bytes:
        if option == TTYPE:
            self._terminal_answers = 0
            return _ASK_TERMINAL
        if option == MSSP:
            return mssp.as_subnegotiation(listing)
        return _OFFER_UTF8 if option == CHARSET else b""

    def _asked_to_echo(self) -> bytes:
        # Replies come late or never, so they change nothing: one must not uncover a password.
        if self._echo_offers:
            self._echo_offers -= 1
            return b""
        return b"" if self._hidden else command(WONT, ECHO)


def _without(options: tuple[int, ...], option: int) -> tuple[int, ...]:
    return tuple(other for other in options if other != option)
