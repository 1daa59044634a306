"""What a client's bytes can mean. A line, by far the commonest, is a plain `str`."""

from attrs import frozen


@frozen
class Request:
    """`WILL`, `WONT`, `DO` or `DONT`."""

    verb: int
    option: int


@frozen
class Subnegotiation:
    option: int
    payload: bytes


@frozen
class Overlong:
    """A line was too long, and all of it was dropped."""


@frozen
class WebRequest:
    """The client is speaking HTTP, so nothing that follows can be trusted."""


Event = str | Request | Subnegotiation | Overlong | WebRequest
