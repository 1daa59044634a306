"""Telnet's numbers, from RFC 854 and the pages of each option."""

SE, SB, WILL, WONT, DO, DONT, IAC = 240, 250, 251, 252, 253, 254, 255

ECHO = 1
TTYPE = 24
EOR = 25
CHARSET = 42
MSSP = 70
MSP = 90
GMCP = 201

END_OF_RECORD, GO_AHEAD = b"\xff\xef", b"\xff\xf9"


def command(verb: int, option: int) -> bytes:
    return bytes((IAC, verb, option))


def subnegotiation(option: int, payload: bytes) -> bytes:
    return b"\xff\xfa%c%b\xff\xf0" % (option, payload.replace(b"\xff", b"\xff\xff"))
