"""Boards for the games that the world files do not know of."""

from collections.abc import Iterable

from attrs import evolve

from moo.content.world.schema import Goods, RoomPlan, WorldPlan
from moo.rules.game import AnyGame


def with_boards(plan: WorldPlan, games: Iterable[AnyGame]) -> WorldPlan:
    """Each game that names a price is on sale wherever other boards are."""
    known = {goods.game for goods in plan.goods.values()}
    boards = {}
    for game in games:
        if game.board_price is not None and game.key not in known:
            # No key in a file has a dot, so this one cannot be taken.
            key, about = f"{game.key}.board", f"It has all that you need to play {game.title}."
            boards[key] = Goods(key, f"{game.title} board", about, game.board_price, game.key)

    def stocked(room: RoomPlan) -> RoomPlan:
        sells_boards = any(plan.goods[key].game for key in room.stock)
        return evolve(room, stock=(*room.stock, *boards)) if sells_boards else room

    rooms = {key: stocked(room) for key, room in plan.rooms.items()}
    return WorldPlan(rooms, {**plan.goods, **boards})
