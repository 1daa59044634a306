"""Keeping a change to a tournament, and sending `Tournament.State`."""

from collections.abc import Iterable
from functools import cached_property
from itertools import starmap

from msgspec import Raw, json

from moo.model.alarms import Alarm
from moo.model.context import Context, Publish
from moo.model.reserved_names import SOMEONE
from moo.model.world import World
from moo.tournaments.records import Entrant, Tournament
from moo.tournaments.standings import standings

# A state grows with the entrants, and so do the number of changes and of those who are sent each.
MOST_ENTRANTS_UNPACED = 16
PACE_SECONDS = 1
MOST_STANDINGS = 64  # Those further down are sent their own line as well.


def keep(ctx: Context, tournament: Tournament, *concerned: int) -> Tournament:
    """Those concerned are sent the change at once. In a big one, the rest are within a second."""
    tournaments, id = ctx.world.tournaments, tournament.id
    before = tournaments.get(id) or tournament
    tournaments.put(tournament)
    is_milestone = (before.phase, before.round) != (tournament.phase, tournament.round)
    if is_milestone or len(tournament.entrants) <= MOST_ENTRANTS_UNPACED:
        publish_to_all(ctx, tournament, concerned)
        return tournament
    publish_tournament(ctx, tournament, concerned)
    if id not in tournaments.states_due:
        tournaments.states_due.put(Alarm(id, ctx.uptime + PACE_SECONDS))
        wake(ctx, tournament, ctx.uptime + PACE_SECONDS)
    return tournament


def wake(ctx: Context, tournament: Tournament, at: float) -> None:
    """Have its alarm ring by then."""
    alarm = ctx.world.alarms.get(tournament.id)
    if alarm is None or at < alarm.at:
        ctx.world.alarms.put(Alarm(tournament.id, at))


def publish_to_all(ctx: Context, tournament: Tournament, also: Iterable[int] = ()) -> None:
    """But not to whoever is out, and has entered another."""
    world = ctx.world
    world.tournaments.states_due.remove(tournament.id)
    following = [
        entrant.player
        for entrant in tournament.entrants
        if entrant.player in world.online
        and (entrant.still_in or not world.tournaments.playing_in(entrant.player))
    ]
    publish_tournament(ctx, tournament, dict.fromkeys((*following, *also)))


def publish_tournament(ctx: Context, tournament: Tournament, players: Iterable[int]) -> None:
    """A big one's state is made once for a batch, as it stands at the end, for all its changes."""
    states = None
    if len(tournament.entrants) > MOST_ENTRANTS_UNPACED:
        made = (each.build for each in reversed(ctx.effects) if isinstance(each, Publish))
        states = next((b for b in made if isinstance(b, _States) and b.id == tournament.id), None)
    states = states or _States(ctx.world, tournament)
    ctx.effects.append(Publish(list(players), "Tournament.State", states))


class _States:
    """Makes each player's state, after the commit. What is the same for all is encoded once."""

    def __init__(self, world: World, tournament: Tournament) -> None:
        self.id, self._world, self._given = tournament.id, world, tournament

    def __call__(self, player: int) -> object:
        if (own := self._further_down.get(player)) is None:
            return self._shared
        lines = b"%s,%s]" % (self._top[:-1], json.encode(self._line(*own)))
        return self._shared | {"standings": Raw(lines)}

    @cached_property
    def _tournament(self) -> Tournament:
        is_big = len(self._given.entrants) > MOST_ENTRANTS_UNPACED
        return (self._world.tournaments.get(self.id) if is_big else None) or self._given

    @cached_property
    def _placed(self) -> list[tuple[int, Entrant]]:
        return standings(self._tournament)

    @cached_property
    def _top(self) -> bytes:
        return json.encode(list(starmap(self._line, self._placed[:MOST_STANDINGS])))

    @cached_property
    def _further_down(self) -> dict[int, tuple[int, Entrant]]:
        return {each[1].player: each for each in self._placed[MOST_STANDINGS:]}

    @cached_property
    def _shared(self) -> dict[str, object]:
        tournament = self._tournament
        return {
            "id": tournament.id,
            "host": self._name(tournament.host),
            "game": tournament.game,
            "series": tournament.series,
            "fee": tournament.fee,
            "phase": tournament.phase,
            "round": tournament.round,
            "pot": 0 if tournament.has_ended else tournament.pot,
            "entrants": len(tournament.entrants),
            "standings": Raw(self._top),
            "winners": [self._name(id) for id in tournament.winners],
        }

    def _line(self, place: int, entrant: Entrant) -> dict[str, object]:
        tournament = self._tournament
        won = entrant.player in tournament.winners
        return {
            "name": self._name(entrant.player),
            "place": place,
            "points": entrant.points,
            "still_in": won if tournament.has_ended else entrant.still_in,
        }

    def _name(self, player: int) -> str:
        """A later job of the same batch may have deleted them."""
        return found.name if (found := self._world.players.get(player)) else SOMEONE
