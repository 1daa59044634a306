"""Merging the world files, and checking that what they refer to exists."""

import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from attrs import asdict, evolve

from moo.content.files import ContentError, files_in
from moo.content.toml.file import TomlFile
from moo.content.toml.schema import Keys, Mistake, did_you_mean
from moo.content.world.schema import RoomPlan, WorldFile, WorldPlan
from moo.model.records import Goods
from moo.model.reserved_names import EXIT_NAME, is_reserved
from moo.model.world import TAVERN
from moo.rules.game import AnyGame
from moo.text.typed import ARTICLES

_KEY = re.compile(r"[a-z0-9][a-z0-9_-]*")


def load_world(folder: Path, games: Collection[str]) -> WorldPlan:
    rooms: dict[str, RoomPlan] = {}
    goods: dict[str, Goods] = {}
    sources: dict[Keys, TomlFile] = {}
    for file in map(TomlFile, files_in(folder, ".toml")):
        part = file.read(WorldFile)
        for section, entries in (("rooms", part.rooms), ("goods", part.goods)):
            for key in entries:
                first = sources.setdefault((section, key), file)
                if first is not file:
                    raise file.error((section, key), f"{section}.{key} is in {first.path.name} too")
        rooms |= part.rooms
        goods |= {key: Goods(key, **asdict(entry)) for key, entry in part.goods.items()}
    if TAVERN not in rooms:
        raise ContentError(folder, f"no .toml file here has [rooms.{TAVERN}], where players start")
    plan = WorldPlan(rooms, goods)
    for mistake in _mistakes(plan, games):
        raise sources[mistake.keys[:2]].error(mistake.keys, mistake.cause)
    return plan


def _mistakes(plan: WorldPlan, games: Collection[str]) -> Iterator[Mistake]:
    for key, goods in plan.goods.items():
        yield from _bad_key(("goods", key))
        if goods.game:
            yield from _unknown(("goods", key, "game"), goods.game, games, "a game")
    for key, room in plan.rooms.items():
        yield from _bad_key(("rooms", key))
        for thing in room.scenery:
            yield from _bad_key(("rooms", key, "scenery", thing))
        for name, exit_ in room.exits.items():
            yield from _unknown(("rooms", key, "exits", name, "to"), exit_.to, plan.rooms, "a room")
        yield from _bad_exit_names(key, room, games)
        for item in room.stock:
            yield from _unknown(("rooms", key, "stock"), item, plan.goods, "among the goods")
            if room.stock.count(item) > 1:
                yield Mistake(("rooms", key, "stock"), f'rooms.{key}.stock names "{item}" twice')


def _bad_key(keys: Keys) -> Iterator[Mistake]:
    if not _KEY.fullmatch(keys[-1]):
        yield Mistake(keys, f'the key "{keys[-1]}" must be one word of letters, digits, - and _')


def _unknown(keys: Keys, key: str, known: Collection[str], what: str) -> Iterator[Mistake]:
    if key not in known:
        advice = did_you_mean(key, list(known))
        yield Mistake(keys, f'{".".join(keys)} names "{key}", which is not {what}.{advice}')


def _bad_exit_names(key: str, room: RoomPlan, games: Collection[str]) -> Iterator[Mistake]:
    taken = set()
    for name, exit_ in room.exits.items():
        keys = ("rooms", key, "exits", name)
        for word in (name, *exit_.aliases):
            if not EXIT_NAME.fullmatch(word):
                yield Mistake(keys, f'the exit name "{word}" must be one plain word')
            if is_reserved(word, games) or word in ARTICLES:
                yield Mistake(keys, f'an exit cannot be called "{word}", which commands use')
            if word in taken:
                yield Mistake(keys, f'rooms.{key} uses the exit name "{word}" twice')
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
    return WorldPlan(rooms, {**plan.goods, **boards})
