"""Short whist: seven cards each, spades are trumps, and the most tricks win."""

from attrs import evolve, frozen

from moo import gamekit as kit
from moo.rules import Event, Game, Picture, SeatPicture, State, Step

CARDS, TRUMPS = 7, "s"


@frozen
class Public:
    tricks: tuple[int, ...]  # How many each seat has taken.
    turn: int = 0
    plays: tuple[tuple[int, str], ...] = ()  # The trick so far: each seat, and its card.


@frozen
class Dealt(Event):
    hand: tuple[str, ...]

    def tell(self, listener):
        return "" if listener.on_turn else kit.by_suit(self.hand)  # The leader's turn line has it.


@frozen
class Played(Event):
    seat: int
    card: str

    sound = "cards"

    def tell(self, listener):
        return f"{listener.does(self.seat, 'play')} {kit.card_name(self.card)}."


@frozen
class Took(Event):
    seat: int

    def tell(self, listener):
        return f"{listener.does(self.seat, 'take')} it."


class ShortWhist(Game):
    key = "short-whist"
    title = "short whist"
    rules = "Everyone has 7 cards. Follow suit if you can. Spades are trumps. Most tricks wins."
    verbs = ("play",)
    state_type = State[Public, tuple[str, ...], None]  # A seat's private part is its hand.
    most_seats = 7
    keeps_articles = True
    replaces_leavers = True
    board_price = 25

    def start(self, seats, options, chance):
        hands = kit.deal(seats, CARDS, chance)
        dealt = tuple(Dealt(hand, only=seat) for seat, hand in enumerate(hands))
        return Step(State(Public((0,) * seats), hands, None), dealt)

    def implied(self, line):
        return f"play {line}" if kit.names_cards(line) else None

    def parse(self, view, line):
        kit.require_turn(view, view.public.turn)
        text = line.partition(" ")[2]
        return kit.read_play(text, view.private, legal(view), lambda card: "You must follow suit.")

    def apply(self, state, seat, card, chance):
        public, seats = state.public, self.still_in(state.public)
        hands = kit.replaced(state.private, seat, kit.less(state.private[seat], [card]))
        plays, played = (*public.plays, (seat, card)), Played(seat, card)
        if len(plays) < len(seats):
            public = evolve(public, turn=kit.next_seat(seat, seats), plays=plays)
            return Step(State(public, hands, None), (played,))
        winner, _ = kit.best_play(plays, TRUMPS)
        tricks = kit.replaced(public.tricks, winner, public.tricks[winner] + 1)
        state, events = State(Public(tricks, winner), hands, None), (played, Took(winner))
        if sum(tricks) < CARDS:
            return Step(state, events)
        return kit.last_step(state, events, kit.by_score(dict(enumerate(tricks))))

    def still_in(self, public):
        return tuple(range(len(public.tricks)))

    def waiting_on(self, public):
        return (public.turn,)

    def offers(self, view):
        return kit.card_offers(legal(view)) if view.on_turn else ()

    def default_move(self, view):
        return f"play {kit.card_name(min(legal(view), key=kit.rank_of))}"

    def prompt(self, view):
        return kit.trick_prompt(view, view.public.plays, legal(view), TRUMPS)

    def facts(self, view):
        own = {"hand": kit.by_suit(view.private)} if view.private else {}
        return {**own, "scores": kit.standings(view, dict(enumerate(view.public.tricks)), "trick")}

    def picture(self, view):
        seats = tuple(SeatPicture(note=kit.counted(each, "trick")) for each in view.public.tricks)
        trick = tuple(card for _, card in view.public.plays)
        return Picture(seats, cards=view.private or (), table_cards=trick)


def legal(view):
    return kit.following_suit(view.private, view.public.plays)


GAME = ShortWhist()
