"""What there is to know. Each seat's private part is its felt, and nothing is secret from all."""

from typing import Literal, TypeAlias

from attrs import frozen

from moo.gamekit.casino.state import CasinoRounds
from moo.games.roulette.wheel import Bets, gain, staked
from moo.rules import Seat, State, Step, View

SPIN = "spin"


@frozen
class Felt:
    bets: Bets = ()
    previous: Bets = ()  # From the last spin that this seat did not sit out.


@frozen
class Spin:
    pocket: int
    bets: tuple[Bets, ...]

    @property
    def gains(self) -> dict[Seat, int]:
        return {seat: gain(bets, self.pocket) for seat, bets in enumerate(self.bets) if bets}


@frozen
class Public:
    house: CasinoRounds
    last: Spin | None = None

    def sat_out(self, seat: Seat) -> bool:
        return self.last is not None and not self.last.bets[seat]


Move: TypeAlias = Bets | Literal["repeat", "clear", "done"]
RouletteState: TypeAlias = State[Public, Felt, None]
RouletteStep: TypeAlias = Step[Public, Felt, None]
RouletteView: TypeAlias = View[Public, Felt]


def own_bets(view: RouletteView) -> Bets:
    return view.private.bets if view.private else ()


def spare_chips(view: RouletteView) -> int:
    """The viewer's chips that are not on the felt."""
    assert view.seat is not None
    return view.public.house.chips[view.seat] - staked(own_bets(view))
