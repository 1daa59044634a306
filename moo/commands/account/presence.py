"""Coming into the world and going out of it."""

from functools import partial

from attrs import evolve

from moo.commands.account.greeting import people_lines
from moo.commands.account.preferences import publish_status
from moo.commands.core.command import Call, command
from moo.commands.play.tutorial import instruct
from moo.commands.programming.editor import set_aside_draft
from moo.commands.world.carrying import belongings
from moo.commands.world.look import show_room
from moo.domain.credits import top_up
from moo.domain.friends import CONNECTIONS, tell_friends
from moo.domain.objects.containers import end_loans_soon
from moo.domain.rooms import publish_room
from moo.domain.whereabouts import end_away, note_seen
from moo.model.context import CROWD
from moo.model.records import Presence
from moo.tables.output.status import followed_by, publish_followed, tell_status
from moo.tables.running.clocks import note_presence
from moo.tables.stopping.resuming import reminders
from moo.text.refusal import Refused


def arrive(call: Call, connection: int, *, new: bool) -> None:
    ctx, player = call.ctx, call.player
    if call.player_id not in call.world.online:
        _announce(call, "has connected")
        _tell_friends(call)
    note_seen(ctx, player)
    end_away(ctx, player.id)
    call.world.online.put(Presence(call.player_id, player.room, connection))
    note_presence(ctx, call.player_id)
    call.update_session(line_length=player.line_length)
    call.tell(f"Welcome, {player.name}." if new else f"Welcome back, {player.name}.")
    table = followed_by(ctx, call.player_id)
    # Someone whose clock is running needs the game before the furniture.
    if not call.world.table_of.get(call.player_id):
        show_room(call)
    if new:
        call.tell(f"{belongings(call)} Type tutorial to learn by playing, or help.")
    _catch_up(call)
    set_aside_draft(call)
    call.tell(*people_lines(call), *reminders(ctx, player.id))
    publish_everything(call)
    if table:
        doing = "still have a seat" if call.player_id in table.seated else "are still watching"
        call.tell(f"You {doing} in {call.room.name}.")
        tell_status(ctx, table, call.player_id, recap=True)
    if player.tutorial:
        instruct(call)


def _catch_up(call: Call) -> None:
    player = call.player
    if player.notes:
        call.tell(f"While you were away: {player.notes[0]}", *player.notes[1:])
    if player.recap:
        call.tell(f"Your last game: {player.recap}")
    if (player.notes or player.recap) and call.ctx.can_save:
        call.world.players.put(evolve(player, notes=(), recap=""))
    top_up(call.ctx, call.player)


def publish_everything(call: Call) -> None:
    publish_status(call)
    call.ctx.publish_credits(call.player_id)
    publish_room(call.ctx, call.player.room, call.player_id)
    publish_followed(call.ctx, call.player_id)


def depart(call: Call) -> None:
    """While the disk fails it changes nothing that is stored, so it cannot fail too."""
    note_seen(call.ctx, call.player)
    end_away(call.ctx, call.player_id)
    call.world.online.remove(call.player_id)
    call.world.final_states.remove(call.player_id)
    call.world.waiting.remove(call.player_id)
    end_loans_soon(call.ctx, call.player_id)
    note_presence(call.ctx, call.player_id)
    if not call.world.table_of.get(call.player_id):
        call.ctx.after_commit(partial(call.ctx.scrollback.forget, call.player_id))
    _announce(call, "has disconnected")


def _announce(call: Call, deed: str) -> None:
    player = call.player
    with call.as_actor():
        call.ctx.tell_unless_crowded(player.room, f"{player.name} {deed}.", about=player.id)


def _tell_friends(call: Call) -> None:
    """Those in the room have heard, unless it is crowded."""
    world, player = call.world, call.player
    present = world.online_in.ids(player.room)
    told = present if len(present) <= CROWD else ()
    friends = (id for id in world.friendships.friends_of(player.id) if id not in told)
    with call.as_actor():
        tell_friends(call.ctx, friends, f"Your friend {player.name} has connected.", CONNECTIONS)


@command("quit", summary="Log out.", aliases=("@quit",))
def quit_moo(call: Call) -> None:
    table = call.world.table_of.get(call.player_id)
    if table is None:
        call.tell("Goodbye.")
    else:
        company = sum(player in call.world.online for player in table.seated) > 1
        then = (
            "but the game goes on" if company or table.phase == "joining" else "and the game waits"
        )
        call.tell(f"Goodbye. Your seat is kept, {then}.")
    depart(call)
    call.update_session(ended=True)


def _refuse(call: Call) -> None:
    # The line may well hold a password, so none of it is repeated.
    if call.verb == "create" and call.phrase.partition(" ")[0] in ("club", "tournament"):
        raise Refused("Type club create NAME for a club, or tournament new for a tournament.")
    raise Refused(f"You are connected as {call.player.name}. To be someone else, quit first.")


create = command("create NAME", "create NAME PASSWORD", summary="Make a new character.")(_refuse)
connect = command("connect NAME", "connect NAME PASSWORD", summary="Log in to your character.")(
    _refuse
)
