"""Filling the tavern with people, tables and things, and the world with rooms."""

from collections.abc import Iterator, Sequence
from itertools import count, cycle, islice

from attrs import evolve, frozen

from benchmarks.dearest.lines import COMMON_WORDS
from benchmarks.dearest.venue import Venue
from moo.domain.shops import hand_over
from moo.model.records import Exit, Goods, Player, Role, Room, Thing
from moo.model.stats import GameStats
from moo.model.table import Table
from moo.rules.choices import complete_commands

WIZARD, BUILDER, HOST = "Wanda", "Bruno", "Hosea"
_EXITS_EACH = 10
_NARROW_ONE_IN = 10  # The listeners with a `@linelength`, each a different one.
_ASCII_ONE_IN = 7  # Those whose client lacks UTF-8.


@frozen
class Size:
    rooms: int  # Built by players.
    things: int  # In the tavern: half are boards, and half are built, with a name and an alias.
    listeners: int  # In the tavern.
    tables: int  # Among the listeners.
    stored: int  # Characters who are not connected.
    seats: int  # At each table where moves are tried, if its game has so many.


USUAL = Size(rooms=100, things=195, listeners=50, tables=10, stored=2_000, seats=2)
TEN_TIMES = Size(rooms=1_000, things=1_950, listeners=500, tables=100, stored=20_000, seats=12)


def fill(venue: Venue, size: Size) -> list[Table]:
    """Returns two tables of each game: one just begun, and one after a move from each seat."""
    names = (f"Pilot{number}" for number in count())
    listeners = list(islice(names, size.listeners))
    for number, name in enumerate(listeners):
        client = venue.enter(name)
        if number % _ASCII_ONE_IN != 1:
            client.type("caf\u00e9")  # Which shows that the client speaks UTF-8.
        if number % _NARROW_ONE_IN == 2:
            client.type(f"@linelength {20 + number // _NARROW_ONE_IN * 2}")
    for_two = [key for key, game in venue.games.items() if game.fewest_seats <= 2]
    for number, game in zip(range(size.tables), cycle(for_two)):
        _open_table(venue, game, listeners[number * 2 : number * 2 + 2], begin=number % 2 == 1)
    tables = list(_tables_in_play(venue, size, names))
    roles: dict[str, Role] = {WIZARD: "wizard", BUILDER: "builder", HOST: "player"}
    for name, role in roles.items():
        venue.enter(name).type("caf\u00e9")
        venue.world.players.put(evolve(_player(venue, name), role=role))
    _open_table(venue, "pig", [HOST], begin=False)
    owners = _store_characters(venue, list(islice(names, size.stored)))
    _build_rooms(venue, size.rooms, owners)
    _scatter_things(venue, size.things, owners)
    venue.clients[WIZARD].type(f"page {BUILDER} hello")  # Its batch commits all of this.
    venue.remember_talk()
    return tables


def _player(venue: Venue, name: str) -> Player:
    player: Player = venue.world.player_named.get(name.lower())
    return player


def _open_table(venue: Venue, game: str, names: Sequence[str], *, begin: bool) -> Table:
    host, *guests = names
    owner = _player(venue, host).id
    if not any(thing.game == game for thing in venue.world.things_of[owner]):
        board = Goods("", f"{venue.games[game].title} board", "A board.", 1, game)
        hand_over(venue.world, board, owner, resale=0)
    venue.clients[host].type(f"drop my {game}", f"setup my {game} 5")
    for guest in guests:
        venue.clients[guest].type(f"join {host} 5")
    if begin:
        venue.clients[host].type("start")
    table: Table | None = venue.world.table_of.get(owner)
    if table is None or len(table.seated) != len(names) or begin != (table.phase == "playing"):
        raise RuntimeError(f"{host} has no table of {game}: {venue.clients[host].reply}")
    return table


def _tables_in_play(venue: Venue, size: Size, names: Iterator[str]) -> Iterator[Table]:
    for game in venue.games.values():
        seats = max(game.fewest_seats, min(size.seats, game.most_seats or size.seats))
        for moves in (0, seats):
            players = list(islice(names, seats))
            for name in players:
                venue.enter(name).type("caf\u00e9")
            table = _open_table(venue, game.key, players, begin=True)
            for _ in range(moves):
                venue.clients[on_turn(table)].type(moves_at(table)[-1])
                table = venue.world.tables[table.id]
            yield table


def on_turn(table: Table) -> str:
    return table.running.names[min(table.running.waiting_on)]


def moves_at(table: Table) -> list[str]:
    return complete_commands(table.running.offers(min(table.running.waiting_on)))


def _store_characters(venue: Venue, names: Sequence[str]) -> list[int]:
    world, ids = venue.world, []
    for name, game in zip(names, cycle(venue.games)):
        ids.append(world.players.put(Player(world.new_id(), name, "", world.tavern.id)).id)
        world.stats.put(GameStats(world.new_id(), ids[-1], game, games=9, wins=ids[-1] % 9))
    return ids


def _build_rooms(venue: Venue, rooms: int, owners: Sequence[int]) -> None:
    """A tree, with exits both ways."""
    world = venue.world
    built = [world.tavern.id]
    for number, owner in zip(range(rooms), cycle(owners)):
        room = world.rooms.put(Room(world.new_id(), f"{COMMON_WORDS} {number}", "", owner=owner))
        parent = built[number // _EXITS_EACH]
        world.exits.put(Exit(world.new_id(), f"door{number}", parent, room.id, owner=owner))
        world.exits.put(Exit(world.new_id(), "back", room.id, parent, owner=owner))
        built.append(room.id)


def _scatter_things(venue: Venue, things: int, owners: Sequence[int]) -> None:
    world, tavern = venue.world, venue.world.tavern.id
    games = cycle(venue.games.values())
    for number, owner in zip(range(len(world.things_in.ids(tavern)), things), cycle(owners)):
        if number % 2:
            name, aliases = f"{COMMON_WORDS} {number}", (f"pebble {number}",)
            thing = Thing(world.new_id(), name, "", tavern, owner, maker=owner, aliases=aliases)
        else:
            game = next(games)
            thing = Thing(world.new_id(), f"{game.title} board", "", tavern, owner, game=game.key)
        world.things.put(thing)
