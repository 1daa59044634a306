"""What one game's places do to its players' ratings. It knows nothing of tables or the disk."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations
from math import ceil
from typing import NamedTuple

from openskill.models import PlackettLuce

from moo.model.ratings import (
    FIRST_MU,
    FIRST_POINTS,
    FIRST_SIGMA,
    GAMES_A_DAY,
    CurrentRatings,
    GameRated,
    HeadToHead,
    Rating,
)

# The work grows with the square of the players who are rated together.
LARGEST_SECTION = 12
# Beating fresh characters, which anyone can make, must not lead to the top.
WIDEST_LEAD = 150

# Uncertainty never grows, or a win could lower a rating.
_MODEL = PlackettLuce(mu=FIRST_MU, sigma=FIRST_SIGMA, limit_sigma=True)


class Finisher(NamedTuple):
    player: int
    place: int  # Lower is better.
    left: bool = False
    partner: int | None = None  # A player, who is no rival.


class Change(NamedTuple):
    before: Rating
    after: Rating
    far_ahead: bool  # Of every rival, so that the game could not move the rating.


def sections(finishers: Sequence[Finisher]) -> list[Sequence[Finisher]]:
    """As few as will do, dealt in the order given."""
    count = ceil(len(finishers) / LARGEST_SECTION)
    return [finishers[first::count] for first in range(count)]


def rate_section(
    current: CurrentRatings, finishers: Sequence[Finisher], day: int, stopped: bool = False
) -> tuple[dict[int, Change], GameRated]:
    """By player, the changes of those who are rated, and the write that makes them."""
    game, players = current.game, {each.player for each in finishers}
    ratings, met = current.of(players), current.among(players)
    rivals: dict[Finisher, list[Finisher]] = {each: [] for each in finishers}
    pairs = []
    for one, other in combinations(sorted(finishers), 2):
        if one.partner == other.player or (stopped and not (one.left or other.left)):
            continue
        ids = one.player, other.player
        pair = met.get(ids) or HeadToHead(*ids, game)
        pairs.append(pair.after_game(one.place, other.place, day))
        if pair.games_on(day) < GAMES_A_DAY:
            rivals[one].append(other)
            rivals[other].append(one)

    @cache  # Most often, everyone is rated among everyone.
    def skills(group: frozenset[Finisher]) -> dict[Finisher, tuple[float, float]]:
        return _new_skills(sorted(group), ratings)

    changes = {}
    for finisher, others in rivals.items():
        if finisher.left:  # They are last, and gain nothing from anyone who left sooner.
            others = [other for other in others if other.place < finisher.place] or others
        if others:
            before = ratings[finisher.player]
            best = max(FIRST_POINTS, *(ratings[other.player].points for other in others))
            far_ahead = before.points - best >= WIDEST_LEAD and not finisher.left
            mu, sigma = before.mu, before.sigma
            if not far_ahead:
                mu, sigma = skills(frozenset([finisher, *others]))[finisher]
            changes[finisher.player] = Change(before, before.after_game(mu, sigma, day), far_ahead)
    return changes, GameRated(game, [change.after for change in changes.values()], pairs)


def _new_skills(
    group: Sequence[Finisher], ratings: Mapping[int, Rating]
) -> dict[Finisher, tuple[float, float]]:
    teams = [[_MODEL.rating(ratings[one.player].mu, ratings[one.player].sigma)] for one in group]
    rated = _MODEL.rate(teams, ranks=[float(one.place) for one in group])
    return {one: (new.mu, new.sigma) for one, [new] in zip(group, rated, strict=True)}
