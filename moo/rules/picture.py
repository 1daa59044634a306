"""A view as data, in fields that mean the same in every game, so one client can draw any."""

from collections.abc import Mapping

from msgspec import Struct, field


# Structs, not attrs classes: each move makes one for every seat, for every listener.
class SeatPicture(Struct, frozen=True, omit_defaults=True):
    """What lies in front of one seat. Cards are a rank and a suit: `As`, `Td`."""

    dice: tuple[int, ...] = ()
    hidden_dice: int = 0
    cards: tuple[str, ...] = ()
    hidden_cards: int = 0
    chips: int | None = None
    bet: int | None = None
    note: str = ""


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
