"""The expert's play. It counts cards, and decides first whether it wants the trick."""

from typing import TypeAlias

from moo.gamekit.cards import SUITS, Card, Cards, rank_of, suit_of
from moo.gamekit.tricks.counting import Count
from moo.gamekit.tricks.plays import beats, of_suit
from moo.gamekit.turns import less
from moo.games.spades.state import TRUMPS, SpadesView, held, pair_of, partner_of
from moo.rules import Seat

Choice: TypeAlias = tuple[Card, str]

_SPARE_TRICKS = 2  # With no more than these unbid, the other pair is worth trying to defeat.
_MANY_EXTRAS = 7


def _value(card: Card) -> tuple[bool, int]:
    return suit_of(card) == TRUMPS, rank_of(card)


def cheapest(cards: Cards) -> Card:
    return min(cards, key=_value)


def dearest(cards: Cards) -> Card:
    return max(cards, key=_value)


class Expert:
    """One decision, in the play of a hand."""

    def __init__(self, view: SpadesView) -> None:
        self.view, self.public, self.cards = view, view.public, held(view)
        self.seat, self.trick = self.public.turn, self.public.trick
        self.partner, self.count = partner_of(self.seat), Count(self.public, self.cards)
        self.winner: Seat | None
        self.winner, self.best = self.trick.best(TRUMPS) if self.trick.cards else (None, "")
        self.later = self.trick.after_next
        self.rivals_later = [seat for seat in self.later if seat != self.partner]

    def choose(self, legal: Cards) -> Choice:
        public, pair = self.public, pair_of(self.seat)
        over = tuple(card for card in legal if not self.best or beats(card, self.best, TRUMPS))
        if public.on_nil(self.seat):
            return self._lose(legal, over, "You bid nil")
        if public.on_nil(self.partner) and over and self.partner in (self.winner, *self.later):
            return self._cover(over), "It is the best cover for your partner's nil."
        need, their_need = (public.contract(each) - public.made(each) for each in (pair, 1 - pair))
        if self.winner is not None and public.on_nil(self.winner) and over != legal:
            card = dearest(less(legal, over))
            return card, f"It does not beat {self.view.name(self.winner)}, who bid nil."
        if need <= 0 and any(map(public.on_nil, self.rivals_later)):
            return cheapest(legal), "A low card may force the nil bidder to take the trick."
        spare = _SPARE_TRICKS - (public.extras[pair] - min(need, 0) >= _MANY_EXTRAS)
        can_defeat = their_need > 0 and 0 <= len(self.cards) - their_need <= spare
        if need <= 0 and not can_defeat:
            return self._lose(legal, over, "Your side needs no more tricks")
        return self._follow(legal, over) if self.best else self._lead(legal)

    def _lose(self, legal: Cards, over: Cards, why: str) -> Choice:
        if under := less(legal, over):
            card = max(under, key=lambda card: (self.count.below(card), _value(card)))
            return card, f"{why}, so lose the trick and keep your safest cards."
        if not self.later:
            return dearest(legal), "You must take this trick, so be rid of a high card."
        card = min(legal, key=lambda card: (not self.count.above(card), self.count.below(card)))
        return card, f"{why}, so play low and hope to be beaten."

    def _cover(self, over: Cards) -> Card:
        if not self.best:
            lacks, above = self.count.lacks, self.count.above
            return min(over, key=lambda card: 0 if lacks(self.partner, card[1]) else above(card))
        following = suit_of(over[0]) == self.trick.suit
        return dearest(over) if following and self.partner in self.later else cheapest(over)

    def _may_be_trumped(self, suit: str) -> bool:
        lacks = self.count.lacks
        return suit != TRUMPS and any(
            (lacks(seat, suit) or len(self.count.out[suit]) <= 2) and not lacks(seat, TRUMPS)
            for seat in self.rivals_later
        )

    def _holds_up(self, card: Card) -> bool:
        """Whether it is likely to stay the best card of the trick."""
        led = self.trick.suit or suit_of(card)
        if suit_of(card) != led:
            return not self._may_be_trumped(led) or not self.count.above(card)
        can_follow = any(not self.count.lacks(seat, led) for seat in self.rivals_later)
        return not (can_follow and self.count.above(card)) and not self._may_be_trumped(led)

    def _lead(self, legal: Cards) -> Choice:
        count = self.count
        if tops := tuple(card for card in legal if not count.above(card) and self._holds_up(card)):
            card = cheapest(tops)
            return card, f"Nobody else holds a higher {SUITS[suit_of(card)][:-1]}."
        sides = tuple(card for card in legal if suit_of(card) != TRUMPS) or legal
        if not count.lacks(self.partner, TRUMPS):
            for card in reversed(sides):
                if self.partner in count.void[card[1]] and not self._may_be_trumped(card[1]):
                    return card, f"Your partner has no {SUITS[card[1]]}, and may trump it."
        has_trumps = suit_of(self.cards[0]) == TRUMPS

        def harm(card: Card) -> tuple[bool, bool, int, int]:
            suit = of_suit(self.cards, suit_of(card))
            exposes = count.above(suit[0]) == 1  # A king is better led up to.
            length = len(suit) if has_trumps else -len(suit)
            return self._may_be_trumped(suit_of(card)), exposes, length, rank_of(card)

        return min(
            sides, key=harm
        ), "With no likely winner to lead, lead the card that costs least."

    def _follow(self, legal: Cards, over: Cards) -> Choice:
        if not over:
            return self._spare(legal), "You can't win this trick, so keep your better cards."
        if self.winner == self.partner and self._holds_up(self.best):
            return self._spare(
                legal
            ), "Your partner is likely to win it, so keep your better cards."
        if sure := tuple(filter(self._holds_up, over)):
            wins = "is likely to win" if self.later else "wins"
            return cheapest(sure), f"It is your cheapest card that {wins} the trick."
        if self.partner in self.later and suit_of(legal[0]) == self.trick.suit:
            return cheapest(legal), "Your partner plays last, so keep your higher cards."
        if self.winner == self.partner and self.count.above(self.best) <= 1:
            return self._spare(legal), "Your partner is winning so far, so keep your better cards."
        following = suit_of(over[0]) == self.trick.suit and not self._may_be_trumped(over[0][1])
        card = dearest(over) if following else cheapest(over)
        return card, "It is winning so far, and the other side must spend more to beat it."

    def _spare(self, legal: Cards) -> Card:
        """The card least likely to win a later trick."""
        above = self.count.above
        return min(legal, key=lambda card: (suit_of(card) == TRUMPS, -above(card), rank_of(card)))
