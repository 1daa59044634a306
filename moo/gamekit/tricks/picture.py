"""A table of tricks, as clients draw it."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from moo.gamekit.rounds import Endings
from moo.gamekit.tricks.state import AnyHand, AnyTable, Trick
from moo.gamekit.turns import replaced
from moo.rules import Picture, SeatPicture, View


def for_all(
    watcher: View[AnyTable, AnyHand],
    notes: Sequence[str],
    facts: Mapping[str, str],
    extra: Mapping[str, object],
) -> Picture:
    """A finished trick stays in the middle until the next is led, or nobody would see it whole."""
    table, names = watcher.public, watcher.names
    trick, last = table.trick, table.last_trick
    cards, label = trick.cards, f"Led by {names[trick.leader]}" if trick.cards else ""
    if last and table.played and not cards:
        cards, label = last.cards, f"Taken by {names[table.turn]}"
    seats = (
        SeatPicture(hidden_cards=table.cards_left(seat), note=note)
        for seat, note in enumerate(notes)
    )
    return Picture(
        seats=tuple(seats),
        table_cards=cards,
        table_label=label,
        facts={"Hand": str(table.hand_number), "Target": f"{table.target:,}", **facts},
        extra={
            "trick": _plays(names, trick),
            "last_trick": _plays(names, last) if last else [],
            "tricks": list(table.tricks_taken),
            "broken": table.broken,
            **extra,
        },
    )


def for_one(view: View[AnyTable, AnyHand], shared: Picture, end: Endings | None) -> Picture:
    round_end = end.seen_by(view) if end else None
    if view.seat is None or view.private is None:
        return replace(shared, round_end=round_end)
    cards = view.private.cards
    own = replace(shared.seats[view.seat], cards=cards, hidden_cards=0)
    seats = replaced(shared.seats, view.seat, own)
    return replace(shared, seats=seats, cards=cards, round_end=round_end)


def _plays(names: tuple[str, ...], trick: Trick) -> list[dict[str, str]]:
    return [{"by": names[seat], "card": card} for seat, card in trick.plays]
