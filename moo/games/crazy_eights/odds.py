"""What can be worked out: the cards not seen, and each seat's chance of winning."""

from collections import Counter
from math import sqrt

from moo.gamekit.cards import DECK
from moo.gamekit.english import counted, percent
from moo.games.crazy_eights.display import suit_counts, to_match
from moo.games.crazy_eights.state import EightsView, Public, packs_for
from moo.rules import Seat

# For `shares`, checked against play between computers.
_POINTS_FROM_A_RIVAL = 25  # In a hand that is won.
_WEIGHT_OF_SCORES = 1.3
_WEIGHT_OF_CARDS = 1.3
_SPARE_CARDS = 2  # Even a last card may take some turns to play.


def odds(view: EightsView) -> str:
    public = view.public
    if public.over:
        return ""
    seen = Counter((*public.discards, *(view.private or ())))
    unseen = Counter(DECK * packs_for(len(public.counts))) - seen
    if public.choosing:
        return f"You can't see {suit_counts(tuple(unseen.elements())) or 'the other eights'}."
    fitting, total = sum(unseen[card] for card in public.playable(tuple(unseen))), unseen.total()
    return (
        f"Of {counted(total, 'card')} that you can't see, {fitting or 'none'} would play on the"
        f" {to_match(public)}, or {percent(fitting / total)}."
    )


def shares(public: Public) -> dict[Seat, float]:
    """By the hands that each must still win. The fewer those are, the more this hand counts."""
    scores = public.scores_still_in
    if public.over:
        return {seat: float(score >= public.target) for seat, score in scores.items()}
    gain = _POINTS_FROM_A_RIVAL * (len(scores) - 1)
    hands = {seat: 1 + (public.target - score) / gain for seat, score in scores.items()}
    fewest = min(hands.values())
    return {
        seat: (fewest / hands[seat]) ** (_WEIGHT_OF_SCORES * sqrt(fewest))
        * (public.counts[seat] + _SPARE_CARDS) ** (-_WEIGHT_OF_CARDS / sqrt(fewest))
        for seat in scores
    }
