"""What a shop brings."""

from moo.commands.core.command import Call, command
from moo.commands.core.matching import fitting
from moo.commands.world.carrying import has_room_for_more, to_part_with
from moo.commands.world.exits import way_to_tavern
from moo.model.ledger import HOUSE
from moo.model.records import Goods, Thing
from moo.model.world import World
from moo.text.english import capitalised, counted, with_article
from moo.text.refusal import Refused


def hand_over(world: World, goods: Goods, player: int, resale: int) -> Thing:
    return world.things.put(
        Thing(
            world.new_id(),
            goods.name,
            goods.description,
            place=player,
            owner=player,
            key=goods.key,
            game=goods.game,
            resale=resale,
        )
    )


def stock_here(call: Call) -> list[Goods]:
    return [call.services.goods[key] for key in call.room.stock]


def goods_named(call: Call, phrase: str) -> Goods | None:
    fits = fitting(phrase, stock_here(call))
    if len(fits) > 1:
        names = "; ".join(goods.name for goods in fits)
        raise Refused(
            f"Which one? {capitalised(names)}. Name one, as in {call.verb} {fits[0].name}."
        )
    return fits[0] if fits else None


def _require_shop(call: Call) -> list[Goods]:
    if stock := stock_here(call):
        return stock
    for exit_ in call.world.exits_from[call.player.room]:
        if call.world.rooms[exit_.to].stock:
            raise Refused(f"This is not a shop. Type {exit_.name} to go to one.")
    raise Refused(f"This is not a shop. Type {way_to_tavern(call)}, and then store.")


@command("list", summary="Hear what a shop sells, and the prices.")
def list_stock(call: Call) -> None:
    for goods in _require_shop(call):
        call.tell(f"{capitalised(goods.name)}, {counted(goods.price, 'credit')}.")
    call.tell("Type buy and a name.")


@command("buy THING", summary="Buy something in a shop.")
def buy(call: Call) -> None:
    _require_shop(call)
    if not call.phrase:
        raise call.usage_error("Buy what?")
    goods = goods_named(call, call.phrase)
    if goods is None:
        raise Refused("That is not sold here. Type list to hear what is.")
    price = counted(goods.price, "credit")
    if goods.price > (balance := call.world.balance(call.player_id)):
        raise Refused(f"That costs {price}, and you have {balance:,}. Type list for other prices.")
    if not has_room_for_more(call, call.player):
        raise Refused("You own as many things as you can. Sell one first.")
    call.ctx.transfer(call.player_id, HOUSE, goods.price, f"Bought {with_article(goods.name)}")
    call.update_session(it=hand_over(call.world, goods, call.player_id, resale=goods.price // 2).id)
    call.tell(f"You buy {with_article(goods.name)} for {price}.")


@command("sell THING", summary="Sell something of yours to a shop.")
def sell(call: Call) -> None:
    thing = to_part_with(call, call.phrase)
    # Other players have no @recycle, so a shop takes an unwanted gift off them for nothing.
    if thing.maker is not None and call.player.role != "player":
        raise Refused("Shops pay nothing for what was built. To be rid of it, use @recycle.")
    _require_shop(call)
    call.world.things.remove(thing.id)
    call.world.tables.remove(thing.id)
    call.ctx.transfer(HOUSE, call.player_id, thing.resale, f"Sold {with_article(thing.name)}")
    price = counted(thing.resale, "credit") if thing.resale else "nothing"
    call.tell(f"You sell your {thing.name} for {price}.")
