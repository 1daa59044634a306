"""The choices on a `play` menu."""

from collections.abc import Iterable

from attrs import frozen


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


def complete_commands(offers: Iterable[Offer]) -> list[str]:
    commands = (
        command
        for offer in offers
        for command in (offer.examples if offer.question else (offer.command,))
    )
    return list(dict.fromkeys(commands))
