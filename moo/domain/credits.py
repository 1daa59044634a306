"""Payments, and the house's daily top-up for a player who is nearly broke."""

from attrs import evolve

from moo.model.context import MOST_NOTES, Context
from moo.model.ledger import HOUSE, PAYMENT
from moo.model.rates import DEALINGS
from moo.model.records import Player
from moo.model.world import World
from moo.text.durations import DAY
from moo.text.english import counted

_MORE_PAYMENTS = "More payments came. Type statement to hear the latest."


def make_payment(ctx: Context, payer: Player, payee: Player, credits: int) -> None:
    ctx.transfer(payer.id, payee.id, credits, PAYMENT)
    ctx.gate.require(DEALINGS)
    is_told = ctx.notify(payee.id, f"{payer.name} pays you {counted(credits, 'credit')}.")
    if not is_told and _MORE_PAYMENTS not in payee.notes and len(payee.notes) < MOST_NOTES:
        with ctx.gate.lifted():
            ctx.notify(payee.id, _MORE_PAYMENTS)


def staked(world: World, player: int) -> int:
    """What the player has in pots."""
    table = world.table_of.get(player)
    tournament = world.tournaments.playing_in(player)
    fee = tournament.fee if tournament else 0
    return (
        fee + (table.wager if table else 0) + sum(g.table.wager for g in world.adjourned_of[player])
    )


def top_up_wait(ctx: Context, player: Player) -> float | None:
    """The seconds until a top-up is due, or None for a player who would not get one."""
    economy = ctx.settings.economy
    credits = ctx.world.balance(player.id) + staked(ctx.world, player.id)
    if not economy.top_up_credits or credits >= economy.nearly_broke_credits:
        return None
    return max(player.topped_up_at + DAY - ctx.now, 0)


def top_up(ctx: Context, player: Player) -> None:
    if ctx.can_save and top_up_wait(ctx, player) == 0:
        credits = ctx.settings.economy.top_up_credits
        ctx.world.players.put(evolve(player, topped_up_at=ctx.now))
        ctx.transfer(HOUSE, player.id, credits, "Daily top-up")
        gift = counted(credits, "credit")
        ctx.tell(player.id, f"The house gives you {gift}, your top-up for the day.")
