"""The one gate for whatever a player makes others hear. It knows gags, mutes and rates.

`Context` passes every line and note through it, so a command need do nothing: those who gagged
its player hear none of it, and nobody does if the player is muted or over `ROOM_NEWS`. A command
departs from that with `require`, `needed` or `lifted`.
"""

from collections.abc import Collection
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from attrs import define

from moo.model.rate_limit import RateLimit
from moo.model.rates import DEALINGS, ROOM_NEWS, Rate
from moo.model.world import World
from moo.text.english import duration
from moo.text.refusal import Refused

if TYPE_CHECKING:
    from moo.model.context import Context

OVERRIDE_COST = 5  # In DEALINGS, of news that passes a gag or a mute.


def deaf_to(world: World, speaker: int) -> set[int]:
    """The players who have gagged this one."""
    return {world.gags[gag].player for gag in world.gags_against.ids(speaker)}


@define
class Act:
    """Who answers for the lines that are told inside a `with` block."""

    gate: "Gate"
    actor: int | None = None  # None is the server, whose lines all pass.
    spared: Collection[int] = ()  # Those who hear in any case.
    is_paid: bool = False  # Whether its lines have been counted against a rate.
    outer: "Act | None" = None

    def __enter__(self) -> None:
        self.outer, self.gate.act = self.gate.act, self

    def __exit__(self, *exception: object) -> None:
        assert self.outer is not None
        self.gate.act = self.outer


class Gate:
    def __init__(self, ctx: "Context") -> None:
        self._ctx = ctx
        self.act = Act(self)
        self._exempt: set[int] = set()
        self._used: dict[tuple[Rate, int], RateLimit] = {}  # Spent only by effects.

    def job_of(self, player: int, *, exempt: bool) -> Act:
        if exempt:
            self._exempt.add(player)
        else:
            self._exempt.discard(player)
        return Act(self, player, (player,))

    def lifted(self, listeners: Collection[int] | None = None) -> Act:
        """For moves, a wizard's act, and news that cannot come again unless its listener acts.

        It is lifted for these listeners, or for everyone.
        """
        act = self.act
        if listeners is None:
            return Act(self, None, act.spared)
        return Act(self, act.actor, {*act.spared, *listeners}, act.is_paid)

    def on_account_of(self, player: int) -> Act:
        """For lines that this player has set in train, whoever's job or alarm tells them."""
        return Act(self, player, (player, *self.act.spared))

    def needed(self, listeners: Collection[int]) -> Act:
        """For news that these must have, and that a pest could repeat: it is heard, or refused."""
        if (actor := self.act.actor) is not None:
            unwilling = set(listeners) - {actor}
            if not self._ctx.is_muted(actor):
                unwilling &= deaf_to(self._ctx.world, actor)
            self.require(DEALINGS, OVERRIDE_COST if unwilling else 1)
        return self.lifted(listeners)

    def require(self, rate: Rate, cost: int = 1) -> None:
        """Refuse the command if it is over the rate. One that is refused later costs nothing."""
        if wait := self._charge(rate, cost):
            raise Refused(f"You are {rate.doing} too fast. Try again in {duration(ceil(wait))}.")

    def spares(self, listener: int) -> bool:
        return self.act.actor is None or listener in self.act.spared

    def let_through(self, listeners: list[int]) -> list[int]:
        """Those who may hear. An act costs nothing if nobody else would have."""
        act = self.act
        if act.actor is None or not listeners:
            return listeners
        if self._ctx.world.gags_against.ids(act.actor):
            deaf = deaf_to(self._ctx.world, act.actor)
            listeners = [id for id in listeners if id not in deaf or id in act.spared]
        if self._ctx.is_muted(act.actor) or not (
            act.is_paid or self._pay_for(listeners, act.spared)
        ):
            return [id for id in listeners if id in act.spared]
        return listeners

    def _pay_for(self, listeners: list[int], spared: Collection[int]) -> bool:
        return not set(spared).issuperset(listeners) and not self._charge(ROOM_NEWS, 1)

    def _charge(self, rate: Rate, cost: int) -> float:
        """The seconds to wait, or else 0, and the cost is taken with the commit."""
        ctx, act = self._ctx, self.act
        if act.actor is not None and act.actor not in self._exempt:
            key, at = (rate, act.actor), ctx.elapsed
            if (used := self._used.get(key)) is None:
                interval = 60 / rate.per_minute(ctx.settings.limits)
                used = self._used[key] = RateLimit(interval, rate.burst)
            elif wait := used.wait(at):
                return wait
            ctx.effects.append(partial(used.spend, at, cost))
        act.is_paid |= rate.covers_lines
        return 0
