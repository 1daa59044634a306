"""`unbolt`: who may stop a game, and what it costs them."""

from attrs import evolve

from moo.model.context import Context
from moo.model.records import Player
from moo.model.table import Occupant, Table
from moo.rules import Refused
from moo.tables.ending import refund, share_pot
from moo.tables.narration import audience, name_list

AGREEING_AFTER_SECONDS = 600


def unbolt_table(ctx: Context, table: Table, player: Player) -> bool:
    """Returns whether the game goes on, and this player could stop it with `force_stop`."""
    owns = ctx.world.things[table.id].owner == player.id
    in_charge = _in_charge(ctx, table, player)
    returning = evolve(table, owner_wants_board=True)
    because = f"because {player.name} unbolted the board"
    if by_wizards_right(ctx, table, player):
        (refund if table.phase == "joining" else share_pot)(ctx, returning, because)
    elif table.phase == "joining":
        if not in_charge:
            hint = "leave" if player.id in table.seated else f"join {table.host.name}"
            raise Refused(f"Only the board's owner or the host can unbolt it. Try {hint}.")
        refund(ctx, returning, because)
    elif player.id in table.seated:
        return _offer_to_stop(ctx, table, player) and in_charge
    elif owns:
        ctx.world.tables.put(returning)
        ctx.tell(player.id, "A game is under way. Your board will come back when it ends.")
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


def force_stop(ctx: Context, table: Table, player: Player) -> None:
    because = f"because {player.name} unbolted the board"
    share_pot(ctx, evolve(table, owner_wants_board=True), because, forfeiting=player.id)


def _offer_to_stop(ctx: Context, table: Table, player: Player) -> bool:
    """Returns whether the game goes on."""
    offers = tuple(dict.fromkeys((*table.offers_to_stop, player.id)))
    against = [
        seat
        for seat, occupant in enumerate(table.chairs)
        if occupant.still_in and occupant.player not in offers and not _long_gone(ctx, occupant)
    ]
    if not against:
        share_pot(ctx, evolve(table, owner_wants_board=True), "by agreement")
        return False
    stop = "to stop and share the pot" if table.wager else "to stop"
    if any(table.chairs[seat].is_computer for seat in against):
        ctx.tell(player.id, "Computer players never agree to stop. You can play on, or leave.")
    else:
        others = name_list(table, against)
        ctx.tell(player.id, f"You offer {stop}. {others} must also type unbolt.")
    if offers != table.offers_to_stop:
        ctx.world.tables.put(evolve(table, offers_to_stop=offers))
        asked = [table.chairs[seat].player for seat in against]
        news = f"{player.name} offers {stop}."
        ctx.tell_all(asked, f"{news} Type unbolt to agree, or play on.")
        ctx.tell_all(audience(ctx, table), news, but={player.id, *asked})
    return True


def _long_gone(ctx: Context, occupant: Occupant) -> bool:
    absence = ctx.world.absences.get(occupant.player)
    return absence is not None and ctx.uptime - absence.since >= AGREEING_AFTER_SECONDS
