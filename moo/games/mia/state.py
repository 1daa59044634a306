"""What there is to know. Only the cup holder has a private part: the dice under the cup."""

from typing import Literal, TypeAlias

from attrs import frozen

from moo.gamekit.dice import Dice
from moo.games.mia.values import MIA, Value, beats
from moo.rules import Seat, State, Step, View


@frozen
class Claim:
    seat: Seat
    value: Value


@frozen
class Outcome:
    """How a round ended. `rolled` is None after a concession, which lifts no cup."""

    claim: Claim
    answerer: Seat
    rolled: Value | None

    @property
    def caught(self) -> bool:
        return self.rolled is not None and beats(self.claim.value, self.rolled)

    @property
    def loser(self) -> Seat:
        return self.claim.seat if self.caught else self.answerer

    @property
    def penalty(self) -> int:
        return 2 if self.claim.value == MIA and self.rolled is not None else 1


@frozen
class Public:
    lives: tuple[int, ...]
    turn: Seat
    # Whether the seat on turn must answer the last claim. If not, it holds the cup.
    answering: bool = False
    # This round's, oldest first. Each beats the one before, so there are at most 21.
    claims: tuple[Claim, ...] = ()
    last_round: Outcome | None = None
    knocked_out: tuple[Seat, ...] = ()  # The latest first. Those who left are not among them.
    # What `last_round` left its loser. None in a game that was saved without it.
    loser_lives: int | None = None

    @property
    def still_in(self) -> tuple[Seat, ...]:
        return tuple([seat for seat, lives in enumerate(self.lives) if lives])

    @property
    def lives_still_in(self) -> dict[Seat, int]:
        return {seat: self.lives[seat] for seat in self.still_in}

    @property
    def holder(self) -> Seat:
        return self.claims[-1].seat if self.answering else self.turn

    @property
    def standing(self) -> Value | None:
        return self.claims[-1].value if self.claims else None

    @property
    def beaten(self) -> Value | None:
        """What the standing claim had to beat."""
        return self.claims[-2].value if len(self.claims) > 1 else None


Answer: TypeAlias = Literal["believe", "liar", "concede"]
# An announcement is only its value, so nothing after parsing can tell the truth from a bluff.
Move: TypeAlias = Value | Answer
MiaState: TypeAlias = State[Public, Dice, None]
MiaStep: TypeAlias = Step[Public, Dice, None]
MiaView: TypeAlias = View[Public, Dice]
