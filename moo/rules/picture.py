"""A view as data, in fields that mean the same in every game, so one client can draw any."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct, field


# Structs, not attrs classes: each move makes dozens of them.
class SeatPicture(Struct, frozen=True, omit_defaults=True):
    """What lies in front of one seat. Cards are a rank and a suit: `As`, `Td`."""

    dice: tuple[int, ...] = ()
    hidden_dice: int = 0
    cards: tuple[str, ...] = ()
    hidden_cards: int = 0
    chips: int | None = None
    bet: int | None = None
    note: str = ""
    played: str = ""  # Which of the picture's `table_cards` it put there.
    winning: bool = False  # Whether that card beats the others.
    sheet: tuple[int | None, ...] = ()  # A number, or a blank, for each of the `sheet_rows`.


class SeatResult(Struct, frozen=True, omit_defaults=True):
    """What one seat showed at the end of a round, and what came of it."""

    seat: int
    dice: tuple[int, ...] = ()
    cards: tuple[str, ...] = ()
    note: str = ""
    gain: int | None = None  # Chips or points won, or below zero, lost.
    mark: Literal["", "won", "lost"] = ""


class RoundEnd(Struct, frozen=True, omit_defaults=True):
    """How the latest round ended. `seats` has only those that took part."""

    headline: str
    seats: tuple[SeatResult, ...] = ()
    table_dice: tuple[int, ...] = ()
    table_cards: tuple[str, ...] = ()
    face: int | None = None  # Dice that show it are picked out.


class Picture(Struct, frozen=True):
    """The table from one seat. `dice` and `cards` are the viewer's own."""

    seats: tuple[SeatPicture, ...]
    dice: tuple[int, ...] = ()
    cards: tuple[str, ...] = ()
    table_dice: tuple[int, ...] = ()
    table_cards: tuple[str, ...] = ()
    hidden_table_cards: int = 0
    pot: int | None = None
    # Short labelled facts, such as {"Round": "2 of 10"}.
    facts: Mapping[str, str] = field(default_factory=dict)
    # Fields for scripts that know this game, ready for JSON.
    extra: Mapping[str, object] = field(default_factory=dict)
    round_end: RoundEnd | None = None  # From the end of one round until the end of the next.
    kept_dice: tuple[int, ...] = ()  # Those of `table_dice` that are set aside.
    table_label: str = ""  # Whose the table's dice or cards are, such as `Dealer`.
    between_rounds: bool = False  # If so, the dice and cards are left over from the last one.
    sheet_rows: tuple[str, ...] = ()  # The labels of a score sheet, which has a column a seat.
