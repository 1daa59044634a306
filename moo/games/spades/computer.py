"""The computer players. Easy and normal count no cards, and go on winning after their bid."""

from moo.gamekit.card_moves import command_for, highest
from moo.gamekit.cards import Card, Cards
from moo.gamekit.english import counted
from moo.gamekit.tricks.computer import without_thought
from moo.gamekit.tricks.plays import beats
from moo.games.spades import moves
from moo.games.spades.bidding import dangers_to_nil, likely_tricks
from moo.games.spades.display import bid_name
from moo.games.spades.expert import Expert, cheapest, dearest
from moo.games.spades.state import NIL, TRUMPS, Public, SpadesView, held, partner_of
from moo.rules import Advice, Chance, Level

_MOST_FOR_NIL = 1.8  # Likely tricks.
_CAUTION = 0.1  # A missed bid costs far more than an extra.


def advise(view: SpadesView, level: Level, chance: Chance) -> Advice:
    public = view.public
    if not public.playing:
        if level == "expert":
            return _expert_bid(public, held(view))
        return Advice(moves.default(view), "It counts aces, kings and long spades.")
    legal = public.legal(held(view))
    if advice := without_thought(legal, level, chance):
        return advice
    if level == "expert":
        card, reason = Expert(view).choose(legal)
        return Advice(command_for(card), reason)
    return Advice(command_for(_plain(public, legal)), "It is the simplest useful card.")


def _expert_bid(public: Public, cards: Cards) -> Advice:
    worth, most = likely_tricks(cards), public.most_bid(public.turn)
    alone = public.bids[partner_of(public.turn)] == NIL
    if not alone and worth < _MOST_FOR_NIL and dangers_to_nil(cards) <= 1:
        return Advice("bid nil", "Your low cards give you a good chance of losing every trick.")
    count = max(round(worth - _CAUTION), 1)
    if count > most:
        return Advice(f"bid {bid_name(most)}", "Your partner's bid leaves room for no more.")
    if not round(worth):
        return Advice("bid 1", "Your hand is weak, but a nil would be too risky.")
    worth_said = counted(round(worth), "trick")
    if count < round(worth):
        return Advice(f"bid {count}", f"Your hand is barely worth {worth_said}, so bid one less.")
    return Advice(f"bid {count}", f"Your high cards and spades are worth about {worth_said}.")


def _plain(public: Public, legal: Cards) -> Card:
    trick, seat = public.trick, public.turn
    partner = partner_of(seat)
    if not trick.cards:
        if public.on_nil(seat):
            return cheapest(legal)
        top = highest(legal)
        return top if top[0] == "A" or public.on_nil(partner) else cheapest(legal)
    winner, best = trick.best(TRUMPS)
    over = tuple(card for card in legal if beats(card, best, TRUMPS))
    if public.on_nil(seat):
        under = tuple(card for card in legal if card not in over)
        return dearest(under) if under else cheapest(legal)
    if not over or (winner == partner and not public.on_nil(partner)):
        return cheapest(legal)
    return highest(over) if trick.after_next and over[0][1] == trick.suit else cheapest(over)
