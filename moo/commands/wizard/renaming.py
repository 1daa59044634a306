"""`@rename` of a player, which a wizard may do."""

from attrs import evolve

from moo.commands.account.preferences import publish_status
from moo.commands.building.name_rules import spoken_words
from moo.commands.building.permissions import find_buildable
from moo.commands.core.command import Call
from moo.commands.core.matching import player_named
from moo.commands.wizard.action_log import log_action
from moo.domain.characters import require_usable_name
from moo.domain.mentions import rename_mentions
from moo.domain.ownership import label
from moo.model.records import Player, Room
from moo.tables.occupants import rename_at_tables
from moo.tables.output.narration import audience
from moo.text.refusal import Refused


def player_meant(call: Call, target: str) -> Player | None:
    """By `player Bo`, or by a whole name that nothing at hand shares."""
    if call.player.role != "wizard":
        return None
    name, named = target.lower(), call.world.player_named
    kind, _, rest = name.partition(" ")
    if kind == "player" and named.get(rest):
        return player_named(call, rest)
    if (player := call.player if name == "me" else named.get(name)) is None:
        return None
    try:
        built = find_buildable(call, target)
    except Refused:
        return player
    # Bo is not short for board.
    aliases = () if isinstance(built, Room) else built.aliases
    if name in spoken_words(" ".join((built.name, *aliases))):
        raise Refused(
            f"That could be a player or {label(built)}."
            f" Type @rename player {player.name} to NAME, or @rename #{built.id} to NAME."
        )
    return player


def rename_player(call: Call, player: Player, name: str) -> None:
    ctx, world, old = call.ctx, call.world, player.name
    if name == old:
        raise Refused(f"{old} has that name already.")
    if (holder := world.player_named.get(name.lower())) and holder.id != player.id:
        raise Refused(f"That name belongs to {holder.name}. Try another.")
    require_usable_name(ctx, name, renaming=player.id)
    former = tuple(each for each in (*player.former_names, old.lower()) if each != name.lower())
    world.players.put(evolve(player, name=name, former_names=former))
    rename_mentions(world, player, name)
    log_action(call, f"renamed {name}, who was {old}")
    call.tell(f"You rename {old} to {name}.")
    if player.id != call.player_id:
        ctx.notify(player.id, f"A wizard has renamed you {name}. Log in with connect {name}.")
    _tell_company(call, player, name)
    rename_at_tables(ctx, player, name)
    publish_status(call.on_behalf_of(player.id))


def _tell_company(call: Call, player: Player, name: str) -> None:
    ctx, world = call.ctx, call.world
    news = f"A wizard has renamed {name}, who was {player.name}."
    table = world.table_of.get(player.id)
    hearing = audience(ctx, table) if table else []
    rivals = [id for game in world.adjourned_of[player.id] for id in game.table.seated]
    told = dict.fromkeys((*hearing, *rivals))
    for other in told:
        if other not in (player.id, call.player_id):
            ctx.notify(other, news)
    if player.id in world.online:
        ctx.tell_unless_crowded(player.room, news, but={player.id, call.player_id, *told})
