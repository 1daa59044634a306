"""Two data folders with the same characters: one with no results, and one with very many."""

import random
import shutil
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path

from attrs import evolve, frozen

from benchmarks.scale.population import Population, name_of
from moo.domain.clubs import MOST_MEMBERS
from moo.domain.leaders import WEEK
from moo.domain.mail import MOST_MESSAGES
from moo.games import discover
from moo.model.clubs import Club
from moo.model.history import FinishedGame, GameFinished, SeatResult
from moo.model.mail import Message
from moo.model.ratings import GAMES_TO_LEAD, GameRated, HeadToHead, Rating, day_of
from moo.model.world import Changes, World
from moo.store.database import Store

RESULTS_EACH = 10  # For each character.
# The one who types. They are last at every game, and have a full mailbox and a full club.
READER, RIVAL = name_of(0), name_of(1)
READERS_SHARE = 100  # One result in this many is theirs, against the rival.
WRITES_AT_ONCE = 100_000


@frozen
class Folders:
    world: Path
    without_results: Path
    with_results: Path


def write_folders(folder: Path, characters: int) -> Folders:
    Population(rooms=1, characters=characters, playing=False).write(folder)
    data = folder / "data"
    with closing(Store.open(data)) as store:
        world = store.load()
        players = [player.id for player in sorted(world.players, key=lambda player: player.name)]
        _fill_club_and_mailbox(world, players)
        store.commit(world.changes())
    without, full = (folder / name / "moo-data" for name in ("without", "with"))
    shutil.copytree(data, full)
    shutil.move(data, without)
    with closing(Store.open(full)) as store:
        _commit_all(store, _results(players))
        _commit_all(store, _ratings(players))
    return Folders(folder / "world", without.parent, full.parent)


def _fill_club_and_mailbox(world: World, players: Sequence[int]) -> None:
    club = world.clubs.put(Club(world.new_id(), "Night Owls", tuple(players[:MOST_MEMBERS])))
    for member in club.members:
        world.players.put(evolve(world.players[member], club=club.id))
    for number, sender in enumerate(players[1 : MOST_MESSAGES + 1], start=1):
        world.writes.append(Message(players[0], number, sender, time.time(), "Pig at eight? " * 30))


def _results(players: Sequence[int]) -> Iterator[object]:
    chance, games, now = random.Random(0), list(discover()), time.time()
    for number in range(RESULTS_EACH * len(players)):
        game = chance.choice(games)
        pair = chance.sample(players, 2) if number % READERS_SHARE else players[:2]
        seats = tuple(SeatResult(player, place=seat + 1) for seat, player in enumerate(pair))
        yield GameFinished(FinishedGame((0, number), game, now, "won", seats), keep_since=0)
        yield GameRated(game, [], [HeadToHead(min(pair), max(pair), game, wins=1)])


def _ratings(players: Sequence[int]) -> Iterator[object]:
    """Everyone is among the week's leaders at every game, which is more than the results allow."""
    chance, games, today = random.Random(0), discover(), day_of(time.time())
    for player in sorted(players):
        for game in games:
            mu = 0 if player == players[0] else max(chance.gauss(25, 5), 5)
            sigma = 8 if player == players[0] else chance.uniform(2, 8)
            days = (today - chance.randrange(WEEK - 1),) * GAMES_TO_LEAD
            yield GameRated(game, [Rating(player, game, mu, sigma, GAMES_TO_LEAD, days)], [])


def _commit_all(store: Store, writes: Iterable[object]) -> None:
    writes = iter(writes)
    while batch := list(islice(writes, WRITES_AT_ONCE)):
        store.commit(Changes({}, [], writes=batch))
