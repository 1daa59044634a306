"""The tournaments that are open, under way or lately won, for whoever asks."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import islice

from moo.model.context import Context
from moo.tables.tournaments.wording import is_welcome
from moo.text.english import counted
from moo.tournaments.records import Tournament

MOST_LOOKED_AT = 100  # Of each phase.


def live_tournaments(ctx: Context, player: int) -> Iterator[Tournament]:
    """The open come first, and of those, their club's, and last, other clubs'."""
    tournaments = ctx.world.tournaments
    joining, playing = (
        tournaments.all_of(islice(tournaments.in_phase.ids(phase), MOST_LOOKED_AT))
        for phase in ("joining", "playing")
    )
    yield from sorted(joining, key=lambda each: (not is_welcome(ctx, each, player), not each.club))
    yield from playing


def lately_won(ctx: Context, player: int, most: int) -> list[Tournament]:
    """Newest first, with the player's own and their club's before any others."""
    tournaments, club = ctx.world.tournaments, ctx.world.players[player].club
    own = {each.id for each in tournaments.entered_by[player]}

    def interest(each: Tournament) -> tuple[bool, float]:
        return each.id in own or (club is not None and each.club == club), each.since

    return nlargest(most, (each for each in tournaments.in_phase["over"] if each.winners), interest)


def progress(tournament: Tournament) -> str:
    """`open with 3 players`, or `in round 2 with 4 players`."""
    if tournament.phase == "joining":
        return f"open with {counted(len(tournament.entrants), 'player')}"
    return f"in round {tournament.round} with {counted(len(tournament.still_in), 'player')}"
