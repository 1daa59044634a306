"""The secrecy check passes a tight game, and catches each way of making it leak."""

from dataclasses import dataclass
from itertools import islice

import pytest
from attrs import evolve, frozen

from moo.gamekit.turns import replaced
from moo.rules import Event, Game, Offer, Picture, Refused, RoundEnd, SeatPicture, State, Step
from moo.testing import check_game
from moo.testing.alterations import _shape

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


def one_by_one(chance):
    pack = list(range(20))
    while True:
        pack.remove(card := chance.choice(pack))
        yield card


def by_place(chance):
    pack = list(range(20))
    while True:
        yield pack.pop(chance.randint(0, len(pack) - 1))


def shuffled(chance):
    return sorted(range(6), key=lambda _: chance.random())


DEALINGS = (one_by_one, by_place, shuffled)


class HighCard(Game):
    """A card each and one face down, a private stake each, then the highest card wins."""

    key = title = "high-card"
    rules = "The highest card wins."
    verbs = ("bet",)
    state_type = State[tuple[int, int], Hand, int]
    fewest_seats = most_seats = SEATS
    replaces_leavers = True

    def __init__(self, leak="", dealing=one_by_one):
        self.leak, self.dealing = leak, dealing

    def start(self, seats, options, chance):
        *cards, secret = islice(self.dealing(chance), seats + 1)
        if self.leak == "deal copied to a neighbour":
            cards[1] = cards[0]
        events = tuple(
            Said(f"Card {card}.", only=None if self.leak == "deal told to all" else seat)
            for seat, card in enumerate(cards)
        )
        note = cards[0] if self.leak == "deal kept in public" else 0
        return Step(State((0, note), tuple(map(Hand, cards)), secret), events)

    def parse(self, view, line):
        if not view.on_turn or line not in ("bet 1", "bet 2"):
            raise Refused("Try bet 1, in your turn.")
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
        if self.leak == "secret shown to a seat":
            hands = replaced(hands, seat, Hand(state.secret))
        if self.leak == "card swapped with the secret":
            hands = replaced(hands, seat, Hand(state.secret))
            state = evolve(state, secret=hand.card)
        slips = {"card told": hand.card, "secret told": state.secret, "stake told": move}
        note = hand.card % 2 if self.leak == "hint kept in public" else state.public[1]
        event = Said(f"A stake {slips.get(self.leak, 'is made')}.")
        return Step(State((seat + 1, note), hands, state.secret), (event,))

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

    def picture(self, view):
        staked, card = view.public
        end = RoundEnd(f"Card {card}.") if staked == SEATS else None
        return Picture((SeatPicture(),) * SEATS, round_end=end)


def at_the_end(turn):
    return ... if turn.after.over else None


def check(game):
    check_game(
        game,
        steps=60,
        reveals=at_the_end,
        private_moves=lambda view: ("bet 1", "bet 2"),
    )


@pytest.mark.parametrize("dealing", DEALINGS)
def test_a_tight_game_passes_however_it_deals(dealing):
    check(HighCard(dealing=dealing))


@pytest.mark.parametrize("dealing", DEALINGS)
@pytest.mark.parametrize(
    ("leak", "report"),
    [
        ("deal told to all", "A watcher can tell what was dealt from the lines"),
        ("deal kept in public", "A watcher can tell what was dealt from the public part"),
        ("card told", r"A watcher can tell what \w+ holds from the lines"),
        ("secret told", "A watcher can tell the secret part from the lines"),
        ("secret shown to a seat", r"(Ada|Bo) can tell the secret part from their private part"),
        ("stake told", r"A watcher can tell what \w+ chose from the lines"),
        ("hint kept in public", r"A watcher can tell what \w+ holds from the public part"),
        ("card passed to a neighbour", r"can tell what \w+ holds from their private part"),
        ("secret drawn at the end", "round_end shows the secret part"),
    ],
)
def test_a_leak_is_caught_and_named(leak, report, dealing):
    with pytest.raises(AssertionError, match=report):
        check(HighCard(leak, dealing))


def after_a_toss(chance):
    chance.random()
    return one_by_one(chance)


@pytest.mark.parametrize("dealing", [one_by_one, after_a_toss])
def test_a_card_dealt_into_two_hands_is_caught(dealing):
    with pytest.raises(AssertionError, match="Bo can tell what was dealt from their private part"):
        check(HighCard("deal copied to a neighbour", dealing))


def test_a_seat_may_know_what_it_draws_from_a_stored_pack():
    check(HighCard("card swapped with the secret"))


def test_excusing_every_step_is_itself_a_fault():
    with pytest.raises(AssertionError, match="no step could be checked for leaks"):
        check_game(HighCard(), steps=0, reveals=lambda _: ..., reveals_deal=lambda _: ...)


def test_a_private_move_that_is_not_legal_is_named():
    with pytest.raises(Refused, match="private_moves gave 'bet 9'"):
        check_game(HighCard(), reveals=at_the_end, private_moves=lambda _: ["bet 9"])


def parity(turn):
    return at_the_end(turn) or turn.before.state.private[turn.seat].card % 2 == 1


def test_what_the_rules_show_is_allowed_and_no_more():
    check_game(HighCard("hint kept in public"), steps=60, reveals=parity)
    with pytest.raises(AssertionError, match=r"can tell what \w+ holds from the lines"):
        check_game(HighCard("card told"), steps=60, reveals=parity)


@pytest.mark.parametrize("dealing", DEALINGS)
def test_one_card_of_a_deal_may_be_shown_while_the_rest_are_checked(dealing):
    given = {
        "steps": 0,
        "reveals": lambda turn: ...,
        "reveals_deal": lambda turn: turn.after.state.private[0].card,
    }
    check_game(HighCard("deal kept in public", dealing), **given)
    with pytest.raises(AssertionError, match="can tell what was dealt from the lines"):
        check_game(HighCard("deal told to all", dealing), **given)


def test_what_a_step_shows_must_be_a_value_that_can_be_compared():
    with pytest.raises(ValueError, match="reveals must give equal values"):
        check_game(HighCard("card told"), reveals=lambda turn: (each for each in ()))


def test_a_stand_in_for_a_dataclass_has_as_many_cards():
    @dataclass(frozen=True)
    class Cards:
        cards: tuple

    assert _shape(Cards(("As",))) == _shape(Cards(("2c",))) != _shape(Cards(("As", "2c")))
