"""New characters, their names and their roles."""

import re

from attrs import evolve

from moo.domain.shops import hand_over
from moo.model.context import Context
from moo.model.ledger import HOUSE
from moo.model.records import Player, Role
from moo.model.reserved_names import MAIL_WORDS, is_official, is_reserved
from moo.model.world import World
from moo.text.durations import DAY
from moo.text.english import sentence
from moo.text.refusal import Refused

NEWS_FOR_NEWCOMERS = 7 * DAY  # Older news counts as read.

_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]{1,19}")


def require_free_name(ctx: Context, name: str) -> None:
    """For a new character."""
    closed = ctx.world.closed_registration.get(0)
    if closed and name.lower() not in map(str.lower, closed.allowed):
        contact = ctx.settings.server.contact
        advice = f"To ask for one, contact {contact}" if contact else "A wizard can let you in"
        raise Refused(sentence(f"This server is not taking new characters. {advice}"))
    require_usable_name(ctx, name)


def require_usable_name(ctx: Context, name: str, renaming: int | None = None) -> None:
    if " " in name:
        raise Refused("A name is one word, with no spaces. Join its parts, or use a hyphen.")
    if not _NAME.fullmatch(name):
        raise Refused(
            "A name is 2 to 20 letters, digits, hyphens or underscores,"
            " with no accents, and starts with a letter. Try another."
        )
    # By custom, a new world's first character may be Wizard.
    is_custom = name.lower() == "wizard" and not ctx.world.has_wizard
    is_misleading = name.lower() in MAIL_WORDS or (is_official(name) and not is_custom)
    if is_reserved(name, ctx.games) or is_misleading:
        raise Refused("That word means something else here. Try another name.")
    if (holder := ctx.world.player_named.get(name.lower())) and holder.id != renaming:
        raise Refused("That name is taken. Try another, or use connect if it is yours.")
    if any(ban.subject == name.lower() and ban.holds(ctx.now) for ban in ctx.world.bans):
        raise Refused("That name can't be used just now. Try another.")


def create_character(ctx: Context, name: str, password_hash: str) -> Player:
    require_free_name(ctx, name)
    world = ctx.world
    if closed := world.closed_registration.get(0):
        world.closed_registration.put(closed.without(name))
    old_news = (item.id for item in world.news if ctx.now - item.at > NEWS_FOR_NEWCOMERS)
    player = Player(world.new_id(), name, password_hash, world.tavern.id)
    player = world.players.put(evolve(player, news_read=max(old_news, default=0)))
    ctx.transfer(HOUSE, player.id, ctx.settings.economy.starting_credits, "Starting credits")
    for goods in ctx.goods.values():
        if goods.starter:
            hand_over(world, goods, player.id, resale=0)
    return player


def set_role(world: World, player: Player, role: Role) -> None:
    world.players.put(evolve(player, role=role))
    if not world.has_wizard:
        raise Refused("The world needs a wizard. Make another first, with @wizard.")
