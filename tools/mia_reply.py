"""The most that anyone can win against a computer player at Mia, worked out exactly.

It asks the shipped player for its chances, and shares nothing with the solver. A believer rolls
afresh and the computer recalls only the last two claims, so older ones can be left out.
"""

from collections import defaultdict
from functools import cache

from moo.gamekit.turns import replaced
from moo.games.mia.computer import Mix, mix
from moo.games.mia.state import Claim, Move, Outcome, Public
from moo.games.mia.values import LADDER, MIA, WAYS, Value, above
from moo.rules import Level, Seat, View

REPLY, COMPUTER = 0, 1
Lives = tuple[int, ...]


def best_reply(level: Level, starting_lives: int) -> float:
    """Its share of two-player games, with each side opening half of them."""

    def computer(lives: Lives, claims: tuple[Claim, ...], roll: Value | None = None) -> Mix:
        public = Public(lives, COMPUTER, answering=roll is None, claims=claims)
        dice = () if roll is None else divmod(roll, 10)
        return mix(View(COMPUTER, ("Reply", "Computer"), public, dice), level)

    @cache
    def holding(lives: Lives, holder: Seat, standing: Value | None) -> float:
        """The reply's chance of winning, as `holder` is about to roll."""
        if min(lives) <= 0:
            return float(lives[REPLY] > 0)
        claims = (Claim(1 - holder, standing),) if standing else ()
        if holder == COMPUTER:
            return best_answers(lives, claims)
        best_claims = (
            WAYS[roll] * max(announcing(lives, claims, value, roll) for value in above(standing))
            for roll in LADDER
        )
        return sum(best_claims) / 36

    def announcing(lives: Lives, claims: tuple[Claim, ...], value: Value, roll: Value) -> float:
        claim = Claim(REPLY, value)
        answers = computer(lives, (*claims, claim))
        return sum(share * after(lives, claim, roll, answer) for answer, share in answers.items())

    def best_answers(lives: Lives, claims: tuple[Claim, ...]) -> float:
        """The reply hears the claim but not the roll, so one answer serves all rolls behind it."""
        behind: dict[Value, dict[Value, float]] = defaultdict(dict)
        for roll in LADDER:
            for value, share in computer(lives, claims, roll).items():
                behind[int(value)][roll] = share * WAYS[roll] / 36

        def answering(value: Value, answer: Move) -> float:
            claim, rolls = Claim(COMPUTER, value), behind[value]
            return sum(share * after(lives, claim, roll, answer) for roll, share in rolls.items())

        return sum(
            max(
                answering(value, "liar"), answering(value, "concede" if value == MIA else "believe")
            )
            for value in behind
        )

    def after(lives: Lives, claim: Claim, roll: Value, answer: Move) -> float:
        answerer = 1 - claim.seat
        if answer == "believe":
            return holding(lives, answerer, claim.value)
        outcome = Outcome(claim, answerer, roll if answer == "liar" else None)
        loser = outcome.loser
        return holding(replaced(lives, loser, lives[loser] - outcome.penalty), loser, None)

    return sum(holding((starting_lives,) * 2, opener, None) for opener in (REPLY, COMPUTER)) / 2
