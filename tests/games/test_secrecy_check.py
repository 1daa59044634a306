"""The secrecy check passes a tight game, and catches each way of making it leak."""

from random import Random

import pytest
from attrs import evolve, frozen

from moo.gamekit.turns import replaced
from moo.rules import Event, Game, Offer, Picture, RoundEnd, SeatPicture, State, Step
from tests.support.matches import Traits, random_game
from tests.support.secrecy import Leak, check_secrecy

SEATS = 3


@frozen
class Said(Event):
    text: str

    def tell(self, listener):
        return self.text


@frozen
class Hand:
    card: int
    stake: int = 0


class HighCard(Game):
    """A card each and one face down, a private stake each, then the highest card wins."""

    key = "high-card"

    def __init__(self, leak=""):
        self.leak = leak

    def start(self, seats, options, chance):
        deck, cards = list(range(20)), []
        for _ in range(seats + 1):
            cards.append(chance.choice(tuple(deck)))
            deck.remove(cards[-1])
        secret = cards.pop()
        events = tuple(
            Said(f"Card {card}.", only=None if self.leak == "deal told to all" else seat)
            for seat, card in enumerate(cards)
        )
        note = cards[0] if self.leak == "deal kept in public" else 0
        return Step(State((0, note), tuple(map(Hand, cards)), secret), events)

    def parse(self, view, line):
        return int(line.split()[1])

    def apply(self, state, seat, move, chance):
        hand = state.private[seat]
        hands = replaced(state.private, seat, evolve(hand, stake=move))
        if seat == SEATS - 1:
            winner = max(range(SEATS), key=lambda each: hands[each].card)
            drawn = state.secret if self.leak == "secret drawn at the end" else hands[winner].card
            ended = State((SEATS, drawn), hands, state.secret)
            return Step(ended, (Said(f"{hands}."),), winner)
        if self.leak == "card passed to a neighbour":
            hands = replaced(hands, seat + 1, Hand(hand.card))
        slips = {"card told": hand.card, "secret told": state.secret, "stake told": move}
        note = hand.card > 9 if self.leak == "hint kept in public" else state.public[1]
        event = Said(f"A stake {slips.get(self.leak, 'is made')}.")
        return Step(State((seat + 1, note), hands, state.secret), (event,))

    def leave(self, state, seat, chance):
        raise AssertionError("nobody leaves these games")

    def still_in(self, public):
        return tuple(range(SEATS))

    def waiting_on(self, public):
        return (public[0],)

    def offers(self, view):
        return (Offer("Bet 1", "bet 1"), Offer("Bet 2", "bet 2")) if view.on_turn else ()

    def default_move(self, view):
        return "bet 1"

    def prompt(self, view):
        return f"You hold {view.private.card}."

    def facts(self, view):
        return {}

    def picture(self, view):
        staked, card = view.public
        end = RoundEnd(f"Card {card}.") if staked == SEATS else None
        return Picture((SeatPicture(),) * SEATS, round_end=end)


def check(game):
    traits = Traits(
        reveals=lambda turn: turn.after.over, private_moves=lambda *_: ("bet 1", "bet 2")
    )
    games = [random_game(game, SEATS, seed, leaving=0) for seed in range(15)]
    return check_secrecy(games, traits, Random(0))


def test_a_tight_game_passes():
    assert check(HighCard()) > 60


@pytest.mark.parametrize(
    "leak",
    [
        "deal told to all",
        "deal kept in public",
        "card told",
        "secret told",
        "stake told",
        "hint kept in public",
        "card passed to a neighbour",
        "secret drawn at the end",
    ],
)
def test_a_leak_is_caught(leak):
    with pytest.raises(Leak):
        check(HighCard(leak))
