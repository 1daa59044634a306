"""Each player's rating at each game, and how each pair of players has fared."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Protocol, Self, TypeAlias

from attrs import evolve, frozen

from moo.text.durations import DAY

GAMES_TO_LEAD = 5  # Rated games, before a player is among the leaders.
GAMES_A_DAY = 5  # That are rated between the same two people, at one game.

# A newcomer's. The first two are openskill's own.
FIRST_MU = 25.0
FIRST_SIGMA = FIRST_MU / 3
FIRST_POINTS = 500

Standing: TypeAlias = tuple[int, int]  # A player, and their points.


def day_of(time: float) -> int:
    """Days begin at midnight UTC."""
    return int(time // DAY)


@frozen
class Rating:
    player: int
    game: str
    mu: float = FIRST_MU  # The estimate of their skill.
    sigma: float = FIRST_SIGMA  # How uncertain that is.
    games: int = 0
    days: tuple[int, ...] = ()  # Of their latest `GAMES_TO_LEAD` games, oldest first.

    @property
    def points(self) -> int:
        """What players hear. It allows for uncertainty, so a short run of wins is not enough."""
        return FIRST_POINTS + round(10 * (self.mu - 3 * self.sigma))

    @property
    def since(self) -> int | None:
        """The latest day since which they have played enough games to be among the leaders."""
        return self.days[0] if len(self.days) == GAMES_TO_LEAD else None

    def after_game(self, mu: float, sigma: float, day: int) -> Self:
        days = (*self.days, day)[-GAMES_TO_LEAD:]
        return evolve(self, mu=mu, sigma=sigma, games=self.games + 1, days=days)


@frozen
class HeadToHead:
    """One player's places against another's. The stored one is that of the lower id."""

    player: int
    rival: int
    game: str
    wins: int = 0
    losses: int = 0
    draws: int = 0
    day: int = 0  # Of their latest game.
    games_that_day: int = 0

    def games_on(self, day: int) -> int:
        return self.games_that_day if day == self.day else 0

    def after_game(self, place: int, rivals_place: int, day: int) -> "HeadToHead":
        wins, losses = self.wins + (place < rivals_place), self.losses + (place > rivals_place)
        draws, today = self.draws + (place == rivals_place), self.games_on(day) + 1
        return HeadToHead(self.player, self.rival, self.game, wins, losses, draws, day, today)

    def for_player(self, player: int) -> Self:
        if player == self.player:
            return self
        return evolve(self, player=player, rival=self.player, wins=self.losses, losses=self.wins)


@frozen
class GameRated:
    """A write: the records as one game leaves them."""

    game: str
    ratings: Sequence[Rating]
    head_to_heads: Sequence[HeadToHead]


class Ratings(Protocol):
    """`days`, where it is given, keeps to those whose `Rating.since` is one of them."""

    def of(self, game: str, players: Collection[int]) -> list[Rating]:
        """Of those who have one."""

    def among(self, game: str, players: Collection[int]) -> list[HeadToHead]:
        """Of each two who have met."""

    def top(self, game: str, most: int, days: range | None) -> list[Standing]:
        """The best of those with enough games. Among equals, the older character comes first."""

    def ranked(self, game: str, players: Collection[int], days: range | None) -> list[Standing]:
        """Likewise, all of these players who have enough games."""

    def count_above(self, game: str, points: int, days: range | None) -> int:
        """Of those with enough games."""


@frozen
class CurrentRatings:
    """One game's stored records, with what is still to be committed laid over them."""

    _stored: Ratings
    _writes: Iterable[object]
    game: str

    def of(self, players: Collection[int]) -> dict[int, Rating]:
        found = {player: Rating(player, self.game) for player in players}
        unsaved = [rating for rated in self._unsaved() for rating in rated.ratings]
        for rating in (*self._stored.of(self.game, players), *unsaved):
            if rating.player in found:
                found[rating.player] = rating
        return found

    def among(self, players: Collection[int]) -> dict[tuple[int, int], HeadToHead]:
        """Of each two who have met, by their ids, the lower first."""
        unsaved = [
            pair
            for rated in self._unsaved()
            for pair in rated.head_to_heads
            if pair.player in players and pair.rival in players
        ]
        pairs = (*self._stored.among(self.game, players), *unsaved)
        return {(pair.player, pair.rival): pair for pair in pairs}

    def _unsaved(self) -> Iterator[GameRated]:
        return (w for w in self._writes if isinstance(w, GameRated) and w.game == self.game)
