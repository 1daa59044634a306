"""Merging the world files, and checking that what they refer to exists."""

import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from attrs import asdict, evolve

from moo.content.files import ContentError, files_in
from moo.content.toml import did_you_mean, read_toml
from moo.content.world.schema import RoomPlan, WorldFile, WorldPlan
from moo.content.world.socials import gather_socials
from moo.content.world.traits import trait_mistakes
from moo.model.records import Goods
from moo.model.reserved_names import EXIT_NAME, is_reserved
from moo.model.world import TAVERN
from moo.rules.game import AnyGame

_KEY = re.compile(r"[a-z0-9][a-z0-9_-]*")


def load_world(folder: Path, games: Collection[str]) -> WorldPlan:
    files = {path: read_toml(path, WorldFile) for path in files_in(folder, ".toml")}
    rooms: dict[str, RoomPlan] = {}
    goods: dict[str, Goods] = {}
    sources: dict[str, Path] = {}
    for path, file in files.items():
        for section, entries in (("rooms", file.rooms), ("goods", file.goods)):
            for key in entries:
                if (first := sources.setdefault(f"{section}.{key}", path)) != path:
                    raise ContentError(path, f"{section}.{key} is in {first.name} too")
        rooms |= file.rooms
        goods |= {key: Goods(key, **asdict(entry)) for key, entry in file.goods.items()}
    if TAVERN not in rooms:
        raise ContentError(folder, f"no .toml file here has [rooms.{TAVERN}], where players start")
    plan = WorldPlan(rooms, goods, gather_socials(files))
    for path, file in files.items():
        for mistake in _mistakes(file, plan, games):
            raise ContentError(path, mistake)
    return plan


def _mistakes(file: WorldFile, plan: WorldPlan, games: Collection[str]) -> Iterator[str]:
    yield from _bad_keys("goods", file.goods)
    yield from _bad_keys("rooms", file.rooms)
    for key, goods in file.goods.items():
        if goods.game:
            yield from _unknown(f"goods.{key}.game", goods.game, games, "a game")
    for key, room in file.rooms.items():
        yield from _bad_keys(f"rooms.{key}.scenery", room.scenery)
        for name, exit_ in room.exits.items():
            yield from _unknown(f"rooms.{key}.exits.{name}.to", exit_.to, plan.rooms, "a room")
        yield from _bad_exit_names(key, room, games)
        yield from trait_mistakes(key, room, plan)
        for item in room.stock:
            yield from _unknown(f"rooms.{key}.stock", item, plan.goods, "among the goods")
            if room.stock.count(item) > 1:
                yield f'rooms.{key}.stock names "{item}" twice'


def _bad_keys(section: str, keys: Iterable[str]) -> Iterator[str]:
    for key in keys:
        if not _KEY.fullmatch(key):
            yield f'in {section}, the key "{key}" must be one word of letters, digits, - and _'


def _unknown(where: str, key: str, known: Collection[str], what: str) -> Iterator[str]:
    if key not in known:
        yield f'{where} names "{key}", which is not {what}.{did_you_mean(key, list(known))}'


def _bad_exit_names(key: str, room: RoomPlan, games: Collection[str]) -> Iterator[str]:
    taken = set()
    for name, exit_ in room.exits.items():
        for word in (name, *exit_.aliases):
            if not EXIT_NAME.fullmatch(word):
                yield f'in rooms.{key}.exits, the name "{word}" must be one plain word'
            if is_reserved(word, games):
                yield f'in rooms.{key}.exits, an exit cannot be called "{word}", which commands use'
            if word in taken:
                yield f'rooms.{key} uses the exit name "{word}" twice'
            taken.add(word)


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
    return evolve(plan, rooms=rooms, goods={**plan.goods, **boards})
