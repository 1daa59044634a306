"""Buying from the house, and selling back to it."""

from attrs import evolve

from moo.domain.objects.removal import discard
from moo.domain.things import has_room_for_more
from moo.model.context import Context
from moo.model.ledger import HOUSE
from moo.model.records import Goods, Room, Thing
from moo.model.world import World
from moo.text.english import counted
from moo.text.nouns import indefinite
from moo.text.refusal import Refused


def stock_of(ctx: Context, room: Room) -> list[Goods]:
    return [ctx.goods[key] for key in room.stock]


def board_for_sale(ctx: Context, game: str) -> Goods | None:
    """The cheapest in any shop."""
    shops = (room for room in ctx.world.rooms if room.stock)
    boards = [goods for room in shops for goods in stock_of(ctx, room) if goods.game == game]
    return min(boards, key=lambda goods: goods.price, default=None)


def hand_over(world: World, goods: Goods, player: int, resale: int) -> Thing:
    thing = Thing(world.new_id(), goods.name, goods.description, place=player, owner=player)
    return world.things.put(evolve(thing, key=goods.key, game=goods.game, resale=resale))


def buy_goods(ctx: Context, player: int, goods: Goods) -> Thing:
    if goods.price > (balance := ctx.world.balance(player)):
        price = counted(goods.price, "credit")
        raise Refused(f"That costs {price}, and you have {balance:,}. Type list for other prices.")
    if not has_room_for_more(ctx, player):
        raise Refused("You own as many things as you can. Sell one first.")
    ctx.transfer(player, HOUSE, goods.price, f"Bought {indefinite(goods.name)}")
    return hand_over(ctx.world, goods, player, resale=goods.price // 2)


def sell_thing(ctx: Context, player: int, thing: Thing) -> None:
    discard(ctx, thing)
    ctx.transfer(HOUSE, player, thing.resale, f"Sold {indefinite(thing.name)}")
