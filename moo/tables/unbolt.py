"""`unbolt`: who may stop a game, and what it costs them."""

from attrs import evolve

from moo.model.context import Scene
from moo.model.records import Player
from moo.model.table import Chair, Table
from moo.rules import Refused
from moo.tables.ending import refund, share_pot
from moo.tables.narration import audience, name_list

AGREEING_AFTER_SECONDS = 600


def unbolt_table(scene: Scene, table: Table, player: Player) -> bool:
    """Returns whether the game goes on, and this player could stop it with `force_stop`."""
    owns = scene.world.things[table.id].owner == player.id
    in_charge = _in_charge(scene, table, player)
    returning = evolve(table, owner_wants_board=True)
    because = f"because {player.name} unbolted the board"
    if by_wizards_right(scene, table, player):
        (refund if table.phase == "joining" else share_pot)(scene, returning, because)
    elif table.phase == "joining":
        if not in_charge:
            hint = "leave" if player.id in table.seated else f"join {table.host.name}"
            raise Refused(f"Only the board's owner or the host can unbolt it. Try {hint}.")
        refund(scene, returning, because)
    elif player.id in table.seated:
        return _offer_to_stop(scene, table, player) and in_charge
    elif owns:
        scene.world.tables.put(returning)
        scene.tell(player.id, "A game is under way. Your board will come back when it ends.")
    else:
        raise Refused("Only those still in can stop this game. Type status to hear who they are.")
    return False


def by_wizards_right(scene: Scene, table: Table, player: Player) -> bool:
    """Whether `unbolt` will do for this player what it would not do for a plain one."""
    return player.role == "wizard" and (
        table.phase == "playing" or not _in_charge(scene, table, player)
    )


def _in_charge(scene: Scene, table: Table, player: Player) -> bool:
    return player.id in (scene.world.things[table.id].owner, table.host.player)


def force_stop(scene: Scene, table: Table, player: Player) -> None:
    because = f"because {player.name} unbolted the board"
    share_pot(scene, evolve(table, owner_wants_board=True), because, forfeiting=player.id)


def _offer_to_stop(scene: Scene, table: Table, player: Player) -> bool:
    """Returns whether the game goes on."""
    offers = tuple(dict.fromkeys((*table.offers_to_stop, player.id)))
    against = [
        seat
        for seat, chair in enumerate(table.chairs)
        if chair.still_in and chair.player not in offers and not _long_gone(scene, chair)
    ]
    if not against:
        share_pot(scene, evolve(table, owner_wants_board=True), "by agreement")
        return False
    stop = "to stop and share the pot" if table.wager else "to stop"
    if any(table.chairs[seat].is_computer for seat in against):
        scene.tell(player.id, "Computer players never agree to stop. You can play on, or leave.")
    else:
        others = name_list(table, against)
        scene.tell(player.id, f"You offer {stop}. {others} must also type unbolt.")
    if offers != table.offers_to_stop:
        scene.world.tables.put(evolve(table, offers_to_stop=offers))
        asked = [table.chairs[seat].player for seat in against]
        news = f"{player.name} offers {stop}."
        scene.tell_all(asked, f"{news} Type unbolt to agree, or play on.")
        scene.tell_all(audience(scene, table), news, but={player.id, *asked})
    return True


def _long_gone(scene: Scene, chair: Chair) -> bool:
    absence = scene.world.absences.get(chair.player)
    return absence is not None and scene.uptime - absence.since >= AGREEING_AFTER_SECONDS
