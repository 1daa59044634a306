"""`list`, `buy` and `sell`."""

from attrs import evolve

from moo.commands.core.command import Call, command
from moo.commands.core.matching import fitting
from moo.commands.core.which import Ambiguous, Choice
from moo.commands.world.carrying import game_key, to_part_with
from moo.commands.world.exits import way_to_tavern
from moo.domain.shops import buy_goods, sell_thing, stock_of
from moo.model.records import Goods
from moo.text.english import capitalised, counted
from moo.text.nouns import bare, indefinite
from moo.text.refusal import Refused
from moo.text.typed import plain


def goods_named(call: Call, phrase: str) -> Goods | None:
    stock = stock_of(call.ctx, call.room)
    fits = [goods for goods in stock if plain(goods.name) == phrase] or fitting(phrase, stock)
    if stock and not fits and (key := game_key(call, phrase)):
        fits = [goods for goods in stock if goods.game == key]
    if phrase in call.chosen:
        fits = [goods for goods in fits if goods.key == call.chosen[phrase]]
    if len(fits) > 1:
        raise Ambiguous(phrase, [Choice(priced(goods), goods.key) for goods in fits])
    return fits[0] if fits else None


def priced(goods: Goods) -> str:
    return f"{capitalised(goods.name)}, {counted(goods.price, 'credit')}"


def not_a_shop(call: Call) -> Refused:
    for exit_ in call.world.exits_from[call.player.room]:
        if call.world.rooms[exit_.to].stock:
            return Refused(f"This is not a shop. Type {exit_.name} to go to one.")
    return Refused(f"This is not a shop. Type {way_to_tavern(call)}, and then store.")


@command("list", summary="Hear what a shop sells, and the prices.")
def list_stock(call: Call) -> None:
    for goods in stock_of(call.ctx, call.room):
        call.tell(f"{priced(goods)}.")
    call.tell("Type buy and a name.")


@command("buy THING", summary="Buy something in a shop.")
def buy(call: Call) -> None:
    if not call.phrase:
        raise call.usage_error("Buy what?")
    goods = goods_named(call, call.phrase)
    if goods is None:
        raise Refused("That is not sold here. Type list to hear what is.")
    call.refer_to(buy_goods(call.ctx, call.player_id, goods))
    if goods.game and call.player.tutorial:
        call.world.players.put(evolve(call.player, tutorial_game=goods.game))
    call.tell(f"You buy {indefinite(goods.name)} for {counted(goods.price, 'credit')}.")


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
    call.tell(f"You sell your {bare(thing.name)} for {price}.")
