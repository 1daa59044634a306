"""What each move makes happen."""

from attrs import evolve

from moo.gamekit.cards import DECK, Cards
from moo.gamekit.casino.events import Ready, Settled, open_or_close
from moo.gamekit.casino.state import CasinoRounds
from moo.gamekit.turns import replaced
from moo.games.blackjack.events import Acted, DealerPlayed, Dealt, Staked
from moo.games.blackjack.hands import BEST, dealer_must_draw, is_blackjack, is_bust, total
from moo.games.blackjack.state import ROUND, Action, BlackjackState, BlackjackStep, Layout, Public
from moo.rules import Chance, Event, Options, Seat, State, Step


def start(seats: int, options: Options) -> BlackjackStep:
    return _between_rounds(CasinoRounds.open(seats, options, ROUND), None)


def bet(state: BlackjackState, seat: Seat, stake: int, chance: Chance) -> BlackjackStep:
    casino = state.public.house.after_bet(seat)
    state = State(evolve(state.public, house=casino), replaced(state.private, seat, stake), ())
    staked = Staked(stake, only=seat)
    if casino.yet_to_bet:
        return Step(
            state, (staked, Ready(seat, len(casino.playing), casino.yet_to_bet)), same_turn=True
        )
    return _deal(state, chance, staked)


def act(state: BlackjackState, seat: Seat, action: Action, chance: Chance) -> BlackjackStep:
    layout = state.public.layout
    assert layout is not None, "nobody has a turn before the deal"
    if action != "stand":
        hand = layout.hands[seat] + _draw(1, chance)
        stake = layout.bets[seat] * (2 if action == "double" else 1)
        bets, hands = replaced(layout.bets, seat, stake), replaced(layout.hands, seat, hand)
        layout = Layout(bets, hands, layout.dealer)
    finished = action != "hit" or total(layout.hands[seat]) >= BEST
    turn = _next_turn(layout, after=seat) if finished else seat
    return _play_on(state, layout, turn, chance, Acted(seat, action, layout, finished))


def leave(state: BlackjackState, seat: Seat, chance: Chance) -> BlackjackStep:
    public, casino = state.public, state.public.house.after_leaving(seat)
    if casino.over:
        return _between_rounds(casino, public.last)
    layout = public.layout
    if layout is not None:
        bets, hands = replaced(layout.bets, seat, 0), replaced(layout.hands, seat, ())
        layout = Layout(bets, hands, layout.dealer)
    public = evolve(public, house=casino, layout=layout)
    state = State(public, replaced(state.private, seat, 0), state.secret)
    if layout is None and not casino.yet_to_bet:
        return _deal(state, chance)
    if layout is not None and public.turn == seat:
        return _play_on(state, layout, _next_turn(layout, after=seat), chance)
    return Step(state, same_turn=True)


def _draw(count: int, chance: Chance) -> Cards:
    """The shoe is endless, so no card makes another less likely."""
    return tuple([chance.choice(DECK) for _ in range(count)])


def _deal(state: BlackjackState, chance: Chance, *events: Event) -> BlackjackStep:
    bets = state.private
    hands = tuple(_draw(2 if stake else 0, chance) for stake in bets)
    up, hole = _draw(1, chance), _draw(1, chance)
    layout = Layout(bets, hands, up)
    turn = None if is_blackjack(up + hole) else _next_turn(layout, after=-1)
    state = State(state.public, (0,) * len(bets), hole)
    return _play_on(state, layout, turn, chance, *events, Dealt(layout, turn))


def _next_turn(layout: Layout, after: Seat) -> Seat | None:
    later = (seat for seat in layout.seats if seat > after)
    return next((seat for seat in later if not is_blackjack(layout.hands[seat])), None)


def _play_on(
    state: BlackjackState, layout: Layout, turn: Seat | None, chance: Chance, *events: Event
) -> BlackjackStep:
    """With no turn left, the dealer plays and the round is settled."""
    casino = state.public.house
    if turn is not None:
        public = Public(casino, layout, turn, state.public.last)
        return Step(State(public, state.private, state.secret), events)
    dealer = layout.dealer + state.secret
    if any(hand and not is_bust(hand) and not is_blackjack(hand) for hand in layout.hands):
        while dealer_must_draw(dealer):
            dealer += _draw(1, chance)
    layout = evolve(layout, dealer=dealer)
    gains = layout.gains
    casino = casino.after_round(gains)
    settled = Settled(gains, casino, "push")
    return _between_rounds(casino, layout, *events, DealerPlayed(dealer), settled)


def _between_rounds(casino: CasinoRounds, last: Layout | None, *events: Event) -> BlackjackStep:
    state: BlackjackState = State(Public(casino, last=last), (0,) * len(casino.chips), ())
    return open_or_close(state, casino, ROUND, *events)
