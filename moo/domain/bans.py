"""Keeping players and addresses out."""

from moo.domain.contact import with_contact
from moo.model.context import Context
from moo.model.moderation import Ban
from moo.model.records import Player
from moo.model.world import World
from moo.text.refusal import Refused

MOST_BANS = 500


def bans_on(world: World, player: int, now: float) -> list[Ban]:
    return [ban for ban in world.bans if ban.player == player and ban.holds(now)]


def require_no_ban(ctx: Context, player: Player) -> None:
    if bans := bans_on(ctx.world, player.id, ctx.now):
        why = f"{player.name} is banned {bans[0].term(ctx.now)}."
        raise Refused(with_contact(why, ctx.settings.server))


def add_ban(world: World, new: Ban, now: float) -> None:
    """It takes the place of any other on the same subject. Those that have run out go too."""
    for old in list(world.bans):
        if old.subject == new.subject or not old.holds(now):
            world.bans.remove(old.id)
    if len(world.bans) >= MOST_BANS:
        raise Refused(f"There are already {MOST_BANS} bans. Lift one with @unban.")
    world.bans.put(new)


def lift_ban(world: World, subject: int | str) -> Ban:
    for ban in world.bans:
        if ban.subject == subject:
            world.bans.remove(ban.id)
            return ban
    raise Refused("There is no such ban. Type @ban to hear them all.")
