"""Who plays whom. Chance comes in only once, as the order of the entrants."""

from collections.abc import Sequence
from itertools import chain
from math import ceil

from attrs import evolve

from moo.tournaments.records import Pairing, Tournament

USUAL_SERIES_SEATS = 6  # The most, unless the host chooses.


def with_next_round(tournament: Tournament, fewest: int, most: int | None) -> Tournament:
    """For a game that seats from `fewest` to `most`, and at least two who are still in."""
    players, round = tournament.still_in, tournament.round + 1
    seats = tournament.table_size or _usual_seats(tournament, fewest, most)
    entrants = tournament.entrants
    if tournament.series:
        tables = _series_tables(players, seats, round)
        is_last = round == tournament.series
    else:
        # At a larger table there is no need: nobody would sit alone.
        has_bye = seats == 2 and len(players) % 2
        bye = min((e for e in entrants if e.still_in), key=lambda e: e.byes) if has_bye else None
        entrants = tuple(evolve(e, byes=e.byes + 1) if e is bye else e for e in entrants)
        tables = _split([id for id in players if not bye or id != bye.player], seats)
        is_last = len(players) <= seats
    return evolve(
        tournament,
        entrants=entrants,
        round=round,
        contenders=len(players),
        is_last_round=is_last,
        pairings=tuple(Pairing(rotated(table, round - 1), seats) for table in tables),
    )


def _usual_seats(tournament: Tournament, fewest: int, most: int | None) -> int:
    """A knockout is head to head. A series has as few tables as will do, all of one size."""
    if not tournament.series:
        return 1 if most == 1 else max(fewest, 2)
    count = len(tournament.still_in)
    tables = ceil(count / min(most or USUAL_SERIES_SEATS, USUAL_SERIES_SEATS))
    return max(ceil(count / tables), fewest)


def _series_tables(players: Sequence[int], seats: int, round: int) -> list[Sequence[int]]:
    """By the circle method, so that at tables of two everyone meets before any meet again."""
    fixed = players[: 1 - len(players) % 2]
    centre, *ring = rotated(players[len(fixed) :], round - 1)
    facing = chain.from_iterable((ring[at], ring[-1 - at]) for at in range(len(ring) // 2))
    order = {player: place for place, player in enumerate(players)}
    return [sorted(t, key=order.__getitem__) for t in _split([*facing, *fixed, centre], seats)]


def _split(players: Sequence[int], seats: int) -> list[Sequence[int]]:
    """Into the fewest tables, which differ by at most one player. The larger come first."""
    count = ceil(len(players) / seats)
    size, larger = divmod(len(players), count)
    starts = [table * size + min(table, larger) for table in range(count + 1)]
    return [players[starts[table] : starts[table + 1]] for table in range(count)]


def rotated(players: Sequence[int], steps: int) -> tuple[int, ...]:
    first = steps % len(players)
    return (*players[first:], *players[:first])
