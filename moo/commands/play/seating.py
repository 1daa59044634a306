"""`join`, `leave` and `watch`: taking a seat, giving it up, and looking on."""

from functools import partial

from attrs import evolve

from moo.commands.core.command import Call, command
from moo.commands.core.prompts import Stale, close_question, confirm, yes_or_no
from moo.commands.play.board_matching import (
    not_in_game,
    table_elsewhere,
    table_to_join,
    table_to_watch,
)
from moo.commands.world.movement import walk_to_table
from moo.domain.objects.locks import admits
from moo.domain.things import set_watching
from moo.model.table import Table
from moo.tables.opening import lobby
from moo.tables.opening.terms import summary
from moo.tables.opening.wagers import knows_wager
from moo.tables.output.gmcp import publish_parting
from moo.tables.output.status import publish_followed, tell_status, what_comes_next, who_is_in
from moo.tables.running.playing import give_up_seat
from moo.text.english import counted, sentence
from moo.text.numbers import whole_number
from moo.text.refusal import Refused


def require_standing(call: Call) -> None:
    if call.world.table_of.get(call.player_id):
        raise Refused("You already have a seat at a game. Type status, or leave.")


def require_seat(call: Call) -> Table:
    table = call.world.table_of.get(call.player_id)
    if table is None:
        raise not_in_game(call)
    return table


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
    if table is None or table.identity != asked_at.identity:
        raise Refused("You are no longer in that game, so there is nothing to answer.")
    return table


@command(
    "join",
    "join HOST",
    "join HOST WAGER",
    "join HOST WAGER GAME",
    summary="Pay the wager and take a seat at an open game.",
)
def join(call: Call) -> None:
    if own := call.world.table_of.get(call.player_id):
        waiting = own.phase == "joining"
        advice = what_comes_next(call.ctx, own, call.player_id) if waiting else "Type play to move."
        raise Refused(f"You already have a seat. {who_is_in(own, call.player_id)} {advice}")
    phrase, game = _without_game(call)
    name, wager = _name_and_wager(evolve(call, text=phrase))
    elsewhere = None if wager is None else table_elsewhere(call, name)
    table = elsewhere or table_to_join(evolve(call, text=name))
    if wager is None and call.world.things[table.id].place == call.player.room:
        join_or_ask(call, table)
        return
    lobby.require_may_join(call.ctx, table, call.player)
    if (wager or 0) != table.wager or game not in ("", table.game):
        host, hosted = table.host.name, summary(call.ctx, table)
        raise Refused(f"{host} hosts {hosted}. Type join {host} {table.wager} if that will do.")
    go_and_join(call, table)


def join_or_ask(call: Call, table: Table) -> None:
    require_standing(call)
    lobby.require_may_join(call.ctx, table, call.player)
    if knows_wager(call.ctx, table, call.player_id):
        go_and_join(call, table)
    else:
        question = yes_or_no(f"{table.host.name} hosts {summary(call.ctx, table)}. Join?", "Join")
        confirm(call, question, partial(_join_as_told, table), "You do not join.")


def _without_game(call: Call) -> tuple[str, str]:
    """`Ada 50 pig` is `Ada 50` and the game's key. Any other phrase is left whole."""
    match call.phrase.split():
        case [host, wager, game] if call.ctx.has_engine(game) and whole_number(wager) is not None:
            return f"{host} {wager}", game
    return call.text, ""


def _name_and_wager(call: Call) -> tuple[str, int | None]:
    name, _, last = call.phrase.removesuffix(" credits").removesuffix(" credit").rpartition(" ")
    wager = whole_number(last)
    if wager is None or call.world.player_named.get(call.phrase):
        return call.phrase, None
    if call.world.player_named.get(name):
        return name, wager
    return f" {name}".removesuffix(" for").strip(), wager


def _join_as_told(told: Table, call: Call) -> None:
    table = call.world.bolted_table(told.id)
    if table is None or table.identity != told.identity:
        raise Stale("That table has closed, so you have not joined. Type tables.")
    go_and_join(call, table)


def go_and_join(call: Call, table: Table) -> None:
    """For someone who knows the wager, wherever they are."""
    require_standing(call)
    close_question(call)
    _go_to(call, table)
    lobby.join(call.ctx, table, call.player)


def _go_to(call: Call, table: Table) -> None:
    room = call.world.rooms[call.world.things[table.id].place]
    if room == call.room:
        return
    host = call.world.players.get(table.host.player)
    if not any(each and admits(call.world, room, each) for each in (call.player, host)):
        raise Refused(sentence(f"You are locked out of {room.name}"))
    walk_to_table(call, room)


@command("leave", summary="Give up your seat.")
def leave(call: Call) -> None:
    if call.player_id in call.world.waiting:
        call.world.waiting.remove(call.player_id)
        call.tell("You stop waiting. The game stays adjourned.")
        return
    if call.player.watching is not None:
        unwatch.run(call)
        return
    is_seated = call.world.table_of.get(call.player_id)
    if not is_seated and call.world.tournaments.playing_in(call.player_id):
        raise Refused("You have no seat just now. To leave the tournament, type tournament leave.")
    table = require_seat(call)
    if table.phase == "joining":
        lobby.stand_up(call.ctx, table, call.player)
        return
    cost = f" Your wager of {counted(table.wager, 'credit')} stays in the pot."
    cost = cost if table.wager else ""
    if tournament := call.world.tournaments.get(table.tournament or 0):
        cost = f" You {'score no points for it' if tournament.series else 'will be knocked out'}."
    question = yes_or_no(f"Leave the game?{cost}", "Leave", "Play on")
    confirm(call, question, lambda call: _walk_out(call, still_in_game(call, table)))


def _walk_out(call: Call, table: Table) -> None:
    others = f"{call.player.name} leaves the game."
    with call.ctx.gate.lifted():
        give_up_seat(call.ctx, table, table.seat(call.player_id), "You leave the game.", others)


@command("watch", "watch HOST", summary="Follow a game without playing.")
def watch(call: Call) -> None:
    require_standing(call)
    table = table_to_watch(call)
    _go_to(call, table)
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
