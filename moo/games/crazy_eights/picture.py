"""The table, as clients draw it."""

from msgspec.structs import replace

from moo.gamekit.cards import SUITS, Cards, suit_of
from moo.gamekit.drawing import Draw, shared_drawing
from moo.gamekit.english import counted
from moo.gamekit.turns import replaced
from moo.games.crazy_eights.round_end import hand_end
from moo.games.crazy_eights.state import EightsView, Public
from moo.rules import Picture, Seat, SeatPicture


@shared_drawing
def draw(watcher: EightsView) -> Draw[Public, Cards]:
    public, names = watcher.public, watcher.names
    end = hand_end(names, public.ending) if public.ending else None
    extra = {
        "hand": public.hand,
        "target": public.target,
        "scores": list(public.scores),
        "suit": public.suit or None,
        "direction": public.direction,
        "pack": public.pack,
        "owed": public.owed,
        "drawn": public.drawn,
    }
    shared = Picture(
        seats=tuple([_place(public, seat) for seat in range(len(names))]),
        table_cards=(public.top,),
        table_label=_top_label(public),
        facts=_facts(public, names),
        extra=extra,
        between_rounds=public.over,
    )

    def own(view: EightsView) -> Picture:
        seats, cards = shared.seats, view.private or ()
        if cards and view.seat is not None:
            seats = replaced(
                seats, view.seat, replace(seats[view.seat], cards=cards, hidden_cards=0)
            )
        return replace(shared, seats=seats, cards=cards, round_end=end and end.seen_by(view))

    return own


def _top_label(public: Public) -> str:
    """An eight's own suit would mislead."""
    is_changed = public.suit not in ("", suit_of(public.top))
    return f"Top card, for {SUITS[public.suit]}" if is_changed else "Top card"


def _place(public: Public, seat: Seat) -> SeatPicture:
    if seat not in public.still_in:
        return SeatPicture(note="Out")
    return SeatPicture(hidden_cards=public.counts[seat], note=counted(public.scores[seat], "point"))


def _facts(public: Public, names: tuple[str, ...]) -> dict[str, str]:
    facts = {"Hand": f"{public.hand:,}", "Target": f"{public.target:,}"}
    if public.over:
        return facts
    facts["Suit"] = SUITS[public.suit].capitalize() if public.suit else "Being chosen"
    facts["Pack"] = counted(public.pack, "card")
    if len(public.still_in) > 2:
        facts["Next"] = names[public.after(public.turn)]
    if public.owed:
        facts["To draw"] = counted(public.owed, "card")
    return facts
