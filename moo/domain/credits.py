"""Payments, and the house's daily gift to a player who is nearly broke and not hiding credits."""

from attrs import evolve

from moo.model.context import Context
from moo.model.ledger import HOUSE
from moo.model.records import Player
from moo.text.durations import DAY
from moo.text.english import counted

GIFTS_COUNT_SECONDS = 30 * DAY


def make_payment(ctx: Context, payer: Player, payee: Player, credits: int) -> None:
    ctx.transfer(payer.id, payee.id, credits, f"{payer.name} paid {payee.name}")
    count_gift(ctx, payer.id, payee.id, credits)


def top_up(ctx: Context, player: Player) -> None:
    economy = ctx.settings.economy
    due = ctx.can_save and economy.top_up_credits and ctx.now - player.topped_up_at >= DAY
    if due and _worth(ctx, player) < economy.nearly_broke_credits:
        ctx.world.players.put(evolve(player, topped_up_at=ctx.now))
        ctx.transfer(HOUSE, player.id, economy.top_up_credits, "Daily top-up")
        gift = counted(economy.top_up_credits, "credit")
        ctx.tell(player.id, f"The house gives you {gift}, your top-up for the day.")


def count_gift(ctx: Context, giver: int, receiver: int, value: int) -> None:
    """What is given away still counts as the giver's, until it is given back or forgotten."""
    players = ctx.world.players
    if value:
        gifts = _recent_gifts(ctx, players[giver]) + value
        players.put(evolve(players[giver], gifts=gifts, gifted_at=ctx.now))
        if gifts := _recent_gifts(ctx, players[receiver]):
            players.put(evolve(players[receiver], gifts=max(gifts - value, 0)))


def _recent_gifts(ctx: Context, player: Player) -> int:
    return player.gifts if ctx.now - player.gifted_at < GIFTS_COUNT_SECONDS else 0


def _worth(ctx: Context, player: Player) -> int:
    world = ctx.world
    table = world.table_of.get(player.id)
    return (
        world.balance(player.id)
        + (table.wager if table else 0)
        + sum(thing.resale for thing in world.things_of[player.id])
        + _recent_gifts(ctx, player)
    )
