"""What each move makes happen."""

from attrs import evolve

from moo.gamekit.casino.events import Ready, Settled, open_or_close
from moo.gamekit.casino.state import CasinoRounds
from moo.gamekit.turns import replaced
from moo.games.roulette.events import Cleared, Landed, Locked, Placed
from moo.games.roulette.state import SPIN, Felt, Public, RouletteState, RouletteStep, Spin
from moo.games.roulette.wheel import POCKETS, Bets, merged
from moo.rules import Chance, Event, Options, Seat, State, Step


def start(seats: int, options: Options) -> RouletteStep:
    casino = CasinoRounds.open(seats, options, SPIN)
    return _between_spins(Public(casino), (Felt(),) * seats)


def place(state: RouletteState, seat: Seat, bets: Bets, *, older: bool = False) -> RouletteStep:
    felt = merged(state.private[seat].bets + bets)
    return _with_bets(state, seat, felt, Placed(bets, felt, older, only=seat))


def repeat(state: RouletteState, seat: Seat) -> RouletteStep:
    return place(state, seat, state.private[seat].previous, older=state.public.sat_out(seat))


def clear(state: RouletteState, seat: Seat) -> RouletteStep:
    return _with_bets(state, seat, (), Cleared(only=seat))


def finish_betting(state: RouletteState, seat: Seat, chance: Chance) -> RouletteStep:
    casino = state.public.house.after_bet(seat)
    locked = Locked(state.private[seat].bets, waiting=bool(casino.yet_to_bet), only=seat)
    if not casino.yet_to_bet:
        return _spin(casino, state.private, chance, locked)
    state = evolve(state, public=evolve(state.public, house=casino))
    return Step(
        state, (locked, Ready(seat, len(casino.playing), casino.yet_to_bet)), same_turn=True
    )


def leave(state: RouletteState, seat: Seat, chance: Chance) -> RouletteStep:
    casino = state.public.house.after_leaving(seat)
    public, felts = evolve(state.public, house=casino), replaced(state.private, seat, Felt())
    if casino.over:
        return _between_spins(public, felts)
    if not casino.yet_to_bet:
        return _spin(casino, felts, chance)
    return Step(State(public, felts, None), same_turn=True)


def _with_bets(state: RouletteState, seat: Seat, bets: Bets, event: Event) -> RouletteStep:
    felts = replaced(state.private, seat, Felt(bets, state.private[seat].previous))
    return Step(State(state.public, felts, None), (event,), same_turn=True)


def _spin(
    casino: CasinoRounds, felts: tuple[Felt, ...], chance: Chance, *events: Event
) -> RouletteStep:
    spin = Spin(chance.choice(POCKETS), tuple(felt.bets for felt in felts))
    gains = spin.gains
    casino = casino.after_round(gains)
    felts = tuple(Felt(previous=felt.bets or felt.previous) for felt in felts)
    settled = Settled(gains, casino, "break even")
    return _between_spins(Public(casino, spin), felts, *events, Landed(spin), settled)


def _between_spins(public: Public, felts: tuple[Felt, ...], *events: Event) -> RouletteStep:
    return open_or_close(State(public, felts, None), public.house, SPIN, *events)
