"""The tournaments that are open or under way, for whoever asks."""

from collections.abc import Iterator
from itertools import islice

from moo.model.context import Context
from moo.tables.tournaments.entries import is_welcome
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


def progress(tournament: Tournament) -> str:
    """`open with 3 players`, or `in round 2 with 4 players`."""
    if tournament.phase == "joining":
        return f"open with {counted(len(tournament.entrants), 'player')}"
    return f"in round {tournament.round} with {counted(len(tournament.still_in), 'player')}"
