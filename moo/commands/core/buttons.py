"""What the browser client offers to press. Each button sends a command that could be typed."""

from msgspec import Struct

AMOUNT = "{amount}"  # In a label or a command, stands for what its section's `amount` holds.


class Button(Struct, frozen=True, omit_defaults=True):
    label: str
    command: str
    primary: bool = False
    # For a listener, if the label says too little alone. It starts with the label.
    spoken: str = ""
    # In the lobby: what is left to type. With this, the command only goes to the command line.
    to_finish: str = ""


class Question(Struct, frozen=True):
    text: str
    buttons: tuple[Button, ...]


class Amount(Struct, frozen=True):
    """A field for a whole number."""

    label: str
    least: int
    most: int
    usual: int


class Item(Struct, frozen=True, omit_defaults=True):
    key: str  # Tells it from the others in its section, for as long as it lasts.
    title: str
    detail: str = ""
    buttons: tuple[Button, ...] = ()


class Section(Struct, frozen=True, omit_defaults=True):
    """One part of the lobby."""

    key: str
    title: str
    text: tuple[str, ...] = ()
    buttons: tuple[Button, ...] = ()
    amount: Amount | None = None
    items: tuple[Item, ...] = ()
