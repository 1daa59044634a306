"""A running game: each step is told, saved and timed."""

import logging

from attrs import evolve

from moo.domain.things import set_watching
from moo.gamekit.rounds import RoundStart
from moo.model.context import Context
from moo.model.table import Table
from moo.rules import Seat
from moo.rules.match import Match
from moo.sandbox.port import Fault
from moo.tables.finishing.contenders import contenders, is_walkover, takeover_news
from moo.tables.finishing.ending import finish, quarantine, stop_for_fault
from moo.tables.output.gmcp import publish_parting, publish_state
from moo.tables.output.narration import audience, give_turn, narrate, play_sound
from moo.tables.output.news import tell_table
from moo.tables.output.recording import record_news
from moo.tables.running import clocks

log = logging.getLogger(__name__)

MOST_MISSED_TURNS = 3


def make_move(ctx: Context, table: Table, seat: Seat, line: str, missed_turns: int = 0) -> None:
    try:
        match, occupant = table.running.play(seat, line, ctx.chance), table.chairs[seat]
    except Fault as fault:
        stop_for_fault(ctx, table, fault)
        return
    moved = occupant.moved or not (missed_turns or occupant.left)
    if (occupant.missed_turns, occupant.moved) != (missed_turns, moved):
        table = table.with_occupant(seat, evolve(occupant, missed_turns=missed_turns, moved=moved))
    # Computers move too soon for anyone to answer, and have agreed anyway.
    if table.offers_to_adjourn and not occupant.plays_itself:
        table = evolve(table, offers_to_adjourn=())
    advance(ctx, table, match, seat)


def miss_turn(ctx: Context, table: Table, seat: Seat) -> None:
    """A turn of two decisions, such as a draw and then a play, counts once."""
    occupant, match = table.chairs[seat], table.running
    counts = not (occupant.missed_turns and ctx.world.clocks[table.id].already_missed)
    missed = occupant.missed_turns + counts
    if missed >= MOST_MISSED_TURNS:
        why = f"after running out of time on {MOST_MISSED_TURNS} turns in a row"
        theirs = f"You lose your seat {why}."
        give_up_seat(ctx, table, seat, theirs, f"{occupant.name} leaves the game {why}.")
        return
    last_chance = (
        " Miss another turn and you lose your seat." if missed == MOST_MISSED_TURNS - 1 else ""
    )
    theirs = f"Your time is up.{last_chance}"
    tell_table(ctx, table, occupant.player, theirs, f"{occupant.name}'s time is up.")
    make_move(ctx, table, seat, match.game.default_move(match.view(seat)), missed)
    # Only the next wait is let off, or a game that never passes the turn could wait for ever.
    if counts and (after := ctx.world.bolted_table(table.id)) and _goes_on(match, after.running):
        ctx.world.clocks.put(evolve(ctx.world.clocks[table.id], already_missed=True))


def _goes_on(before: Match, after: Match) -> bool:
    """Whether a move has left the turn with the one seat that had it."""
    is_new_round = any(isinstance(event, RoundStart) for event in after.events)
    stays = len(before.waiting_on) == 1 and after.waiting_on == before.waiting_on
    # With `same_turn` no new clock starts, so the next wait would be let off for ever.
    return stays and not (is_new_round or after.same_turn)


def give_up_seat(ctx: Context, table: Table, seat: Seat, theirs: str, others: str) -> None:
    occupant = table.chairs[seat]
    if not has_ended(table.after_leaving(seat), table.running):
        others += takeover_news(table.running)
    ctx.notify(occupant.player, theirs)
    ctx.tell_all(audience(ctx, table), others, but=(occupant.player,), kind="game")
    record_news(ctx, table, others)
    ctx.world.absences.remove(occupant.player)
    match = table.running.leave(seat, ctx.chance)
    offers = tuple(player for player in table.offers_to_adjourn if player != occupant.player)
    table = evolve(table.after_leaving(seat), offers_to_adjourn=offers)
    after = advance(ctx, table, match, mover=None)
    if after.bolted:
        publish_state(ctx, after, [occupant.player])
        publish_parting(ctx, table.id, occupant.player)


def advance(ctx: Context, table: Table, match: Match, mover: Seat | None) -> Table:
    """Returns the table as it now is, even if its game has ended."""
    if not match.is_sound:
        log.error("%s ended with an outcome that repeats or omits a seat.", table.game)
        return quarantine(ctx, table)
    if has_ended(table, match):
        narrate(ctx, table, _without_next_round(match), None, ())
        return finish(ctx, evolve(table, match=match))
    prompted = [seat for seat in match.prompted(mover) if not table.chairs[seat].plays_itself]
    narrate(ctx, table, match, mover, prompted)
    step, was_in = table.step + 1, table.seated
    table = evolve(
        with_knock_outs(table, match),
        step=step,
        turn=table.turn if match.same_turn else step,
        offers_to_stop=(),
        saved=match.save(),
        match=match,
    )
    ctx.world.tables.put(table)
    for player in was_in:
        if not ctx.world.table_of.get(player):
            _become_watcher(ctx, table, player)
    publish_state(ctx, table, audience(ctx, table))
    for seat in prompted:
        give_turn(ctx, table, match, seat)
    if match.same_turn:
        clocks.check_attendance(ctx, table)
    else:
        clocks.new_turn(ctx, table)
    return table


def has_ended(table: Table, match: Match) -> bool:
    """Computers do not play on by themselves."""
    if match.over or is_walkover(table, match):
        return True
    return all(table.chairs[seat].is_computer for seat in contenders(table, match))


def with_knock_outs(table: Table, match: Match) -> Table:
    still_in = set(match.still_in)
    for seat, occupant in enumerate(table.chairs):
        if occupant.still_in and seat not in still_in:
            table = table.with_occupant(seat, evolve(occupant, still_in=False, out_at=table.step))
    return table


def _without_next_round(match: Match) -> Match:
    starts = [at for at, event in enumerate(match.events) if isinstance(event, RoundStart)]
    return evolve(match, events=match.events[: starts[-1]]) if starts and not match.over else match


def _become_watcher(ctx: Context, table: Table, player: int) -> None:
    set_watching(ctx, player, table.id)
    ctx.world.absences.remove(player)
    play_sound(ctx, player, "loss")
    if player in ctx.world.online:
        ctx.tell(player, "You are watching now. Type unwatch to stop.")
    else:
        ctx.notify(player, f"You were knocked out of {ctx.title_of(table.game)}.")
