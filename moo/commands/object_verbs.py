"""The verbs that boards, shops and other things bring. Dispatch and `examine` both read this."""

from functools import partial

from moo.commands.core.command import Call, Command, ObjectKind, Verb
from moo.commands.economy import shop
from moo.commands.lines import is_a_move
from moo.commands.objects import containers, knocking, notes
from moo.commands.objects.reach import names_a
from moo.commands.play import hosting, info, moves, seating
from moo.commands.programming.typed_verbs import programmed_command
from moo.commands.world import carrying
from moo.domain.objects.containers import may_borrow
from moo.domain.objects.notes import erasable, may_write
from moo.model.records import Room, Thing

THING = ObjectKind(lambda each: isinstance(each, Thing))
BOARD = ObjectKind(lambda each: isinstance(each, Thing) and bool(each.game))
SHOP = ObjectKind(lambda each: isinstance(each, Room) and bool(each.stock), absent=shop.not_a_shop)
NOTE = ObjectKind(lambda each: each.traits.kind == "note", is_named=partial(names_a, "note"))
CONTAINER = ObjectKind(
    lambda each: each.traits.kind == "container", is_named=containers.names_container_or_door
)
ROOM = ObjectKind(lambda each: isinstance(each, Room), is_named=knocking.names_an_exit)


def command_brought(call: Call, line: str) -> Command | None:
    """By a thing's program, or else by its kind. Neither takes a move."""
    verb = call.services.verb_by_word.get(call.verb)
    if verb and verb.kind.is_named is None:
        return verb.command
    by_kind = verb.command if verb and verb.kind.is_named and verb.kind.is_named(call) else None
    known = programmed_command(call, line, means_more=by_kind is not None) or by_kind
    if known is None or is_a_move(call, line):
        return None
    call.can_repeat = True
    return known


def _is_open(call: Call, board: Thing) -> bool:
    return board.id in call.world.tables_in_phase.ids("joining")


def _is_running(call: Call, board: Thing) -> bool:
    return board.id in call.world.tables_in_phase.ids("playing")


def _is_bolted(call: Call, board: Thing) -> bool:
    return call.world.bolted_table(board.id) is not None


def _is_loose(call: Call, thing: Thing) -> bool:
    return not (call.holds(thing) or _is_bolted(call, thing))


def _holds_own(call: Call, thing: Thing) -> bool:
    return call.holds(thing) and thing.owner == call.player_id


def _can_take(call: Call, thing: Thing) -> bool:
    is_allowed = thing.owner == call.player_id or may_borrow(call.world, thing, call.player)
    return is_allowed and _is_loose(call, thing)


# In the order in which `examine` names them.
OBJECT_VERBS = (
    Verb(BOARD, seating.join, _is_open),
    Verb(BOARD, moves.play, _is_running),
    Verb(BOARD, seating.watch, _is_bolted),
    Verb(BOARD, info.status, _is_bolted),
    Verb(BOARD, hosting.unbolt, _is_bolted),
    Verb(BOARD, hosting.setup, _is_loose),
    Verb(THING, carrying.drop, Call.holds),
    Verb(THING, carrying.give, _holds_own),
    Verb(THING, shop.sell, lambda call, it: _holds_own(call, it) and it.maker is None),
    Verb(THING, carrying.get, _can_take),
    Verb(NOTE, notes.read),
    Verb(NOTE, notes.write, lambda call, it: may_write(call.world, it, call.player)),
    Verb(NOTE, notes.erase, lambda call, it: bool(erasable(it, call.player))),
    Verb(CONTAINER, containers.open_container, lambda call, it: not it.traits.is_open),
    Verb(CONTAINER, containers.close_container, lambda call, it: it.traits.is_open),
    Verb(CONTAINER, containers.put, lambda call, it: it.traits.is_open),
    Verb(ROOM, knocking.knock),
    Verb(BOARD, info.rules),
    Verb(BOARD, info.options),
    Verb(SHOP, shop.list_stock),
    Verb(SHOP, shop.buy),
)
