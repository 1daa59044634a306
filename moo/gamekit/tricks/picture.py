"""A table of tricks, as clients draw it."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from moo.gamekit.cards import SUITS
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
    shown, label = trick, f"Led by {names[trick.leader]}" if trick.cards else ""
    if last and table.played and not trick.cards:
        shown, label = last, f"Taken by {names[table.turn]}"
    played, winner = dict(shown.plays), shown.best(table.trumps)[0] if shown.cards else None
    seats = (
        SeatPicture(
            hidden_cards=table.cards_left(seat),
            note=note,
            played=played.get(seat, ""),
            winning=seat == winner,
        )
        for seat, note in enumerate(notes)
    )
    common = {"Hand": str(table.hand_number), "Target": f"{table.target:,}"}
    if table.playing:
        common[SUITS[table.held_back].capitalize()] = "Broken" if table.broken else "Unbroken"
    return Picture(
        seats=tuple(seats),
        table_cards=shown.cards,
        table_label=label,
        facts={**common, **facts},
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
