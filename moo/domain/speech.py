"""What talk is refused for, gags, and the channels. `moo.model.gate` decides who hears."""

from copy import copy

from attrs import define

from moo.model.context import Context
from moo.model.gate import deaf_to
from moo.model.moderation import Gag
from moo.model.records import Player
from moo.model.world import World
from moo.text.english import duration
from moo.text.refusal import Refused

MOST_CHARACTERS = 500  # In words that are stored, or sent to everyone.
MOST_GAGS = 100


def require_unmuted(ctx: Context, speaker: Player) -> None:
    """For anything that puts a player's own words, or a nudge from them, before others."""
    left = speaker.muted_until - ctx.now
    if left > 0:
        raise Refused(f"A wizard has muted you for another {duration(left)}. You can still play.")


def require_not_gagged(ctx: Context, sender: Player, other: Player, what: str) -> None:
    """For what is meant for one player: `messages`, `gifts`. A mute stops it too."""
    require_unmuted(ctx, sender)
    if other.id in deaf_to(ctx.world, sender.id):
        raise Refused(f"{other.name} is not taking {what} from you.")


def require_online(world: World, other: Player) -> None:
    if other.id not in world.online:
        raise Refused(f"{other.name} is not connected. Type who to hear who is.")


def require_short(text: str, most: int = MOST_CHARACTERS) -> None:
    if len(text) > most:
        raise Refused(f"That is {len(text):,} characters long. Keep it to {most:,}.")


def wants_news(world: World, player: int) -> bool:
    """Whether they are online, and `quiet` does not keep others' doings from them."""
    if player not in world.online:
        return False
    return not (world.is_playing(player) and world.players[player].quiet)


def gagged_by(world: World, player: int) -> set[int]:
    return {gag.gagged for gag in world.gags_by[player]}


def add_gag(world: World, player: int, other: Player) -> None:
    if player in deaf_to(world, other.id):
        raise Refused(f"You have already gagged {other.name}. To undo it, type @ungag NAME.")
    if len(world.gags_by.ids(player)) >= MOST_GAGS:
        raise Refused(f"You can gag only {MOST_GAGS} players. Make room with @ungag NAME.")
    world.gags.put(Gag(world.new_id(), player, other.id))


def remove_gag(world: World, player: int, other: Player) -> None:
    gag = next((gag for gag in world.gags_by[player] if gag.gagged == other.id), None)
    if gag is None:
        raise Refused(f"You have not gagged {other.name}. Type @listgag to hear whom you have.")
    world.gags.remove(gag.id)


def channel_listeners(world: World, speaker: int, channel: str) -> list[int]:
    return [
        presence.id
        for presence in world.online
        if presence.id != speaker and channel not in world.players[presence.id].channels_off
    ]


@define
class ChannelCharge:
    """The effect that counts delivered lines against the rate which all channels share."""

    ctx: Context
    lines: int

    def __call__(self) -> None:
        self.ctx.chat.channel_rate.spend(self.ctx.elapsed, self.lines)


def channel_wait(ctx: Context, to_spare: int = 0) -> float:
    # Hundreds of commands may share one commit, and none of them has been charged yet.
    owed = sum(effect.lines for effect in ctx.effects if isinstance(effect, ChannelCharge))
    rate = copy(ctx.chat.channel_rate)
    rate.spend(ctx.elapsed, owed + to_spare)
    return rate.wait(ctx.elapsed)
