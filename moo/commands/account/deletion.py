"""Deleting a character: one's own, with its password, or another's, as a wizard."""

import logging
from functools import partial

from moo.commands.account.presence import depart
from moo.commands.core.command import Call, command
from moo.commands.core.matching import player_named
from moo.commands.core.prompts import Stale, confirm, yes_or_no
from moo.commands.wizard.action_log import log_action
from moo.commands.wizard.moderation import offender
from moo.domain.credits import staked
from moo.domain.deletion import delete_player, name_held, others_use_rooms
from moo.domain.mail import mailbox
from moo.domain.mentions import deleted_player
from moo.model.records import Player
from moo.tables.occupants import remove_from_tables
from moo.text.english import counted, duration, listed
from moo.text.refusal import Refused

log = logging.getLogger(__name__)


@command("@delete me", name="@delete me", summary="Delete your character for good.")
def delete_me(call: Call) -> None:
    if call.phrase:
        raise call.usage_error("That takes no other words, and asks for your password.")
    _require_may_go(call)
    call.tell(f"This deletes {call.player.name} for good, with {_losses(call, call.player)}")
    call.services.server.confirm_deletion(call.player_id)


def finish_deletion(call: Call) -> None:
    """Once the player has given the right password."""
    _require_may_go(call)
    player = call.player
    if player.role == "wizard":
        log_action(call, "deleted their own character")
    news = f"{player.name} deleted their own character, and is now {deleted_player(player.id)}."
    call.ctx.after_commit(partial(log.info, "%s", news))
    _delete(call, player, f"{player.name} is deleted. Goodbye.")


def _require_may_go(call: Call) -> None:
    if (left := call.player.muted_until - call.ctx.now) > 0:
        raise Refused(
            f"You can't delete your character while muted. Try again in {duration(max(left, 1))},"
            " or ask with @bug for a wizard to do it."
        )
    if list(call.world.wizards.ids(True)) == [call.player_id]:
        raise Refused("The world needs a wizard. Make another first, with @wizard.")


@command("@delete NAME", summary="Delete someone's character for good.", needs="wizard")
def delete(call: Call) -> None:
    if call.phrase and not call.world.player_named.get(call.text.lower().rstrip(",:.")):
        raise call.usage_error("No player has exactly that name. For a thing, use @recycle.")
    if player_named(call, call.text).id == call.player_id:
        raise Refused("That is you. Type @delete me if you mean it.")
    player = offender(call, call.text)
    question = f"Delete {player.name} for good? That takes {_losses(call, player)}"
    shown = yes_or_no(question, f"Delete {player.name}")
    confirm(call, shown, partial(_delete_other, player.id), "Nobody is deleted.")


def _delete_other(id: int, call: Call) -> None:
    player = call.world.players.get(id)
    if player is None:
        raise Stale("That character has already been deleted.")
    if not delete.allows(call.player) or player.role == "wizard":
        raise Stale("Who is a wizard has changed since you were asked, so nobody is deleted.")
    held = name_held(call.ctx, player)
    _delete(call, player, "A wizard has deleted your character.", heir=call.player_id)
    log_action(call, f"deleted {player.name}, who is now {deleted_player(id)}")
    name = f"The name is banned {held.term(call.ctx.now)}." if held else "The name is free."
    call.tell(f"You delete {player.name}. {name}")


def _losses(call: Call, player: Player) -> str:
    """To end a sentence."""
    world, id = call.world, player.id
    rooms = len(world.rooms_of.ids(id))
    passed_on = others_use_rooms(world, id)
    counts = {
        "credit": world.balance(id),
        "thing": len(world.things_of.ids(id)),
        "room": 0 if passed_on else rooms,
        "message": len(mailbox(call.ctx, id)),
        "friendship": len(world.friendships.friends_of(id)),
        "seat": int(world.table_of.get(id) is not None),
        "tournament place": int(world.tournaments.playing_in(id) is not None),
        "adjourned game": len(world.adjourned_of[id]),
    }
    lost = listed([*(counted(n, noun) for noun, n in counts.items() if n), "all statistics"])
    has_begun = world.is_playing(id) or world.adjourned_of[id]
    wagers = " Wagers stay in their pots." if staked(world, id) and has_begun else ""
    return f"{lost}.{wagers}{' Rooms that others use pass to a wizard.' if passed_on else ''}"


def _delete(call: Call, player: Player, farewell: str, heir: int | None = None) -> None:
    with call.ctx.gate.lifted():  # It happens once, and no gag or rate may hold it up.
        remove_from_tables(call.ctx, player)
        if player.id in call.world.online:
            depart(call.on_behalf_of(player.id))
        call.services.server.disconnect(player.id, farewell)
        delete_player(call.ctx, call.world.players[player.id], heir)
