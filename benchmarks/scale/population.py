"""A data folder as a busy server would leave it, written through the model and the store."""

import random
import time
from contextlib import closing
from pathlib import Path

from attrs import frozen

from benchmarks.rooms import room_key, write_world
from moo.content.load import load_content
from moo.content.world.schema import WorldPlan
from moo.content.world.sync import apply_plan
from moo.domain.shops import hand_over
from moo.games import discover
from moo.model.context import Context, ResultReaders
from moo.model.ledger import HOUSE
from moo.model.records import Player, Thing
from moo.model.settings import Content, Passwords, Settings
from moo.model.stats import GameStats
from moo.model.world import World
from moo.net.password_hasher import argon2id
from moo.sandbox.monty import MontySandbox
from moo.store.database import Store
from moo.tables.opening import lobby
from moo.tables.opening.terms import read_terms
from tests.support.client import PASSWORD

PER_ROOM = 10
SEATS = 8
ENTRIES_EACH = 10  # In the ledger, for each character.
GAME = "pig"
WAGER = 50
CHEAP_PASSWORDS = Passwords(memory_kib=8, iterations=1)


@frozen
class Population:
    """Characters are numbered, and live ten to a room, going round the rooms."""

    rooms: int
    characters: int
    playing: bool = True  # Whether the first eight in each room are in the middle of a game.
    latecomers: int = 0  # Only their passwords have the real cost.

    @property
    def regulars(self) -> range:
        return range(self.rooms * PER_ROOM)

    @property
    def late(self) -> range:
        return range(self.regulars.stop, self.regulars.stop + self.latecomers)

    def write(self, folder: Path) -> None:
        """Makes `world` and `data` in the folder."""
        world_files = write_world(folder / "world", self.rooms)
        settings, games = Settings(content=Content(str(world_files))), discover()
        plan = load_content(settings, games).world
        with closing(Store.open(folder / "data")) as store:
            chance, readers, now = random.Random(0), ResultReaders(), time.time()
            ctx = Context(
                World(), store, settings, games, plan.goods, chance, readers, MontySandbox(), now
            )
            self._fill(ctx, plan)
            store.commit(ctx.world.changes())

    def _fill(self, ctx: Context, plan: WorldPlan) -> None:
        apply_plan(ctx.world, plan)
        players = self._add_characters(ctx)
        for player in players:
            for goods in plan.goods.values():
                if goods.starter:
                    hand_over(ctx.world, goods, player.id, resale=0)
        _add_history(ctx, players)
        for first in self.regulars[::PER_ROOM] if self.playing else ():
            _begin_game(ctx, players[first : first + SEATS])

    def _add_characters(self, ctx: Context) -> list[Player]:
        world, late = ctx.world, self.late
        cheap, real = (argon2id(cost).hash(PASSWORD) for cost in (CHEAP_PASSWORDS, Passwords()))
        players = {}
        # Shuffled, so that those who play together are not neighbours in memory or on disk.
        for number in random.Random(0).sample(range(self.characters), self.characters):
            room = world.room_by_key.get(room_key(number // PER_ROOM % self.rooms))
            assert room is not None
            hashed = real if number in late else cheap
            players[number] = world.players.put(
                Player(world.new_id(), name_of(number), hashed, room.id)
            )
        return [players[number] for number in range(self.characters)]


def name_of(number: int) -> str:
    return f"Pilot{number:06}"


def _add_history(ctx: Context, players: list[Player]) -> None:
    world, chance = ctx.world, random.Random(0)
    for player in players:
        ctx.transfer(HOUSE, player.id, ctx.settings.economy.starting_credits, "Starting credits")
        wins = chance.randrange(ENTRIES_EACH)
        world.stats.put(GameStats(world.new_id(), player.id, GAME, games=ENTRIES_EACH, wins=wins))
    for _ in range(ENTRIES_EACH - 1):
        for payer, payee in zip(players, chance.sample(players, len(players)), strict=True):
            ctx.transfer(payer.id, HOUSE if payee is payer else payee.id, WAGER, "Won at Pig")


def _begin_game(ctx: Context, players: list[Player]) -> None:
    world, (host, *guests) = ctx.world, players
    board = world.things.put(
        Thing(world.new_id(), "Pig board", "A board.", host.room, host.id, game=GAME)
    )
    lobby.open_table(ctx, board, host, read_terms(ctx, ctx.games[GAME], WAGER, {}))
    for guest in guests:
        lobby.join(ctx, world.tables[board.id], guest)
    lobby.begin(ctx, world.tables[board.id])
