"""What one seat is shown: its turn line, the lines of `status`, and the picture for clients."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from moo.gamekit.dice import spoken_dice
from moo.gamekit.drawing import Draw, shared_drawing
from moo.gamekit.english import capitalised, counted, summarised
from moo.gamekit.rounds import Endings
from moo.gamekit.wording import agreeing, own_first, standings, then_does, whose_roll
from moo.games.ship_captain_crew.state import NO_CREW, Hand, Public, ShipView, TurnEnd
from moo.rules import Listener, Picture, RoundEnd, Seat, SeatPicture, SeatResult


def result(cargo: int) -> str:
    return f"cargo {cargo}" if cargo else "no crew"


def holding(hand: Hand) -> str:
    """`a ship and captain`, `cargo 9`."""
    return ("no ship", "a ship", "a ship and captain", result(hand.cargo))[len(hand.aboard)]


def wanted(hand: Hand) -> str:
    """What must come aboard next, for a hand with no crew."""
    return ("ship", "captain", "crew")[len(hand.aboard)]


def named(listener: Listener, seats: Sequence[Seat]) -> str:
    """The listener first, so that a long list never cuts them out."""
    return summarised(map(listener.name, own_first(listener, seats)), len(seats))


def prompt(view: ShipView) -> str:
    hand = view.public.hand
    if hand.dice:
        line = f"{capitalised(_progress(hand))}."
    else:
        line = f"You have {counted(hand.rolls_left, 'roll')}."
    # Only a player with a cargo has a choice to make.
    return f"{line} {_rivals(view)}" if hand.cargo or view.verbosity == "full" else line


def facts(view: ShipView) -> dict[str, str]:
    public, hand = view.public, view.public.hand
    if hand.dice:
        dice = f"{view.does(public.turn, 'have')} {spoken_dice(hand.dice)}: {_progress(hand)}."
    else:
        dice = "No dice have been rolled this turn."
    wins = standings(view, public.wins_still_in, "round")
    scores = f"{wins} It takes {public.rounds_to_win} to win."
    return {"dice": dice, "board": _round(view), "scores": scores}


def _progress(hand: Hand) -> str:
    return f"{holding(hand)}, with {counted(hand.rolls_left, 'roll')} left"


def _rivals(view: ShipView) -> str:
    best, following = view.public.best_cargo, len(view.public.to_throw) - 1
    to_beat = f"The cargo to beat is {best}" if best else "No cargo to beat"
    if following:
        return f"{to_beat}, with {counted(following, 'player')} after you."
    return f"{to_beat}, and you are last."


def _round(view: ShipView) -> str:
    public = view.public
    lines = ["This is a roll-off."] if public.roll_off else []
    best_first = sorted(public.thrown, key=lambda thrown: -thrown[1])
    if cargoes := [f"{view.name(seat)} {cargo}" for seat, cargo in best_first if cargo]:
        lines.append(f"Cargo: {', '.join(cargoes)}.")
    if crewless := [seat for seat, cargo in public.thrown if not cargo]:
        lines.append(f"No crew: {named(view, crewless)}.")
    if public.to_throw:
        names = summarised(map(view.name, public.to_throw), len(public.to_throw))
        lines.append(f"Still to throw: {names}.")
    return " ".join(lines)


@shared_drawing
def draw(watcher: ShipView) -> Draw[Public, None]:
    public, names, hand = watcher.public, watcher.names, watcher.public.hand
    end = _turn_end(names, public.last_turn) if public.last_turn else None
    wins, thrown = public.wins_still_in, dict(public.thrown)

    def place(seat: Seat) -> SeatPicture:
        if seat not in wins:
            return SeatPicture(note="Left")
        won = f"{counted(wins[seat], 'round')} won"
        return SeatPicture(note=f"{won}, {result(thrown[seat])}" if seat in thrown else won)

    facts = {
        "Aboard": capitalised(holding(hand)),
        "Rolls left": str(hand.rolls_left),
        "Cargo to beat": str(public.best_cargo or "None yet"),
        "Rounds to win": str(public.rounds_to_win),
    }
    shared = Picture(
        seats=tuple(map(place, range(len(names)))),
        table_dice=hand.dice,
        kept_dice=hand.aboard,
        extra={
            "cargo": hand.cargo,
            "rolls_left": hand.rolls_left,
            "cargoes": {names[seat]: cargo for seat, cargo in thrown.items()},
            "to_throw": [names[seat] for seat in public.to_throw],
            "scores": {names[seat]: count for seat, count in wins.items()},
        },
    )
    roll_off = (*thrown, *public.to_throw) if public.roll_off else ()

    def own(view: ShipView) -> Picture:
        return replace(
            shared,
            table_label=whose_roll(view, public.turn) if hand.dice else "",
            facts=facts | {"Roll-off": named(view, roll_off)} if public.roll_off else facts,
            round_end=end and end.seen_by(view),
        )

    return own


@lru_cache(maxsize=16)  # It is drawn again at every move of the next round.
def _turn_end(names: tuple[str, ...], end: TurnEnd) -> Endings:
    """The dice set aside lie in the middle, and the others before the player who threw them."""
    best = max((cargo for _, cargo in end.thrown), default=NO_CREW)
    leaders = [seat for seat, cargo in end.thrown if cargo == best != NO_CREW]

    def headline(viewer: Listener) -> str:
        line = f"{viewer.does(end.seat, 'end')} with {result(end.hand.cargo)}"
        if leaders == [end.seat]:
            line += f" and {agreeing(viewer, end.seat, 'take')} the round"
        elif len(leaders) == 1:
            line += f", and {then_does(viewer, leaders[0], 'take')} the round with {best}"
        elif leaders:
            line += f", and a tie on {best} goes to a roll-off"
        elif end.thrown:
            line += ", so the round is played again"
        return f"{line}."

    seats = (
        SeatResult(
            seat,
            end.hand.loose if seat == end.seat else (),
            note=capitalised(result(cargo)),
            mark="won" if leaders == [seat] else "",
        )
        for seat, cargo in sorted({*end.thrown, (end.seat, end.hand.cargo)})
    )
    untitled = RoundEnd("", tuple(seats), table_dice=end.hand.aboard)
    return Endings(names, (end.seat, *leaders[:1]), headline, untitled)
