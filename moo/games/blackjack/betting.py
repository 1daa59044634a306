"""The expert's bets, which are sized to finish first.

Hands tend to win or lose together, so a leader wants to match a rival's private stake, and a
chaser wants to differ from it. So stakes are drawn by chance, but for a narrow lead in the last
round, which is simply staked. The ranges and weights are fitted to give little away to the best
reply, in a game of two.
"""

from attrs import frozen

from moo.gamekit.casino.race import NO_RIVAL, Race
from moo.gamekit.casino.state import CasinoRounds
from moo.gamekit.english import counted
from moo.gamekit.mixing import by_weight
from moo.rules import Chance, Seat

_LATE_ROUNDS = 3  # Before these, stakes shrink with the rounds that are left.
_WIDE_GAP = 1 / 9  # Of one's chips. From here on, a leader has enough to guard with a big bet.


@frozen
class Stakes:
    """Each from `least` to `most` is as likely. With no reason, it is to catch up."""

    least: float
    most: float
    reason: str = ""
    weight: float = 1


def stake(casino: CasinoRounds, seat: Seat, chance: Chance) -> tuple[int, str]:
    """With the reason for it."""
    race, minimum = Race.of(casino, seat), casino.minimum
    if len(casino.seated) == 1:
        return minimum, NO_RIVAL
    if race.rounds_left > 1:
        stakes = _before_the_last(race, minimum)
    else:
        mix = _last_chase(race) if race.shortfall else _last_guard(race)
        mix.append(_in_a_crowd(casino, seat))
        stakes = by_weight({each: each.weight for each in mix}, chance)
    drawn = round(stakes.least + (stakes.most - stakes.least) * chance.random())
    bet = min(max(drawn, minimum), race.chips)
    return bet, stakes.reason or _to_catch_up(race.shortfall, bet)


def _before_the_last(race: Race, minimum: int) -> Stakes:
    haste = min(_LATE_ROUNDS / race.rounds_left, 1)
    gap, lead, chips = race.shortfall * haste, race.lead * haste, race.chips
    if gap > 0.65 * chips:
        return Stakes(chips, chips)
    if gap:
        return Stakes(0.4 * gap, 2 * gap + 3 * minimum * haste)
    least, most = (
        min(0.35 * lead, 0.08 * chips),
        min(0.7 * lead + 2.5 * minimum * haste, 0.16 * chips),
    )
    return Stakes(least, most, f"{_in_front(race)}, so a modest bet will do.")


def _last_chase(race: Race) -> list[Stakes]:
    gap, chips = race.shortfall, race.chips
    mix = [Stakes(chips, chips, weight=0.3)]
    if gap < chips / 6:
        mix.append(Stakes(2 * gap, chips / 2, weight=0.7))  # With the chips to double.
    if chips * _WIDE_GAP < gap < chips / 2:
        reason = "Chips kept back can finish first, if the leader bets big and loses."
        mix.append(Stakes(0, 1.5 * gap, reason, weight=0.2))
    return mix


def _last_guard(race: Race) -> list[Stakes]:
    lead, chips = race.lead, race.chips
    if lead >= race.to_lead:
        return [Stakes(0, 0, "You have twice the chips of any rival, so risk the least you can.")]
    advice = "stake about as much as you lead by" if lead else "risk the least you can"
    mix = [Stakes(lead, lead, f"{_in_front(race)}, so {advice}.", 0.45)]
    if chips * _WIDE_GAP < lead < chips / 3:
        reason = "A rival may bet big to pass you, and hands often win together."
        mix.append(Stakes(0.3 * chips, 0.5 * chips, reason, weight=0.55))
    return mix


def _in_a_crowd(casino: CasinoRounds, seat: Seat) -> Stakes:
    """The more rivals are within reach, the likelier it is that one of them wins a big bet."""
    chips = casino.chips[seat]
    close = sum(2 * casino.chips[rival] > chips for rival in casino.playing if rival != seat)
    reason = "With so many rivals, it may take a big win to finish first."
    return Stakes(chips, chips, reason, weight=0.25 * max(close - 1, 0))


def _in_front(race: Race) -> str:
    return "You are in first place" if race.lead else "You are first, as your seat wins a tie"


def _to_catch_up(gap: int, bet: int) -> str:
    need = f"You need {counted(gap, 'more chip')} to lead"
    if bet > 2 * gap:
        return f"{need}, and enough besides to stay there if the leader wins too."
    return f"{need}, and winning {bet:,} would {'cover that' if bet >= gap else 'narrow the gap'}."
