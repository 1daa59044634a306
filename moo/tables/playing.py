"""A running game: each step is told, saved and timed."""

from attrs import evolve

from moo.domain.things import set_watching
from moo.gamekit.turns import replaced
from moo.model.context import Context
from moo.model.table import Occupant, Table
from moo.rules import Seat
from moo.rules.match import Match
from moo.tables import clocks
from moo.tables.ending import finish
from moo.tables.gmcp import publish_parting, publish_state
from moo.tables.narration import audience, give_turn, narrate, play_sound, tell_table

MOST_MISSED_TURNS = 3


def match_at(table: Table) -> Match:
    assert table.match is not None, "only a running table has a match"
    return table.match


def make_move(ctx: Context, table: Table, seat: Seat, line: str, missed_turns: int = 0) -> None:
    match = match_at(table).play(seat, line, ctx.chance)
    if table.chairs[seat].missed_turns != missed_turns:
        table = _with_occupant(table, seat, evolve(table.chairs[seat], missed_turns=missed_turns))
    advance(ctx, table, match, seat)


def miss_turn(ctx: Context, table: Table, seat: Seat) -> None:
    occupant = table.chairs[seat]
    missed = occupant.missed_turns + 1
    if missed >= MOST_MISSED_TURNS:
        why = f"after running out of time {MOST_MISSED_TURNS} times in a row"
        theirs = f"You lose your seat {why}."
        give_up_seat(ctx, table, seat, theirs, f"{occupant.name} leaves the game {why}.")
        return
    last_chance = " Once more and you lose your seat." if missed == MOST_MISSED_TURNS - 1 else ""
    theirs = f"Your time is up.{last_chance}"
    tell_table(ctx, table, occupant.player, theirs, f"{occupant.name}'s time is up.")
    match = match_at(table)
    make_move(ctx, table, seat, match.game.default_move(match.view(seat)), missed)


def give_up_seat(ctx: Context, table: Table, seat: Seat, theirs: str, others: str) -> None:
    occupant = table.chairs[seat]
    ctx.notify(occupant.player, theirs)
    ctx.tell_all(audience(ctx, table), others, but=(occupant.player,), kind="game")
    ctx.world.absences.remove(occupant.player)
    match = match_at(table).leave(seat, ctx.chance)
    advance(ctx, _with_occupant(table, seat, evolve(occupant, still_in=False)), match, mover=None)
    publish_state(ctx, evolve(ctx.world.tables[table.id], match=match), [occupant.player])
    if ctx.world.bolted_table(table.id):
        publish_parting(ctx, table.id, occupant.player)


def advance(ctx: Context, table: Table, match: Match, mover: Seat | None) -> None:
    prompted = match.prompted(mover)
    narrate(ctx, table, match, mover)
    if match.over or all(table.chairs[seat].is_computer for seat in match.still_in):
        finish(ctx, evolve(table, match=match), match.winner)
        return
    step = table.step + 1
    table = evolve(
        table,
        chairs=_after_knock_outs(ctx, table, match),
        step=step,
        turn=table.turn if match.same_turn else step,
        offers_to_stop=(),
        saved=match.save(),
        match=match,
    )
    ctx.world.tables.put(table)
    publish_state(ctx, table, audience(ctx, table))
    for seat in prompted:
        give_turn(ctx, table, match, seat)
    if match.same_turn:
        clocks.check_attendance(ctx, table)
    else:
        clocks.new_turn(ctx, table)


def _after_knock_outs(ctx: Context, table: Table, match: Match) -> tuple[Occupant, ...]:
    chairs = table.chairs
    still_in = set(match.still_in)
    for seat, occupant in enumerate(table.chairs):
        if occupant.still_in and seat not in still_in:
            chairs = replaced(chairs, seat, evolve(occupant, still_in=False))
            if not occupant.is_computer:
                _become_watcher(ctx, table, occupant.player)
    return chairs


def _become_watcher(ctx: Context, table: Table, player: int) -> None:
    set_watching(ctx, player, table.id)
    ctx.world.absences.remove(player)
    play_sound(ctx, player, "loss")
    if player in ctx.world.online:
        ctx.tell(player, "You are watching now. Type unwatch to stop.")
    else:
        ctx.notify(player, f"You were knocked out of {ctx.games[table.game].title}.")


def _with_occupant(table: Table, seat: Seat, occupant: Occupant) -> Table:
    return evolve(table, chairs=replaced(table.chairs, seat, occupant))
