"""What one seat is shown: its turn line, the lines of `status`, and the picture for clients."""

from functools import lru_cache

from msgspec.structs import replace

from moo.gamekit.casino.events import heading, past_result, scores
from moo.gamekit.drawing import Draw, shared_drawing
from moo.gamekit.english import capitalised, counted, listed
from moo.gamekit.rounds import mark_of
from moo.gamekit.turns import replaced
from moo.gamekit.wording import own_first
from moo.games.roulette.state import SPIN, Felt, Public, RouletteView, Spin, own_bets, spare_chips
from moo.games.roulette.wheel import COVERS, Bets, colour, odds, staked
from moo.rules import Listener, Picture, RoundEnd, SeatResult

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


@shared_drawing
def draw(watcher: RouletteView) -> Draw[Public, Felt]:
    casino, last = watcher.public.house, watcher.public.last
    facts = {"Spin": casino.progress, "Minimum bet": f"{casino.minimum:,}"}
    extra = {
        "spin": min(casino.round, casino.rounds),
        "bets": _stakes(()),
        "last": _spin(watcher.names, last) if last else None,
    }
    shared = Picture(
        seats=tuple([casino.picture(seat, 0) for seat in range(len(watcher.names))]),
        facts=facts,
        extra=extra,
        round_end=_round_end(casino.round - 1, last) if last else None,
    )

    def own(view: RouletteView) -> Picture:
        seat, bets = view.seat, own_bets(view)
        if seat is None or not bets:
            return shared
        return replace(
            shared,
            seats=replaced(shared.seats, seat, casino.picture(seat, staked(bets))),
            facts=facts | {"Your bets": every_bet(bets)},
            extra=extra | {"bets": _stakes(bets)},
        )

    return own


def _stakes(bets: Bets) -> dict[str, int]:
    return {spot: stake for stake, spot in bets}


@lru_cache(maxsize=16)  # It is drawn again at every move of the next round.
def _spin(names: tuple[str, ...], spin: Spin) -> dict[str, object]:
    gains = {names[seat]: gain for seat, gain in spin.gains.items()}
    return {"pocket": spin.pocket, "gains": gains}


@lru_cache(maxsize=16)
def _round_end(number: int, spin: Spin) -> RoundEnd:
    seats = (
        SeatResult(seat, note=_results(spin.bets[seat], spin.pocket), gain=gain, mark=mark_of(gain))
        for seat, gain in spin.gains.items()
    )
    return RoundEnd(f"Spin {number}: the ball lands on {pocket_name(spin.pocket)}.", tuple(seats))


def _results(bets: Bets, pocket: int) -> str:
    """`Won 175 on 17; lost 10 on red`."""
    won = tuple((stake * odds(spot), spot) for stake, spot in bets if pocket in COVERS[spot])
    lost = tuple((stake, spot) for stake, spot in bets if pocket not in COVERS[spot])
    parts = (f"{verb} {briefly(some)}" for verb, some in (("won", won), ("lost", lost)) if some)
    return capitalised("; ".join(parts))
