"""How much to bet in a casino game, when all that counts is to finish first.

Every bet loses on average, and rivals may yet lose without help. So a player who needs chips
waits while that costs nothing, and then bets just what would get there, again and again.
"""

from collections.abc import Sequence

from attrs import frozen

from moo.gamekit.casino.state import CasinoRounds
from moo.gamekit.english import counted
from moo.rules import Seat

# A further round is not worth starting early for, if it adds less to the chance than this.
_WORTH_A_ROUND = 0.02
# No more than one in this many of one's own chips is allowed for a rival's next win.
_ALLOWANCE = 5


@frozen
class Wager:
    """A kind of bet: the same stake on each of `spots`, in multiples of `step`."""

    chance: float
    pays: int  # For each chip of that stake, after paying for the spots that lose.
    spots: int = 1
    step: int = 1

    def stake(self, needed: int, chips: int, minimum: int) -> int:
        """The least that wins what is needed, or else the most there is. 0 if that is too few."""
        enough = -(-needed // (self.pays * self.step)) * self.step
        stake = min(max(enough, minimum), chips // (self.spots * self.step) * self.step)
        return stake if stake >= minimum else 0

    def chance_to_gain(self, needed: int, chips: int, minimum: int, rounds: int) -> float:
        """By making this bet in each round. A loss of all that could be staked ends the chase."""
        got_there, still_trying = 0.0, 1.0
        for _ in range(rounds):
            stake = self.stake(needed, chips, minimum)
            if not stake or still_trying < 0.001:
                break
            if stake * self.pays >= needed:
                got_there += still_trying * self.chance
                still_trying, gain = still_trying * (1 - self.chance), -stake * self.spots
            else:
                still_trying, gain = still_trying * self.chance, stake * self.pays
            needed, chips = needed - gain, chips + gain
        return got_there


@frozen
class Plan:
    """With no wager, the plan is to risk as little as the game allows."""

    reason: str
    wager: Wager | None = None
    stake: int = 0


def shortfall(casino: CasinoRounds, seat: Seat, gains: Sequence[int] = ()) -> int:
    """The chips that a seat lacks to be first, after any `gains` by the others."""
    to_beat = (
        casino.chips[rival] + (gains[rival] if gains else 0) + (rival < seat)  # Ties go by seat.
        for rival in casino.seated
        if rival != seat
    )
    return max(max(to_beat, default=0) - casino.chips[seat], 0)


def plan(
    casino: CasinoRounds, seat: Seat, last_stakes: Sequence[int], wagers: Sequence[Wager]
) -> Plan:
    """Bets are private, so each rival is expected to stake what they did last time."""
    if len(casino.seated) == 1:
        return Plan("You have no rival to catch, and every bet favours the house.")
    chips, minimum = casino.chips[seat], casino.minimum
    threats = [
        min(stake, held, max(chips // _ALLOWANCE, minimum)) if held >= minimum else 0
        for stake, held in zip(last_stakes, casino.chips, strict=True)
    ]
    needed = shortfall(casino, seat, threats)
    if not needed:
        return Plan("You are in first place, so let the others take the risks.")

    def best(rounds: int) -> tuple[float, Wager]:
        chances = [
            (wager.chance_to_gain(needed, chips, minimum, rounds), wager)
            for wager in wagers
            if wager.stake(needed, chips, minimum)
        ]
        return max(chances, key=lambda pair: (pair[0], pair[1].pays))

    rounds_left = casino.rounds - casino.round + 1
    chance, wager = best(rounds_left)
    if rounds_left > 1 and best(rounds_left - 1)[0] > chance * (1 - _WORTH_A_ROUND):
        return Plan("Every bet favours the house, so save your chips for nearer the end.")
    stake = wager.stake(needed, chips, minimum)
    return Plan(_why(shortfall(casino, seat), stake * wager.pays), wager, stake)


def _why(behind: int, prize: int) -> str:
    if not behind:
        return "You are only just first, and a win would help you stay there."
    outcome = "would cover that" if prize >= behind else "would narrow the gap"
    return f"You need {counted(behind, 'more chip')} to lead, and winning {prize:,} {outcome}."
