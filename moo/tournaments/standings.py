"""Who is ahead, and when that is final."""

from itertools import groupby
from math import inf

from moo.tournaments.records import Entrant, Tournament


def standings(tournament: Tournament) -> list[tuple[int, Entrant]]:
    """Best first, each with their place. Those who are level share one."""

    def merit(entrant: Entrant) -> tuple[float, ...]:
        if tournament.series:
            return not entrant.left, entrant.points
        return not entrant.left, entrant.out_in or inf, not entrant.absences

    placed: list[tuple[int, Entrant]] = []
    for _, level in groupby(sorted(tournament.entrants, key=merit, reverse=True), merit):
        place = len(placed) + 1
        placed += [(place, entrant) for entrant in level]
    return placed


def leaders(tournament: Tournament) -> tuple[int, ...]:
    return tuple(entrant.player for place, entrant in standings(tournament) if place == 1)


def is_decided(tournament: Tournament) -> bool:
    """Between rounds. A knockout round that puts nobody out ends it, or it might never end."""
    still_in = len(tournament.still_in)
    is_stuck = not tournament.series and still_in == tournament.contenders
    return still_in < 2 or tournament.is_last_round or is_stuck
