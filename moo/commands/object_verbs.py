"""The verbs that boards, shops and other things bring. Dispatch and `examine` both read this."""

from moo.commands.core.command import Call, ObjectKind, Verb
from moo.commands.economy import shop
from moo.commands.play import hosting, info, moves, seating
from moo.commands.world import carrying
from moo.model.records import Room, Thing

THING = ObjectKind(lambda each: isinstance(each, Thing))
BOARD = ObjectKind(lambda each: isinstance(each, Thing) and bool(each.game))
SHOP = ObjectKind(lambda each: isinstance(each, Room) and bool(each.stock), absent=shop.not_a_shop)


def _is_open(call: Call, board: Thing) -> bool:
    return board.id in call.world.tables_in_phase.ids("joining")


def _is_running(call: Call, board: Thing) -> bool:
    return board.id in call.world.tables_in_phase.ids("playing")


def _is_bolted(call: Call, board: Thing) -> bool:
    return call.world.bolted_table(board.id) is not None


def _is_loose(call: Call, thing: Thing) -> bool:
    return not (call.holds(thing) or _is_bolted(call, thing))


# In the order in which `examine` names them.
OBJECT_VERBS = (
    Verb(BOARD, seating.join, _is_open),
    Verb(BOARD, moves.play, _is_running),
    Verb(BOARD, seating.watch, _is_bolted),
    Verb(BOARD, info.status, _is_bolted),
    Verb(BOARD, hosting.unbolt, _is_bolted),
    Verb(BOARD, hosting.setup, _is_loose),
    Verb(THING, carrying.drop, Call.holds),
    Verb(THING, carrying.give, Call.holds),
    Verb(THING, shop.sell, lambda call, it: call.holds(it) and it.maker is None),
    Verb(THING, carrying.get, lambda call, it: _is_loose(call, it) and it.owner == call.player_id),
    Verb(BOARD, info.rules),
    Verb(BOARD, info.options),
    Verb(SHOP, shop.list_stock),
    Verb(SHOP, shop.buy),
)
