"""What people hear of a table, each from their own seat."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from functools import partial

from moo.model.context import Context, Sound
from moo.model.table import Table
from moo.rules import Event, Listener, Seat
from moo.rules.match import Match
from moo.tables.output.beginner_hints import turn_hint
from moo.tables.output.recording import latest_lines, record_step
from moo.text.english import summarised


def audience(ctx: Context, table: Table) -> list[int]:
    return [*table.seated, *ctx.world.watchers.ids(table.id)]


def play_sound(ctx: Context, player: int, cue: str) -> None:
    if cue and player in ctx.world.online and ctx.world.players[player].sounds:
        ctx.play(Sound(player, f"{cue}.wav", ctx.world.players[player].msp))


def narrate(
    ctx: Context, table: Table, match: Match, mover: Seat | None, prompted: Container[Seat | None]
) -> None:
    """Someone who is away is told too, so that `last` can catch them up."""
    record_step(ctx, table, match)
    seats = table.viewpoints()
    listeners: dict[int, Listener] = {}
    for player in ctx.world.players.all_of(audience(ctx, table)):
        seat = seats.get(player.id)
        if player.sounds:
            heard = (event.sound for event in match.events if event.only in (None, seat))
            play_sound(ctx, player.id, next(filter(None, heard), ""))
        listener = Listener(seat, match.names, verbosity=player.verbosity)
        if seat in prompted:
            _tell_before_turn(ctx, match, player.id, listener)
        else:
            listeners[player.id] = listener
    for event in match.events:
        if event.only is None:
            _tell_event(ctx, event, listeners)
        elif (alone := table.chairs[event.only].player) in listeners and alone in seats:
            _tell_event(ctx, event, {alone: listeners[alone]})
    next_up = match.prompted(mover)
    if len(next_up) == 1 and mover not in (None, *next_up):
        for id, listener in listeners.items():
            if listener.verbosity == "full" and listener.seat != next_up[0]:
                ctx.tell(id, f"It's {listener.whose(next_up[0])} turn.")


def _tell_event(ctx: Context, event: Event, listeners: Mapping[int, Listener]) -> None:
    """Most hear the same words, which are then one effect."""
    hearers = defaultdict(list)
    for player, listener in listeners.items():
        hearers[event.tell(listener)].append(player)
    for line, players in hearers.items():
        if line:
            ctx.tell_all(players, line.rstrip(), kind="game")


def _tell_before_turn(ctx: Context, match: Match, player: int, listener: Listener) -> None:
    # `last` leaves turn lines out, so it needs the events with nothing left to them.
    ctx.after_commit(partial(ctx.scrollback.keep, player, "game", *match.lines(listener)))
    on_turn = Listener(listener.seat, match.names, verbosity=listener.verbosity, on_turn=True)
    for line in match.lines(on_turn):
        ctx.tell(player, line)


def give_turn(ctx: Context, table: Table, match: Match, seat: Seat, *, recap: bool = False) -> None:
    """A recap leaves out nothing for having just been heard."""
    if table.chairs[seat].player in ctx.world.online:
        player = ctx.world.players[table.chairs[seat].player]
        play_sound(ctx, player.id, "turn")
        line = match.turn_line(seat, "full" if recap else player.verbosity)
        ctx.tell(player.id, f"{line} {turn_hint(ctx, player, match, seat)}")


def restore_scrollback(ctx: Context, table: Table) -> None:
    """After a restart, `last` has the moves as a watcher heard them."""
    lines = latest_lines(ctx, table)
    for player in audience(ctx, table):
        ctx.scrollback.keep(player, "game", *lines)


def name_list(table: Table, seats: Iterable[Seat], player: int | None = None) -> str:
    """`Ada, you and Cy`, cut short at a big table."""
    chairs = table.chairs
    names = [
        "you"
        if chairs[seat].player == player and not table.is_replaced(seat)
        else chairs[seat].name
        for seat in seats
    ]
    return summarised(names, len(names))
