"""The course of a hand, from the blinds to the payout, and on to the next decision."""

from collections.abc import Iterable, Mapping
from itertools import chain

from attrs import evolve

from moo.gamekit.cards import Cards, draw
from moo.gamekit.places import by_score, last_step
from moo.gamekit.turns import next_seat, replaced, without
from moo.games.holdem import betting, events, habits, pots
from moo.games.holdem.state import (
    COMMUNITY_CARDS,
    FLOP_CARDS,
    HOLE_CARDS,
    Ending,
    HoldemState,
    HoldemStep,
    Move,
    Public,
    Showdown,
)
from moo.rules import Chance, Event, Seat, State, Step


def start(
    stacks: tuple[int, ...], blind: int, double_every: int, chance: Chance, last_hand: int = 0
) -> HoldemStep:
    seats = tuple(range(len(stacks)))
    # The button moves before each hand, so it starts one short of the last seat.
    public = Public(
        seats, stacks, blind, double_every, hand=0, button=seats[-2], last_hand=last_hand
    )
    dealer = _Dealer(evolve(public, habits=habits.unknown(len(seats))), (), chance)
    return dealer.play_on(after=dealer.deal())


def apply(state: HoldemState, seat: Seat, move: Move, chance: Chance) -> HoldemStep:
    seen = habits.after_move(state.public, seat, move)
    public = evolve(betting.after_move(state.public, seat, move), habits=seen)
    acted = events.Acted(seat, move, all_in=not public.chips[seat], live=public.live)
    return _Dealer(public, state.private, chance, [acted]).play_on(after=seat)


def leave(state: HoldemState, seat: Seat, chance: Chance) -> HoldemStep:
    """The leaver folds, and the chips that they had not staked leave the game."""
    before, turn = state.public, state.public.turn
    public = evolve(
        before,
        still_in=without(seat, before.still_in),
        live=without(seat, before.live),
        chips=replaced(before.chips, seat, 0),
    )
    if betting.must_act(public, turn) and _choices(public) == _choices(before):
        return Step(evolve(state, public=public), same_turn=True)
    return _Dealer(public, state.private, chance).play_on(after=turn - 1)


def _choices(public: Public) -> tuple[int, range]:
    return betting.to_call(public, public.turn), betting.legal_raises(public, public.turn)


class _Dealer:
    """Does all that needs no decision, within one step."""

    def __init__(
        self, public: Public, hands: tuple[Cards, ...], chance: Chance, told: Iterable[Event] = ()
    ) -> None:
        self.public = public
        self.hands = hands
        self.chance = chance
        self.told = list(told)

    def play_on(self, after: Seat) -> HoldemStep:
        """Blinds can put everyone all in, so whole hands may pass before anyone has a turn."""
        while (turn := betting.next_to_act(self.public, after)) is None:
            self._return_unmatched()
            self.public = public = betting.new_round(self.public)
            if len(public.live) == 1:
                self._give_pot(public.live[0])
            elif len(public.board) < COMMUNITY_CARDS and _can_bet(public):
                self._turn_up()
                after = public.button
                continue
            else:
                self._show_down()
            if len(self.public.still_in) == 1 or public.hand == public.last_hand:
                return self._finish()
            after = self.deal()
        return Step(State(evolve(self.public, turn=turn), self.hands, None), tuple(self.told))

    def deal(self) -> Seat:
        """Begin the next hand, and say who has the big blind."""
        public = _next_hand(self.public)
        new_blinds = public.hand == 1 or public.blind != self.public.blind
        seats = public.still_in
        small = public.button if len(seats) == 2 else next_seat(public.button, seats)
        big = next_seat(small, seats)
        for seat, blind in ((small, public.blind), (big, public.big_blind)):
            public = betting.paid(public, seat, min(blind, public.chips[seat]))
        cards = iter(draw(HOLE_CARDS * len(seats), self.chance, dealt=()))
        self.hands = tuple(
            (next(cards), next(cards)) if seat in seats else () for seat in range(len(public.chips))
        )
        self.public = public
        has_turn = betting.next_to_act(public, big) is not None
        hand = events.NewHand(public, (small, big), new_blinds, has_turn)
        self.told += [hand, *(events.Dealt(hand, self.hands[seat], only=seat) for seat in seats)]
        return big

    def _return_unmatched(self) -> None:
        seat, chips = pots.unmatched(self.public)
        if chips:
            self.public = betting.paid(self.public, seat, -chips)
            self.told.append(events.Returned(seat, chips, contested=len(self.public.live) > 1))

    def _turn_up(self) -> None:
        public = self.public
        dealt = {*public.board, *chain(*self.hands)}
        cards = draw(1 if public.board else FLOP_CARDS, self.chance, dealt)
        self.public = evolve(public, board=public.board + cards)
        self.told.append(events.TurnedUp(self.public.board, public.live, _can_bet(public)))

    def _give_pot(self, seat: Seat) -> None:
        pot = self.public.pot
        self._pay({seat: pot}, unopposed=seat)
        self.told.append(events.TookPot(seat, pot, self.public.chips))

    def _show_down(self) -> None:
        live = self.public.live
        shown = tuple(hand if seat in live else () for seat, hand in enumerate(self.hands))
        self.told.append(events.Shown(shown))
        while len(self.public.board) < COMMUNITY_CARDS:
            self._turn_up()
        showdown = Showdown(self.public.board, shown, pots.cut(self.public))
        self.public = evolve(self.public, showdown=showdown)
        self._pay(pots.winnings(showdown, showdown.pots))
        self.told.append(events.Settled(showdown, self.public.chips))

    def _pay(self, won: Mapping[Seat, int], unopposed: Seat | None = None) -> None:
        ending = Ending(self.public.hand, self.public.board, self.public.staked, unopposed)
        chips = tuple(had + won.get(seat, 0) for seat, had in enumerate(self.public.chips))
        still_in = tuple(seat for seat in self.public.still_in if chips[seat])
        if out := tuple(seat for seat in self.public.still_in if not chips[seat]):
            self.public = evolve(self.public, knocked_out=(out, *self.public.knocked_out))
        self.public = evolve(
            self.public,
            chips=chips,
            still_in=still_in,
            live=(),
            staked=(0,) * len(chips),
            ending=ending,
        )

    def _finish(self) -> HoldemStep:
        public = self.public
        stacks = {seat: public.chips[seat] for seat in public.still_in}
        if len(stacks) > 1:
            self.told.append(events.Closed(stacks))
        places = (*by_score(stacks), *public.knocked_out)
        return last_step(State(public, self.hands, None), tuple(self.told), places)


def _can_bet(public: Public) -> bool:
    return sum(public.chips[seat] > 0 for seat in public.live) > 1


def _next_hand(last: Public) -> Public:
    due = last.hand and last.double_every and last.hand % last.double_every == 0
    # A small blind of every chip in play puts anyone all in. More would only take longer to say.
    doubles = due and last.blind < sum(last.chips)
    public = evolve(
        last,
        hand=last.hand + 1,
        blind=last.blind * 2 if doubles else last.blind,
        button=next_seat(last.button, last.still_in),
        board=(),
        live=last.still_in,
        staked=(0,) * len(last.chips),
        raisers=(),
    )
    return betting.new_round(public)
