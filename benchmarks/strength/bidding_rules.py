"""Rules that a keen player could follow in either liar's dice game, at a table of any size."""

from itertools import product
from random import Random
from typing import Literal, TypeAlias, get_args

from attrs import frozen

from benchmarks.strength.arena import Strategy
from moo.gamekit.bidding.bid import Bid
from moo.gamekit.bidding.game import BiddingGame
from moo.gamekit.bidding.moves import smallest_raises
from moo.gamekit.bidding.odds import at_least, unseen
from moo.gamekit.bidding.state import Claim, DiceView
from moo.gamekit.dice import FACES

Pick: TypeAlias = Literal["shortest", "lowest shortest", "longest"]
Stuck: TypeAlias = Literal["call", "add one", "bid your shortest face", "bid your longest face"]


@frozen
class Opening:
    count: int
    face: Pick

    def bid(self, view: DiceView, random: Random) -> Bid:
        """The count is for two players, and grows by one for every six dice beyond ten."""
        faces = FACES if self.face == "lowest shortest" else random.sample(FACES, len(FACES))
        face = (max if self.face == "longest" else min)(faces, key=(view.private or ()).count)
        dice = view.public.dice_on_table
        return Bid(min(self.count + max(dice - 10, 0) // 6, dice), face)

    def __str__(self) -> str:
        return f"open with {self.count} of your {self.face} face"


@frozen
class Trap:
    """Draws a bid out of the rival, and takes it at its word."""

    game: BiddingGame
    opening: Opening
    calls_if_followed: bool
    always_baits: bool  # Its first bid is on its shortest face, even when it does not open.
    stuck: Stuck  # What it does when it has none to add.

    def __call__(self, view: DiceView, random: Random) -> str:
        cup, standing = view.private or (), view.public.standing_bid
        if standing is None:
            return self.opening.bid(view, random).command
        held, own = cup.count(standing.face), _own_bid(view)
        if own and held < standing.count:
            was_bait = cup.count(own.face) == 0
            if not was_bait or (self.calls_if_followed and own.face == standing.face):
                return "liar"
        baits = self.always_baits and not own
        added = 0 if baits else held or int(self.stuck == "add one")
        if added and standing.count + added <= view.public.dice_on_table:
            return Bid(standing.count + added, standing.face).command
        raises = smallest_raises(self.game, view.public)
        if not raises or (self.stuck == "call" and not baits):
            return "liar"
        sign = -1 if self.stuck == "bid your longest face" and not baits else 1
        return min(raises, key=lambda bid: bid.count + sign * cup.count(bid.face)).command

    def __str__(self) -> str:
        parts = (
            str(self.opening),
            "call if it follows" * self.calls_if_followed,
            "answer an opening with your shortest face" * self.always_baits,
            "add yours to its face and call next",
            f"or with none, {self.stuck}",
        )
        return ", ".join(filter(None, parts))


@frozen
class Reader:
    """Plays the odds, having read each rival's latest bid as a sign of what it holds."""

    game: BiddingGame
    opening: Opening
    shown: int  # A bidder is taken to hold at least this many of its face,
    trust: float  # this often.
    doubt: float  # How much likelier than the best raise a call must be to win.

    def __call__(self, view: DiceView, random: Random) -> str:
        claim = view.public.standing
        if claim is None:
            return self.opening.bid(view, random).command
        chances = {bid: self._truth(view, bid) for bid in smallest_raises(self.game, view.public)}
        if not chances or 1 - self._truth(view, claim.bid) > max(chances.values()) + self.doubt:
            return "liar"
        return max(chances, key=chances.__getitem__).command

    def _truth(self, view: DiceView, bid: Bid) -> float:
        held = view.public.held
        need, dice = bid.count - (view.private or ()).count(bid.face), unseen(view)
        shown = sum(
            min(self.shown, held[claim.seat])
            for claim in _rivals_claims(view)
            if claim.bid.face == bid.face
        )
        # People name their longest face, so the rest of that cup seldom adds much.
        believed = at_least(need - shown, max(dice - 3 * shown, 0))
        return self.trust * believed + (1 - self.trust) * at_least(need, dice)

    def __str__(self) -> str:
        return (
            f"{self.opening}, take a bidder to hold {self.shown} of its face {self.trust:.0%} of"
            f" the time, and call if that wins by {self.doubt:+.0%} on the likeliest raise"
        )


def _own_bid(view: DiceView) -> Bid | None:
    return next((claim.bid for claim in view.public.claims if claim.seat == view.seat), None)


def _rivals_claims(view: DiceView) -> list[Claim]:
    return [claim for claim in view.public.claims if claim.seat != view.seat]


def rules(game: BiddingGame) -> list[Strategy]:
    openings = [Opening(count, face) for count in (1, 2) for face in get_args(Pick)]
    either = (True, False)
    traps = product(openings, either, either, get_args(Stuck))
    readers = product(openings, (1, 2), (0.4, 0.7, 1), (-0.2, 0, 0.2))
    return [*(Trap(game, *one) for one in traps), *(Reader(game, *one) for one in readers)]
