"""What one seat is shown: its turn line, the lines of `status`, and the picture for clients."""

from functools import lru_cache

from moo.gamekit.casino.events import heading, past_result, scores
from moo.gamekit.english import counted, listed
from moo.gamekit.wording import own_first
from moo.games.roulette.state import SPIN, RouletteView, Spin, own_bets, spare_chips
from moo.games.roulette.wheel import Bets, colour, staked
from moo.rules import Listener, Picture

# Past this many, bets are summed up, unless they are one's own and asked for.
MOST_NAMED = 4


def every_bet(bets: Bets) -> str:
    """`10 on red and 5 on 17`."""
    return listed(f"{stake:,} on {spot}" for stake, spot in bets)


def briefly(bets: Bets) -> str:
    if len(bets) <= MOST_NAMED:
        return every_bet(bets)
    return f"{counted(staked(bets), 'chip')} across {len(bets)} spots"


def pocket_name(pocket: int) -> str:
    return f"{pocket}, {colour(pocket)}"


def prompt(view: RouletteView) -> str:
    casino, spare = view.public.house, spare_chips(view)
    chips, bets = counted(spare, "chip"), own_bets(view)
    if not bets:
        return f"{heading(casino, SPIN)} You have {chips}. Place your bets."
    if view.verbosity == "full":
        return f"{heading(casino, SPIN)} You have {briefly(bets)}, and {chips} left."
    return f"{chips} left."


def facts(view: RouletteView) -> dict[str, str]:
    casino, last = view.public.house, view.public.last
    lines = {}
    if bets := own_bets(view):
        lines["hand"] = f"You have {every_bet(bets)}."
    elif view.seat in casino.playing:
        lines["hand"] = "You have no bets on the felt."
    lines["board"] = f"{heading(casino, SPIN)} Bets go in steps of {casino.minimum:,}."
    lines["scores"] = scores(view, casino)
    if last:
        lines["cups"] = _last_spin(view, last)
    return lines


def _last_spin(listener: Listener, spin: Spin) -> str:
    gains = spin.gains
    parts = [f"The ball last landed on {pocket_name(spin.pocket)}."]
    for seat in own_first(listener, gains):
        outcome = past_result(listener, seat, gains[seat], "broke even")
        in_full = seat == listener.seat or listener.verbosity == "full"
        parts.append(f"{outcome}, betting {(every_bet if in_full else briefly)(spin.bets[seat])}.")
    return " ".join(parts)


def draw(view: RouletteView) -> Picture:
    casino, last, bets = view.public.house, view.public.last, own_bets(view)
    stakes = {view.seat: staked(bets)}
    facts = {"Spin": casino.progress, "Minimum bet": f"{casino.minimum:,}"}
    if last:
        facts["Last number"] = pocket_name(last.pocket)
    if bets:
        facts["Your bets"] = every_bet(bets)
    return Picture(
        seats=tuple(casino.picture(seat, stakes.get(seat, 0)) for seat in range(len(view.names))),
        facts=facts,
        extra={
            "spin": min(casino.round, casino.rounds),
            "bets": _stakes(bets),
            "last": _spin(view.names, last) if last else None,
        },
    )


def _stakes(bets: Bets) -> dict[str, int]:
    return {spot: stake for stake, spot in bets}


@lru_cache(maxsize=16)  # The same for everyone at the table, who are all drawn in a row.
def _spin(names: tuple[str, ...], spin: Spin) -> dict[str, object]:
    gains = {names[seat]: gain for seat, gain in spin.gains.items()}
    return {"pocket": spin.pocket, "gains": gains}
