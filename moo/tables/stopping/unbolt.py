"""`unbolt`: who may stop a game or take its board back, and what it costs them."""

from attrs import evolve

from moo.domain.things import set_watching
from moo.model.context import Context
from moo.model.records import Player
from moo.model.table import Table
from moo.rules import Refused, Seat
from moo.tables.boards import free_board, lend_board, moved
from moo.tables.finishing.ending import refund, share_pot
from moo.tables.finishing.shares import shares_if_stopped
from moo.tables.output.gmcp import publish_parting, publish_state
from moo.tables.output.narration import audience, name_list
from moo.tables.running import clocks
from moo.tables.running.playing import give_up_seat
from moo.tables.stopping.offers import is_news, stop_terms, yet_to_agree
from moo.tables.tournaments.wording import known_by


def unbolt_table(ctx: Context, table: Table, player: Player) -> bool:
    """Returns whether the game goes on, and this player could stop it with `force_stop`."""
    if table.tournament:
        host = known_by(ctx, ctx.world.tournaments[table.tournament])
        advice = "Type leave to give it up." if player.id in table.seated else "You can watch it."
        if player.role == "wizard":
            advice = f"To stop them all, type tournament cancel {host}."
        raise Refused(f"A tournament's game can't be unbolted. {advice}")
    in_charge = _in_charge(ctx, table, player)
    returning = evolve(table, owner_wants_board=True)
    because = f"because {player.name} unbolted the board"
    if by_wizards_right(ctx, table, player):
        if table.phase == "joining":
            refund(ctx, returning, because)
        else:  # This goes in the replay, which can keep only a seat's name.
            share_pot(ctx, returning, "because a wizard unbolted the board")
    elif table.phase == "joining":
        if not in_charge:
            hint = "leave" if player.id in table.seated else f"join {table.host.name}"
            raise Refused(f"Only the board's owner or the host can unbolt it. Try {hint}.")
        refund(ctx, returning, because)
    elif player.id in table.seated:
        # Where a computer can play on, a friend must not be able to stop a hand that is lost.
        may_force = in_charge and not table.running.game.replaces_leavers
        return offer_to_stop(ctx, table, player) and may_force
    elif ctx.world.things[table.id].owner == player.id:
        _take_board_back(ctx, returning, player)
    else:
        raise Refused("Only those still in can stop this game. Type status to hear who they are.")
    return False


def by_wizards_right(ctx: Context, table: Table, player: Player) -> bool:
    """Whether `unbolt` will do for this player what it would not do for a plain one."""
    return player.role == "wizard" and (
        table.phase == "playing" or not _in_charge(ctx, table, player)
    )


def _in_charge(ctx: Context, table: Table, player: Player) -> bool:
    return player.id in (ctx.world.things[table.id].owner, table.host.player)


def force_stop(ctx: Context, table: Table, seat: Seat) -> None:
    """Whoever forces it loses, and a lone rival wins."""
    table, name = evolve(table, owner_wants_board=True), table.names[seat]
    if len(table.running.still_in) > 2:
        share_pot(ctx, table, f"because {name} unbolted the board", forfeiting=seat)
    else:
        theirs = f"You stop the game, and lose it.{' You get no share.' if table.wager else ''}"
        with ctx.gate.lifted():
            give_up_seat(ctx, table, seat, theirs, f"{name} stops the game, and loses it.")


def _take_board_back(ctx: Context, table: Table, owner: Player) -> None:
    world, hearing, clock = ctx.world, audience(ctx, table), ctx.world.clocks[table.id]
    board = lend_board(ctx, table.game, world.things[table.id].place)
    going_on = evolve(moved(ctx, table, board.id), step=table.step + 1)
    for watcher in world.watchers[table.id]:
        set_watching(ctx, watcher.id, board.id)
    free_board(ctx, evolve(table, phase="stopped"))
    world.tables.put(going_on)
    clocks.set_clock(ctx, going_on, evolve(clock, id=board.id))
    for player in hearing:
        publish_parting(ctx, table.id, player)
    publish_state(ctx, going_on, hearing)
    goes_on = "The game goes on at a house board."
    ctx.tell(owner.id, goes_on)
    with ctx.gate.lifted():
        ctx.tell_all(hearing, f"{owner.name} takes the board back. {goes_on}", but=(owner.id,))


def offer_to_stop(ctx: Context, table: Table, player: Player) -> bool:
    """Returns whether the game goes on."""
    offers = tuple(dict.fromkeys((*table.offers_to_stop, player.id)))
    against = yet_to_agree(ctx, table, offers)
    if not against:
        share_pot(ctx, evolve(table, owner_wants_board=True), "by agreement")
        return False
    if any(table.chairs[seat].is_computer for seat in against):
        advice = "You can play on, adjourn, or leave."
        ctx.tell(player.id, f"Computer players never agree to stop. {advice}")
        return True
    stop = "to stop and share the pot" if table.wager else "to stop"
    shares = shares_if_stopped(table, table.running)
    terms, others = stop_terms(table, shares, player.id), name_list(table, against)
    ctx.tell(player.id, f"You offer {stop}.{terms} {others} must also agree.")
    if offers != table.offers_to_stop:
        ctx.world.tables.put(evolve(table, offers_to_stop=offers))
    if is_news(table, table.offers_to_stop, player.id):
        asked = [table.chairs[seat].player for seat in against]
        news = f"{player.name} offers {stop}."
        with ctx.gate.needed(asked):
            for other in asked:
                terms = stop_terms(table, shares, other)
                ctx.tell(other, f"{news}{terms} Type unbolt to agree, or play on.")
        ctx.tell_all(audience(ctx, table), news, but={player.id, *asked})
    return True
