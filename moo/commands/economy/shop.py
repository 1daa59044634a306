"""`list`, `buy` and `sell`."""

from moo.commands.core.command import Call, command
from moo.commands.core.matching import fitting
from moo.commands.world.carrying import to_part_with
from moo.commands.world.exits import way_to_tavern
from moo.domain.shops import buy_goods, sell_thing, stock_of
from moo.model.records import Goods
from moo.text.english import capitalised, counted, with_article
from moo.text.refusal import Refused


def goods_named(call: Call, phrase: str) -> Goods | None:
    fits = fitting(phrase, stock_of(call.ctx, call.room))
    if len(fits) > 1:
        names = "; ".join(goods.name for goods in fits)
        raise Refused(
            f"Which one? {capitalised(names)}. Name one, as in {call.verb} {fits[0].name}."
        )
    return fits[0] if fits else None


def not_a_shop(call: Call) -> Refused:
    for exit_ in call.world.exits_from[call.player.room]:
        if call.world.rooms[exit_.to].stock:
            return Refused(f"This is not a shop. Type {exit_.name} to go to one.")
    return Refused(f"This is not a shop. Type {way_to_tavern(call)}, and then store.")


@command("list", summary="Hear what a shop sells, and the prices.")
def list_stock(call: Call) -> None:
    for goods in stock_of(call.ctx, call.room):
        call.tell(f"{capitalised(goods.name)}, {counted(goods.price, 'credit')}.")
    call.tell("Type buy and a name.")


@command("buy THING", summary="Buy something in a shop.")
def buy(call: Call) -> None:
    if not call.phrase:
        raise call.usage_error("Buy what?")
    goods = goods_named(call, call.phrase)
    if goods is None:
        raise Refused("That is not sold here. Type list to hear what is.")
    call.refer_to(buy_goods(call.ctx, call.player_id, goods))
    call.tell(f"You buy {with_article(goods.name)} for {counted(goods.price, 'credit')}.")


@command("sell THING", summary="Sell something of yours to a shop.")
def sell(call: Call) -> None:
    thing = to_part_with(call, call.phrase)
    # Other players have no @recycle, so a shop takes an unwanted gift off them for nothing.
    if thing.maker is not None and call.player.role != "player":
        raise Refused("Shops pay nothing for what was built. To be rid of it, use @recycle.")
    if not call.room.stock:
        raise not_a_shop(call)
    sell_thing(call.ctx, call.player_id, thing)
    price = counted(thing.resale, "credit") if thing.resale else "nothing"
    call.tell(f"You sell your {thing.name} for {price}.")
