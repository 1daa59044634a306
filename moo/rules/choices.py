"""What is chosen in a game: a host's options, the moves on a menu, and a computer's advice."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal, TypeAlias, get_args

from attrs import field, frozen

from moo.rules.controls import Control

Options: TypeAlias = Mapping[str, int]
Level: TypeAlias = Literal["easy", "normal", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)


@frozen
class Option:
    """A whole number. Its `meaning` completes a sentence: `the score that wins`."""

    name: str
    meaning: str
    default: int
    least: int
    most: int
    # A value in words, to follow `with`: `3 lives each`. Without it, `lives set to 3`.
    words: Callable[[int], str] | None = field(default=None, kw_only=True)


@frozen
class Offer:
    """A legal move, or a kind of move that needs one more answer.

    Without a question, `command` is complete, and the label works as a command too.
    With one, the answer is put after `command`, and `examples` are complete commands.
    """

    label: str
    command: str
    question: str = ""
    examples: tuple[str, ...] = ()
    # For clients with buttons, which put its answer after `command`.
    control: Control | None = field(default=None, kw_only=True)
    # For menus alone, because another offer's control covers it.
    menu_only: bool = field(default=False, kw_only=True)


def complete_commands(offers: Iterable[Offer]) -> list[str]:
    commands: list[str] = []
    for offer in offers:
        commands += offer.examples if offer.question else (offer.command,)
    return list(dict.fromkeys(commands))


@frozen
class Advice:
    """A legal command, worded to be heard, and one sentence on why."""

    command: str
    reason: str
