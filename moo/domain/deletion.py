"""What a deleted player leaves outside games: things, rooms, credits and records."""

from functools import partial

from attrs import evolve

from moo.domain.bans import bans_on
from moo.domain.clubs import remove_from_clubs
from moo.domain.mail import delete_gagged_mail
from moo.domain.mentions import remove_mentions
from moo.domain.objects.changes import forget
from moo.domain.objects.containers import end_loan
from moo.domain.objects.notes import erase_everywhere
from moo.domain.objects.removal import detach, remove_thing
from moo.model.archive import PlayerDeleted
from moo.model.chat_state import ChatState
from moo.model.context import Context
from moo.model.ledger import HOUSE
from moo.model.moderation import Ban
from moo.model.records import Player
from moo.model.traits import PLAIN
from moo.model.world import World
from moo.text.english import counted, listed


def delete_player(ctx: Context, player: Player, heir: int | None = None) -> None:
    """For one who is offline and has left every game.

    The heir to what others use is a wizard: the one with the oldest character, if none is given.
    """
    world = ctx.world
    remove_from_clubs(ctx, player)
    _give_up_things(ctx, player)
    _give_up_rooms(ctx, player, heir)
    ctx.transfer(player.id, HOUSE, world.balance(player.id), "Character deleted")
    _hold_name(ctx, player)
    for stats in [each for each in world.stats if each.player == player.id]:
        world.stats.remove(stats.id)
    delete_gagged_mail(ctx, player.id)
    for gag in (*world.gags_by[player.id], *world.gags_against[player.id]):
        world.gags.remove(gag.id)
    for friendship in world.friendships.involving[player.id]:
        world.friendships.remove(friendship.id)
    world.players.remove(player.id)
    world.writes.append(PlayerDeleted(player.id))
    remove_mentions(world, player)
    ctx.after_commit(partial(_forget_talk, ctx.chat, player.id))
    ctx.after_commit(partial(ctx.scrollback.forget, player.id))


def _give_up_things(ctx: Context, player: Player) -> None:
    world = ctx.world
    for borrowed in world.things_in[player.id]:
        if borrowed.owner != player.id:
            end_loan(ctx, borrowed)
    for id in sorted(world.things_of.ids(player.id)):
        thing = world.things[id]  # Removing one may have changed the next.
        if world.bolted_table(id):
            # As a house board, it lasts as long as the game on it.
            detach(world, thing)
            world.things.put(evolve(thing, owner=None, key="", resale=0, traits=PLAIN))
        else:
            remove_thing(world, thing)
    erase_everywhere(world, player.id)
    world.drafts.remove(player.id)
    for gift in world.things_made_by[player.id]:
        world.things.put(evolve(gift, maker=HOUSE))


def others_use_rooms(world: World, builder: int) -> bool:
    """Whether any has someone else's exit, thing or home, a way in, or someone in it."""
    rooms = set(world.rooms_of.ids(builder))
    for room in rooms:
        exits = (*world.exits_from[room], *world.exits_to[room])
        if any(exit_.owner != builder or exit_.room not in rooms for exit_ in exits):
            return True
        if any(thing.owner != builder for thing in world.things_in[room]):
            return True
    return bool(rooms) and any(
        (one.room in rooms or one.home in rooms) and one.id != builder for one in world.players
    )


def _give_up_rooms(ctx: Context, player: Player, heir: int | None) -> None:
    """All go or all stay, since an empty one may be the way to another."""
    world = ctx.world
    if not others_use_rooms(world, player.id):
        for room in world.rooms_of[player.id]:
            for exit_ in world.exits_from[room.id]:
                world.exits.remove(exit_.id)
            world.rooms.remove(room.id)
            forget(world, room.id)
    rooms, exits = world.rooms_of[player.id], world.exits_of[player.id]
    if not (rooms or exits):
        return
    heir = heir or min(id for id in world.wizards.ids(True) if id != player.id)
    for room in rooms:
        world.rooms.put(evolve(room, owner=heir))
    for exit_ in exits:
        world.exits.put(evolve(exit_, owner=heir))
    counts = {"room": len(rooms), "exit": len(exits)}
    built = listed(counted(count, noun) for noun, count in counts.items() if count)
    ctx.notify(heir, f"You take over {built} from a deleted player. Type @audit.")


def name_held(ctx: Context, player: Player) -> Ban | None:
    """The ban on the name that a deletion would leave, so that no ban or mute ends early."""
    ends = [ban.until for ban in bans_on(ctx.world, player.id, ctx.now)]
    if ctx.is_muted(player.id):
        ends.append(player.muted_until)
    until = None if None in ends else max(filter(None, ends), default=0)
    return Ban(player.id, until, name=player.name) if ends else None


def _hold_name(ctx: Context, player: Player) -> None:
    world, held = ctx.world, name_held(ctx, player)
    for ban in [ban for ban in world.bans if ban.subject in (player.id, player.name.lower())]:
        world.bans.remove(ban.id)
    if held:
        world.bans.put(evolve(held, id=world.new_id()))


def _forget_talk(chat: ChatState, player: int) -> None:
    for by_player in (chat.announced_at, chat.paged_by, chat.invitations):
        by_player.pop(player, None)
    for paged in [id for id, pager in chat.paged_by.items() if pager == player]:
        del chat.paged_by[paged]
    for guest, invitations in chat.invitations.items():
        chat.invitations[guest] = tuple(each for each in invitations if each.inviter != player)
