"""New characters, and their roles."""

import re

from attrs import evolve

from moo.domain.shops import hand_over
from moo.model.context import Context
from moo.model.ledger import HOUSE
from moo.model.records import Player, Role
from moo.model.reserved_names import is_reserved
from moo.model.world import World
from moo.text.refusal import Refused

_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]{1,19}")


def require_free_name(ctx: Context, name: str) -> None:
    if " " in name:
        raise Refused("A name is one word, with no spaces. Join its parts, or use a hyphen.")
    if not _NAME.fullmatch(name):
        raise Refused(
            "A name is 2 to 20 letters, digits, hyphens or underscores,"
            " with no accents, and starts with a letter. Try another."
        )
    if is_reserved(name, ctx.games):
        raise Refused("That word means something else here. Try another name.")
    if ctx.world.player_named.get(name.lower()):
        raise Refused("That name is taken. Try another, or use connect if it is yours.")


def create_character(ctx: Context, name: str, password_hash: str) -> Player:
    require_free_name(ctx, name)
    world = ctx.world
    player = world.players.put(Player(world.new_id(), name, password_hash, world.tavern.id))
    ctx.transfer(HOUSE, player.id, ctx.settings.economy.starting_credits, "Starting credits")
    for goods in ctx.goods.values():
        if goods.starter:
            hand_over(world, goods, player.id, resale=0)
    return player


def set_role(world: World, player: Player, role: Role) -> None:
    world.players.put(evolve(player, role=role))
    if not world.has_wizard:
        raise Refused("The world needs a wizard. Make another first, with @wizard.")
