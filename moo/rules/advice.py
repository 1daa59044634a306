"""What a computer player decides."""

from typing import Literal, TypeAlias, get_args

from attrs import frozen

Level: TypeAlias = Literal["easy", "normal", "expert"]

LEVELS: tuple[Level, ...] = get_args(Level)


@frozen
class Advice:
    """A legal command, worded to be heard, and one sentence on why."""

    command: str
    reason: str
