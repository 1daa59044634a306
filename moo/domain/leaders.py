"""Who leads at a game: of all time or of the week, among everyone or in one club.

It reads only what is committed, so that it can be asked outside a job.
"""

from functools import cached_property
from typing import NamedTuple

from attrs import frozen

from moo.model.context import Context
from moo.model.ratings import GAMES_TO_LEAD, Rating, Standing, day_of

WEEK = 7  # Days, today being one.


class Leader(NamedTuple):
    place: int  # Equal ratings share one.
    player: int
    name: str
    points: int


def week_ending(now: float) -> range:
    return range(day_of(now) - WEEK + 1, day_of(now) + 1)


@frozen
class Leaders:
    _ctx: Context
    game: str
    days: range | None = None  # In which they must have played enough games.
    club: int | None = None

    def top(self, most: int) -> list[Leader]:
        if self.club is None:
            best = self._ctx.archive.ratings.top(self.game, most, self.days)
        else:
            best = self._members[:most]
        all_points = [points for _, points in best]
        return [
            Leader(all_points.index(points) + 1, id, player.name, points)
            for id, points in best
            if (player := self._ctx.world.players.get(id))  # Or they have just been deleted.
        ]

    def place(self, rating: Rating) -> int:
        """For a rating that has enough games."""
        points = rating.points
        if self.club is None:
            return self._ctx.archive.ratings.count_above(self.game, points, self.days) + 1
        return sum(others > points for _, others in self._members) + 1

    def games_needed(self, rating: Rating) -> int:
        return GAMES_TO_LEAD - sum(self.days is None or day in self.days for day in rating.days)

    @cached_property
    def _members(self) -> list[Standing]:
        members = self._ctx.world.members.ids(self.club)
        return self._ctx.archive.ratings.ranked(self.game, members, self.days)
