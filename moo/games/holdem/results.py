"""Who won which pot at a showdown, and why."""

from collections.abc import Iterable, Sequence

from moo.gamekit.english import ORDINALS, listed
from moo.gamekit.wording import own_first, who
from moo.games.holdem.hand_names import showdown_name
from moo.games.holdem.pots import winnings
from moo.games.holdem.state import Pot, Seats, Showdown
from moo.rules import Listener, Seat


def subject(listener: Listener, seats: Iterable[Seat]) -> str:
    """`You and Bo`."""
    return listed(who(listener, seat) for seat in own_first(listener, seats))


def pot_name(place: int, pots: Sequence[Pot]) -> str:
    """`the side pot of 80`."""
    if place == 0:
        kind = "main pot" if len(pots) > 1 else "pot"
    else:
        kind = f"{ORDINALS[place - 1]} side pot" if len(pots) > 2 else "side pot"
    return f"the {kind} of {pots[place].chips:,}"


def outcome(listener: Listener, showdown: Showdown, *, losers: bool = False) -> str:
    """The listener's own result, then the winners', then the other losers' if they are wanted."""
    places: dict[Seats, list[int]] = {}
    for place, pot in enumerate(showdown.pots):
        places.setdefault(showdown.winners(pot), []).append(place)
    lines = {winners: _won(listener, showdown, winners, won) for winners, won in places.items()}
    for seat in showdown.values:
        if (losers or seat == listener.seat) and not any(seat in winners for winners in places):
            lines[(seat,)] = _lost(listener, showdown, seat)
    in_order = sorted(lines, key=lambda seats: listener.seat not in seats)
    return " ".join(lines[seats] for seats in in_order)


def _won(listener: Listener, showdown: Showdown, winners: Seats, places: list[int]) -> str:
    pots = [showdown.pots[place] for place in places]
    if len(pots) == len(showdown.pots) > 1:
        every = "both" if len(pots) == 2 else "all the"
        prize = f"{every} pots, worth {sum(pot.chips for pot in pots):,},"
    else:
        prize = listed(pot_name(place, showdown.pots) for place in places)
    contenders = pots[0].contenders
    if len(contenders) == 1:
        return f"{listener.does(winners[0], 'win')} {prize}, unopposed."
    beaten = [showdown.values[seat] for seat in contenders if seat not in winners]
    why = showdown_name(showdown.values[winners[0]], max(beaten, default=None))
    if len(winners) == 1:
        return f"{listener.does(winners[0], 'win')} {prize} with {why}."
    line = f"{subject(listener, winners)} split {prize} with {why}."
    shares = winnings(showdown, pots)
    if len(set(shares.values())) == 1:
        return line
    uneven = listed(f"{chips:,} to {listener.name(seat)}" for seat, chips in shares.items())
    return f"{line} That is {uneven}."


def _lost(listener: Listener, showdown: Showdown, seat: Seat) -> str:
    own = showdown.values[seat]
    nearest = min(value for value in showdown.values.values() if value > own)
    return f"{listener.does(seat, 'lose')} with {showdown_name(own, nearest)}."
