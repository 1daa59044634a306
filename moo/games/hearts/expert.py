"""The expert weighs the points that a card may take now against the trouble of keeping it."""

from moo.gamekit.cards import SUITS, Card, Cards, rank_of, suit_of
from moo.gamekit.tricks.counting import Count
from moo.gamekit.tricks.plays import beats, of_suit
from moo.gamekit.tricks.state import PLAYERS, SEATS
from moo.gamekit.turns import less
from moo.games.hearts.state import PASSED, POINTS, QUEEN, HeartsView, holding, points_in
from moo.rules import Seat

_ABOVE_QUEEN = ("As", "Ks")
_ENOUGH_GUARDS = 4  # Low spades, with which the high ones are seldom forced out.
_MOON_ALARM = 17  # Points, all in one other hand.
# These are in points, and were tuned by play.
_COST_OF_LEADING = 0.6
_TROUBLE = {"c": 2.0, "d": 2.0, "h": 2.8, "s": 1.0}  # Of the highest card of a suit.
_WORTH_OF_A_VOID = 0.9
_WORTH_OF_STOPPING_A_MOON = 6


def _guards(cards: Cards) -> int:
    return len(less(of_suit(cards, "s"), (QUEEN, *_ABOVE_QUEEN)))


def worst_first(cards: Cards) -> list[Card]:
    """The cards to pass: unguarded high spades, and high cards of suits that are short of low."""
    suits, guards = {suit: of_suit(cards, suit) for suit in SUITS}, _guards(cards)

    def trouble(card: Card) -> float:
        suit = suits[suit_of(card)]
        if card == QUEEN or card in _ABOVE_QUEEN:
            return 30 if guards < _ENOUGH_GUARDS else 0
        if suit_of(card) == "s":
            return -1
        short = max(PASSED + 1 - len(suit), 0)
        return rank_of(card) + rank_of(suit[-1]) / 2 + (1.5 if suit_of(card) == "h" else short)

    return sorted(cards, key=trouble, reverse=True)


class Expert:
    """One decision, in the play of a hand."""

    def __init__(self, view: HeartsView) -> None:
        public, self.view, self.cards = view.public, view, holding(view).cards
        self.trick, self.count = public.trick, Count(public, self.cards)
        self.first_trick = len(public.played) < PLAYERS
        self.winner: Seat | None
        self.winner, self.best = self.trick.best("") if self.trick.cards else (None, "")
        self.points, self.later = points_in(self.trick.cards), self.trick.after_next
        self.queen_out = QUEEN not in public.played and QUEEN not in self.cards
        self.suits = {suit: of_suit(self.cards, suit) for suit in SUITS}
        self.guards = _guards(self.suits["s"])
        most = max(public.taken)
        alarming = most == sum(public.taken) >= _MOON_ALARM and public.taken[public.turn] < most
        self.shooter = public.taken.index(most) if alarming else None

    def choose(self, legal: Cards) -> tuple[Card, str]:
        card = min(legal, key=lambda card: self._risk(card) - self._trouble(card))
        return card, self._reason(card, legal)

    def _loses(self, card: Card) -> bool:
        return bool(self.best) and not beats(card, self.best, "")

    def _risk(self, card: Card) -> float:
        """The points that playing it is expected to cost in this trick."""
        if self._loses(card):
            feeds = self.shooter is not None and card in POINTS
            return (2 if self.winner == self.shooter else -2) if feeds else 0
        suit, count = suit_of(card), self.count
        holders = sum(seat not in count.void[suit] for seat in SEATS if seat != self.view.seat)
        elsewhere = 1 - 1 / max(holders, 1)  # The chance that a holder lacks a given card.
        none, none_lower = elsewhere ** len(count.out[suit]), elsewhere ** count.below(card)
        discard = 0 if self.first_trick else 0.7 + (4.5 if self.queen_out and suit != "s" else 0)
        wins, points = 1.0, float(self.points + POINTS.get(card, 0))
        for seat in self.later:
            if count.lacks(seat, suit):
                points += discard
                continue
            wins *= 1 - (none_lower - none)  # They go under it if they can.
            points += 1 if suit == "h" else none * discard
            if self.queen_out and card in _ABOVE_QUEEN:
                points += POINTS[QUEEN] / holders
        if self.shooter is not None and (self.points or suit == "h"):
            points -= _WORTH_OF_STOPPING_A_MOON
        return wins * (points + _COST_OF_LEADING)

    def _trouble(self, card: Card) -> float:
        """The points that keeping it is expected to cost later."""
        suit, count = suit_of(card), self.count
        if card == QUEEN:
            return 8 if self._loses(card) else 3
        if card in _ABOVE_QUEEN and self.queen_out:
            return 6 / (1 + self.guards / 2)
        own, out = self.suits[suit], len(count.out[suit])
        if not out:
            return 0
        height = count.below(card) / out
        exposed = 0.6 + 0.6 * count.below(own[-1]) / out  # Low cards shelter a high one.
        trouble = _TROUBLE[suit] * height * exposed + rank_of(card) / 1000
        if suit == "s" and (QUEEN in own or (self.queen_out and own[0] in _ABOVE_QUEEN)):
            return trouble - 1.5  # It guards a higher spade.
        if suit == "s" and self.queen_out and not self.best:
            return trouble + 1  # Leading it helps to force out the queen.
        return trouble + _WORTH_OF_A_VOID / len(own)

    def _reason(self, card: Card, legal: Cards) -> str:
        suit = suit_of(card)
        if self._loses(card):
            if card == QUEEN:
                return "It gives the queen's 13 points to someone else."
            if sum(map(self._loses, legal)) == 1:
                return "It is your only card that is sure to lose this trick."
            if len(self.suits[suit]) == 1:
                return f"It can't take this trick, and leaves you with no {SUITS[suit]}."
            return "It can't take this trick, and it is the card you can best do without."
        if self.shooter is not None and (self.points or suit == "h"):
            return f"{self.view.name(self.shooter)} has every point so far, and may shoot the moon."
        if not self.later:
            if self.points or card in POINTS:
                return "It takes points now, and leaves you the safest cards for later."
            return "This trick has no points, so it is a safe time to be rid of it."
        if self.count.above(card) and not self.count.below(card):
            return f"All the {SUITS[suit]} still out are higher."
        if suit == "s" and self.queen_out and card not in _ABOVE_QUEEN:
            return "A spade below the queen may force her out, and can't catch her."
        if self.first_trick:
            return "Points seldom fall on the first trick, so it is a good time to be rid of it."
        return "It risks the least, counting this trick and the cards it leaves you."
