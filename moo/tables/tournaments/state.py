"""Keeping a change to a tournament, and sending `Tournament.State`."""

from collections.abc import Iterable
from functools import cache

from msgspec import Raw, json

from moo.model.alarms import Alarm
from moo.model.context import Context, Publish
from moo.model.reserved_names import SOMEONE
from moo.tournaments.records import Tournament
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
    world = ctx.world

    def name(player: int) -> str:
        """A later job of the same batch may have deleted them."""
        return found.name if (found := world.players.get(player)) else SOMEONE

    placed = cache(lambda: standings(tournament))

    def line(at: int) -> dict[str, object]:
        place, entrant = placed()[at]
        won = entrant.player in tournament.winners
        return {
            "name": name(entrant.player),
            "place": place,
            "points": entrant.points,
            "still_in": won if tournament.has_ended else entrant.still_in,
        }

    @cache
    def top() -> bytes:
        return json.encode([line(at) for at in range(min(len(placed()), MOST_STANDINGS))])

    @cache
    def further_down() -> dict[int, int]:
        rest = enumerate(placed()[MOST_STANDINGS:], MOST_STANDINGS)
        return {entrant.player: at for at, (_, entrant) in rest}

    winners = cache(lambda: Raw(json.encode([name(id) for id in tournament.winners])))

    def build(player: int) -> object:
        lines = top()
        if (own := further_down().get(player)) is not None:
            lines = b"%s,%s]" % (lines[:-1], json.encode(line(own)))
        return {
            "id": tournament.id,
            "host": name(tournament.host),
            "game": tournament.game,
            "series": tournament.series,
            "fee": tournament.fee,
            "phase": tournament.phase,
            "round": tournament.round,
            "pot": 0 if tournament.has_ended else tournament.pot,
            "entrants": len(tournament.entrants),
            "standings": Raw(lines),
            "winners": winners(),
        }

    ctx.effects.append(Publish(list(players), "Tournament.State", build))
