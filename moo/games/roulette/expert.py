"""The expert, who bets to finish first.

Any total that a rival can foresee, they can pass on the last spin by covering most of the wheel.
So it saves its chips for that spin, and then aims at a total drawn by chance. For two players,
the equilibrium spreads the total evenly from nothing to twice the leader's chips (Bell and Cover's
game of competitive investment). This leans towards small wins, which beat a careless rival.
"""

from attrs import frozen

from moo.gamekit.casino.race import NO_RIVAL, Race
from moo.gamekit.casino.state import CasinoRounds
from moo.games.roulette.covers import EVEN_MONEY, WIDEST_FIRST, Cover, Spread, safest
from moo.games.roulette.state import RouletteView, own_bets
from moo.games.roulette.wheel import Bets
from moo.rules import Advice, Chance, Seat

_LEAN = 1.5  # At 1, every prize in the range would be as likely.
_CHASING_SPINS = 5  # Enough for one chip to catch a million, before the last.
_WORTH_CHASING = 0.1  # A gap, as a share of one's own chips.
_BIG_LEAD = 2.5  # Times the nearest rival's chips.
_LONGEST_SHOT = 36  # The most that one spin multiplies chips by.


@frozen
class Aim:
    """To win from `least` to `most` chips, in the safest way that there is."""

    purpose: str
    least: int
    most: int
    chips: int
    step: int
    covers: tuple[Cover, ...] = WIDEST_FIRST

    def spread_for(self, prize: int) -> Spread:
        return safest(self.covers, min(max(prize, self.least), self.most), self.chips, self.step)

    def first_bet(self, chance: Chance) -> Bets:
        prize = self.least + round((self.most - self.least) * chance.random() ** _LEAN)
        return chance.choice(self.spread_for(prize).ways_on(()))[:1]

    def begun_by(self, bets: Bets) -> Spread | None:
        """The felt is the expert's only memory, so its first bet must imply the rest."""
        spreads = (Spread(cover, bets[0][0] // cover.shares[0]) for cover in self.covers)
        wanted = (spread for spread in spreads if spread == self.spread_for(spread.prize))
        return next((spread for spread in wanted if spread.ways_on(bets)), None)


def advise(view: RouletteView, chance: Chance) -> Advice:
    assert view.seat is not None
    aim, placed = _aim(view.public.house, view.seat), own_bets(view)
    if isinstance(aim, str):
        return Advice("clear" if placed else "sit out", aim)
    spread = aim.begun_by(begun := placed or aim.first_bet(chance))
    if spread is None:
        return Advice("clear", "Start again, with bets that are sized to finish first.")
    to_place = chance.choice(spread.ways_on(placed)) if placed else begun
    is_longest_shot = spread.prize > (aim.chips - aim.step) * (_LONGEST_SHOT - 1)
    purpose = "which is as high as you can get" if is_longest_shot else aim.purpose
    win = f"win takes you to {aim.chips + spread.prize:,}"
    if not to_place:
        return Advice("done", f"A {win}.")
    (stake, spot), spots = to_place[0], len(spread.cover.shares)
    reason = f"It is bet {len(placed) + 1} of {spots}, and a {win}" if spots > 1 else f"A {win}"
    reason += "." if placed else f", {purpose}."
    return Advice(f"bet {stake:,} on {spot}", reason)


def _aim(casino: CasinoRounds, seat: Seat) -> Aim | str:
    """Or else the reason to sit out."""
    race, step = Race.of(casino, seat), casino.minimum
    chips, gap = race.chips, race.shortfall
    if len(casino.seated) == 1:
        return NO_RIVAL
    if casino.playing == (seat,) or chips > race.to_lead * _LONGEST_SHOT:
        return "Nobody can catch you on this spin, so risk nothing."
    if 1 < race.rounds_left <= _CHASING_SPINS and gap > chips * _WORTH_CHASING:
        return Aim("which closes the gap before the last spin", gap, gap, chips, step)
    if race.rounds_left > 1:
        return "Every bet favours the house, so save your chips for nearer the end."
    if chips >= race.to_lead * _BIG_LEAD:
        purpose = "and a loss costs no more than your lead"
        return Aim(purpose, step, race.lead // step * step, chips, step, (EVEN_MONEY,))
    # The more rivals there are, the higher the luckiest of them will end.
    highest = max(2 * race.to_lead, 2 * chips, sum(casino.ranked.values()))
    purpose = "an aim picked by chance so that no rival can plan to pass it"
    return Aim(purpose, max(gap, 1), highest - chips, chips, step)
