"""A running game: each step is told, saved and timed."""

from attrs import evolve

from moo.domain.idle_things import set_watching
from moo.model.context import Scene
from moo.model.table import Chair, Table
from moo.rules import Seat
from moo.rules.match import Match
from moo.rules.turns import replaced
from moo.tables import clocks
from moo.tables.ending import pay_winner
from moo.tables.gmcp import publish_parting, publish_state
from moo.tables.narration import audience, give_turn, narrate, play_sound, tell_table

MOST_MISSED_TURNS = 3


def match_at(table: Table) -> Match:
    assert table.match is not None, "only a running table has a match"
    return table.match


def make_move(scene: Scene, table: Table, seat: Seat, line: str, missed_turns: int = 0) -> None:
    match = match_at(table).play(seat, line, scene.chance)
    if table.chairs[seat].missed_turns != missed_turns:
        table = _with_chair(table, seat, evolve(table.chairs[seat], missed_turns=missed_turns))
    advance(scene, table, match, seat)


def miss_turn(scene: Scene, table: Table, seat: Seat) -> None:
    chair = table.chairs[seat]
    missed = chair.missed_turns + 1
    if missed >= MOST_MISSED_TURNS:
        why = f"after running out of time {MOST_MISSED_TURNS} times in a row"
        theirs = f"You lose your seat {why}."
        give_up_seat(scene, table, seat, theirs, f"{chair.name} leaves the game {why}.")
        return
    last_chance = " Once more and you lose your seat." if missed == MOST_MISSED_TURNS - 1 else ""
    theirs = f"Your time is up.{last_chance}"
    tell_table(scene, table, chair.player, theirs, f"{chair.name}'s time is up.")
    match = match_at(table)
    make_move(scene, table, seat, match.game.default_move(match.view(seat)), missed)


def give_up_seat(scene: Scene, table: Table, seat: Seat, theirs: str, others: str) -> None:
    chair = table.chairs[seat]
    scene.notify(chair.player, theirs)
    scene.tell_all(audience(scene, table), others, but=(chair.player,), kind="game")
    scene.world.absences.remove(chair.player)
    match = match_at(table).leave(seat, scene.chance)
    advance(scene, _with_chair(table, seat, evolve(chair, still_in=False)), match, mover=None)
    publish_state(scene, evolve(scene.world.tables[table.id], match=match), [chair.player])
    if scene.world.bolted_table(table.id):
        publish_parting(scene, table.id, chair.player)


def advance(scene: Scene, table: Table, match: Match, mover: Seat | None) -> None:
    prompted = match.prompted(mover)
    narrate(scene, table, match, mover)
    if match.over or all(table.chairs[seat].is_computer for seat in match.still_in):
        pay_winner(scene, evolve(table, match=match), match.winner)
        return
    step = table.step + 1
    table = evolve(
        table,
        chairs=_after_knock_outs(scene, table, match),
        step=step,
        turn=table.turn if match.same_turn else step,
        offers_to_stop=(),
        saved=match.save(),
        match=match,
    )
    scene.world.tables.put(table)
    publish_state(scene, table, audience(scene, table))
    for seat in prompted:
        give_turn(scene, table, match, seat)
    if match.same_turn:
        clocks.check_attendance(scene, table)
    else:
        clocks.new_turn(scene, table)


def _after_knock_outs(scene: Scene, table: Table, match: Match) -> tuple[Chair, ...]:
    chairs = table.chairs
    still_in = set(match.still_in)
    for seat, chair in enumerate(table.chairs):
        if chair.still_in and seat not in still_in:
            chairs = replaced(chairs, seat, evolve(chair, still_in=False))
            if not chair.is_computer:
                _become_watcher(scene, table, chair.player)
    return chairs


def _become_watcher(scene: Scene, table: Table, player: int) -> None:
    set_watching(scene, player, table.id)
    scene.world.absences.remove(player)
    play_sound(scene, player, "loss")
    if player in scene.world.online:
        scene.tell(player, "You are watching now. Type unwatch to stop.")
    else:
        scene.notify(player, f"You were knocked out of {scene.games[table.game].title}.")


def _with_chair(table: Table, seat: Seat, chair: Chair) -> Table:
    return evolve(table, chairs=replaced(table.chairs, seat, chair))
