"""A view as data."""

from functools import lru_cache

from moo.games.roulette.display import every_bet, pocket_name
from moo.games.roulette.state import RouletteView, Spin, own_bets
from moo.games.roulette.wheel import Bets, staked
from moo.rules import Picture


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
