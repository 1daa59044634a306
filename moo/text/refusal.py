"""The one way to say no."""


class Refused(Exception):
    """A request that changes nothing. The message says why, and what would work."""
