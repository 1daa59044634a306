"""What people hear of a table, each from their own seat."""

from collections.abc import Container, Iterable
from functools import partial

from moo.model.context import Context, Sound
from moo.model.table import Table
from moo.rules import Listener, Seat
from moo.rules.match import Match
from moo.tables.output.beginner_hints import turn_hint
from moo.text.english import summarised


def audience(ctx: Context, table: Table) -> list[int]:
    return [*table.seated, *ctx.world.watchers.ids(table.id)]


def play_sound(ctx: Context, player: int, cue: str) -> None:
    if cue and player in ctx.world.online and ctx.world.players[player].sounds:
        ctx.effects.append(Sound(player, f"{cue}.wav", ctx.world.players[player].msp))


def narrate(
    ctx: Context, table: Table, match: Match, mover: Seat | None, prompted: Container[Seat | None]
) -> None:
    """Someone who is away is told too, so that `last` can catch them up."""
    seats = {occupant.player: seat for seat, occupant in enumerate(table.chairs)}
    next_up = match.prompted(mover)
    for player in audience(ctx, table):
        record = ctx.world.players[player]
        seat, verbosity = seats.get(player), record.verbosity
        if record.sounds:
            heard = (event.sound for event in match.events if event.only in (None, seat))
            play_sound(ctx, player, next(filter(None, heard), ""))
        listener = Listener(seat, match.names, verbosity=verbosity)
        if seat in prompted:
            # `last` leaves turn lines out, so it needs the events with nothing left to them.
            ctx.after_commit(partial(ctx.scrollback.keep, player, "game", *match.lines(listener)))
            for line in match.lines(Listener(seat, match.names, verbosity=verbosity, on_turn=True)):
                ctx.tell(player, line)
            continue
        for line in match.lines(listener):
            ctx.tell(player, line, "game")
        if (
            verbosity == "full"
            and seat not in next_up
            and len(next_up) == 1
            and mover not in (None, *next_up)
        ):
            ctx.tell(player, f"It's {listener.whose(next_up[0])} turn.")


def give_turn(ctx: Context, table: Table, match: Match, seat: Seat, *, recap: bool = False) -> None:
    """A recap leaves out nothing for having just been heard."""
    if table.chairs[seat].player in ctx.world.online:
        player = ctx.world.players[table.chairs[seat].player]
        play_sound(ctx, player.id, "turn")
        line = match.turn_line(seat, "full" if recap else player.verbosity)
        ctx.tell(player.id, f"{line} {turn_hint(ctx, player, match, seat)}")


def name_list(table: Table, seats: Iterable[Seat], player: int | None = None) -> str:
    """`Ada, you and Cy`, cut short at a big table."""
    chairs = [table.chairs[seat] for seat in seats]
    names = ["you" if occupant.player == player else occupant.name for occupant in chairs]
    return summarised(names, len(names))
