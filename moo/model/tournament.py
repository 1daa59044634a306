"""The world's tournaments, and what is kept of them only in memory."""

from typing import Self

from attrs import evolve, frozen

from moo.model.alarms import Alarm
from moo.model.repository import Journal, MultiIndex, Repository, SharedIndex
from moo.tournaments.records import Tournament


@frozen
class RoundClock:
    """The times of a tournament's present round, in uptime. Not stored: a crash sets it anew."""

    id: int
    begins_at: float  # Unless all are ready sooner.
    forfeits_at: float  # Nobody forfeits before this.
    ends_at: float
    ready: frozenset[int] = frozenset()
    has_begun: bool = False
    warned: bool = False  # That it ends soon.
    deserted_at: float | None = None  # While nobody who is still in is connected.

    def counted_from(self, start: float) -> Self:
        return evolve(
            self,
            begins_at=self.begins_at - start,
            forfeits_at=self.forfeits_at - start,
            ends_at=self.ends_at - start,
            deserted_at=None if self.deserted_at is None else self.deserted_at - start,
        )


class Tournaments(Repository[Tournament]):
    def __init__(self, journal: Journal) -> None:
        super().__init__(journal, Tournament, "tournament")
        self.clocks = Repository(journal, RoundClock)
        self.states_due = Repository(journal, Alarm)  # When a change that was held back is sent.
        self.in_phase = MultiIndex(self, lambda tournament: tournament.phase)
        self.entered_by = SharedIndex(self, lambda tournament: tournament.players)

    def playing_in(self, player: int) -> Tournament | None:
        """The one that they have entered and could still win. There is at most one."""
        live = (each for each in self.entered_by[player] if not each.has_ended)
        return next((each for each in live if each.entrant(player).still_in), None)

    def under_way_for(self, player: int) -> Tournament | None:
        """That, if it has started."""
        tournament = self.playing_in(player)
        return tournament if tournament and tournament.phase == "playing" else None

    def followed_by(self, player: int) -> Tournament | None:
        """The one that they could win, or one that goes on without them, or the last to end."""
        entered = self.entered_by[player]
        if len(entered) == 1:
            return entered[0]
        latest = max(entered, key=lambda each: (not each.has_ended, each.since), default=None)
        return self.playing_in(player) or latest
