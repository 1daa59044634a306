"""`join`, `leave`, `invite` and `watch`: taking a seat, giving it up, and looking on."""

from moo.commands.core.command import Call, command
from moo.commands.core.matching import player_named
from moo.commands.core.prompts import close_question, confirm
from moo.commands.play.board_matching import find_table, not_in_game
from moo.commands.world.directions import directions, route_to
from moo.domain.speech import require_chat_rate, require_not_gagged, require_online
from moo.domain.things import set_watching
from moo.model.records import Player
from moo.model.table import Table
from moo.rules import Seat
from moo.tables import lobby
from moo.tables.admission import admit, require_free_seat, why_closed
from moo.tables.gmcp import publish_parting
from moo.tables.playing import give_up_seat
from moo.tables.status import publish_followed, tell_status, what_comes_next, who_is_in
from moo.tables.terms import stakes
from moo.text.english import counted, sentence
from moo.text.refusal import Refused


def require_standing(call: Call) -> None:
    if call.world.table_of.get(call.player_id):
        raise Refused("You already have a seat at a game. Type status, or leave.")


def require_seat(call: Call) -> Table:
    table = call.world.table_of.get(call.player_id)
    if table is None:
        raise not_in_game(call)
    return table


def own_seat(call: Call, table: Table) -> Seat:
    """For a player who is known to have one."""
    seat = table.seat_of(call.player_id)
    assert seat is not None
    return seat


def require_unbegun(call: Call) -> Table:
    table = require_seat(call)
    if table.phase == "playing":
        raise Refused("The game has begun, so its seats are settled. Type play for your moves.")
    return table


def require_host(call: Call) -> Table:
    """The table that the player hosts, and has not begun."""
    table = require_unbegun(call)
    if table.host.player != call.player_id:
        raise Refused(f"Only the host can do that. Ask {table.host.name}.")
    return table


def still_in_game(call: Call, asked_at: Table) -> Table:
    """The table as it is now, for the answer to a question that was asked earlier."""
    table = call.world.table_of.get(call.player_id)
    if table is None or not table.is_same_game(asked_at):
        raise Refused("You are no longer in that game, so there is nothing to answer.")
    return table


@command("join", "join HOST", summary="Pay the wager and take a seat at an open game.")
def join(call: Call) -> None:
    if own := call.world.table_of.get(call.player_id):
        waiting = own.phase == "joining"
        advice = what_comes_next(call.ctx, own, call.player_id) if waiting else "Type play to move."
        raise Refused(f"You already have a seat. {who_is_in(own, call.player_id)} {advice}")
    table = find_table(
        call,
        lambda table: table.phase == "joining",
        lambda table: not why_closed(call.ctx, table, call.player_id),
    )
    close_question(call)
    lobby.join(call.ctx, table, call.player)


@command("leave", summary="Give up your seat.")
def leave(call: Call) -> None:
    if call.player.watching is not None:
        unwatch.run(call)
        return
    table = require_seat(call)
    if table.phase == "joining":
        lobby.stand_up(call.ctx, table, call.player)
        return
    cost = f" Your wager of {counted(table.wager, 'credit')} stays in the pot."
    question = f"Leave the game?{cost if table.wager else ''} Type yes or no."
    confirm(call, question, lambda call: _walk_out(call, still_in_game(call, table)))


def _walk_out(call: Call, table: Table) -> None:
    others = f"{call.player.name} leaves the game."
    give_up_seat(call.ctx, table, own_seat(call, table), "You leave the game.", others)


@command("watch", "watch HOST", summary="Follow a game in this room without playing.")
def watch(call: Call) -> None:
    require_standing(call)
    table = find_table(call)
    set_watching(call.ctx, call.player_id, table.id)
    call.tell(f"You watch {table.host.name}'s table.")
    tell_status(call.ctx, table, call.player_id, recap=True)
    publish_followed(call.ctx, call.player_id)


@command("unwatch", summary="Stop following a game.")
def unwatch(call: Call) -> None:
    if (board := call.player.watching) is None:
        raise Refused("You are not watching a game. Type watch to follow one.")
    publish_parting(call.ctx, board, call.player_id)
    set_watching(call.ctx, call.player_id, None)
    call.tell("You stop watching.")


@command("invite NAME", summary="Ask someone over to your table.")
def invite(call: Call) -> None:
    table = require_unbegun(call)
    guest = player_named(call, call.text.strip())
    if guest.id in table.seated:
        who = "You have" if guest.id == call.player_id else f"{guest.name} has"
        raise Refused(f"{who} a seat here already. Type who to find someone else.")
    require_online(call.world, guest)
    require_not_gagged(call.ctx, call.player, guest, "invitations")
    require_free_seat(call.ctx, table)
    admit(call.ctx, table, call.player_id, guest)
    require_chat_rate(call.ctx, call.player_id, exempt=call.session.exempt)
    call.tell(f"You invite {guest.name}.")
    call.ctx.tell(guest.id, _invitation(call, table, guest), "chat")


def _invitation(call: Call, table: Table, guest: Player) -> str:
    room = call.room
    where = "here" if guest.room == room.id else f"in {room.name}"
    game = f"{call.ctx.title_of(table.game)} {stakes(table.wager)}"
    news = sentence(f"{call.player.name} invites you to {game}, {where}")
    route = route_to(call, guest, lambda other: other.id == room.id)
    if route is None:
        return f"{news} I know no way there from where you are."
    steps = directions([*route.steps, f"join {table.host.name}"])
    seated = call.world.table_of.get(guest.id)
    return f"{news} {'After your game, type' if seated else 'Type'} {steps}."
