"""A view as data."""

from moo.gamekit.english import capitalised, counted
from moo.games.ship_captain_crew import display
from moo.games.ship_captain_crew.state import ShipView
from moo.rules import Picture, Seat, SeatPicture


def draw(view: ShipView) -> Picture:
    public, hand = view.public, view.public.hand
    wins, thrown = public.wins_still_in, dict(public.thrown)

    def place(seat: Seat) -> SeatPicture:
        if seat not in wins:
            return SeatPicture(note="Left")
        won = f"{counted(wins[seat], 'round')} won"
        return SeatPicture(note=f"{won}, {display.result(thrown[seat])}" if seat in thrown else won)

    facts = {
        "Aboard": capitalised(display.holding(hand)),
        "Rolls left": str(hand.rolls_left),
        "Cargo to beat": str(public.best_cargo or "None yet"),
        "Rounds to win": str(public.rounds_to_win),
    }
    if public.roll_off:
        facts["Roll-off"] = display.named(view, (*thrown, *public.to_throw))
    return Picture(
        seats=tuple(map(place, range(len(view.names)))),
        table_dice=hand.dice,
        facts=facts,
        extra={
            "cargo": hand.cargo,
            "rolls_left": hand.rolls_left,
            "cargoes": {view.names[seat]: cargo for seat, cargo in thrown.items()},
            "to_throw": [view.names[seat] for seat in public.to_throw],
            "scores": {view.names[seat]: count for seat, count in wins.items()},
        },
    )
