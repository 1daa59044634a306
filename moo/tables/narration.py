"""What the people at a table hear, each from their own seat."""

from collections.abc import Iterable
from functools import partial

from moo.model.context import Scene
from moo.model.table import Table
from moo.rules import Listener, Seat
from moo.rules.match import Match
from moo.tables.beginner_hints import turn_hint
from moo.text.english import summarised


def audience(scene: Scene, table: Table) -> list[int]:
    return [*table.seated, *scene.world.watchers.ids(table.id)]


def tell_table(scene: Scene, table: Table, player: int, theirs: str, others: str) -> None:
    """One piece of news, in the words for the player it is about and for everyone else."""
    scene.tell(player, theirs, "game")
    scene.tell_all(audience(scene, table), others, but=(player,), kind="game")


def play_sound(scene: Scene, player: int, cue: str) -> None:
    if cue and player in scene.world.online and scene.world.players[player].sounds:
        scene.publish(player, "Client.Media.Play", lambda: {"name": f"{cue}.wav", "type": "sound"})


def narrate(scene: Scene, table: Table, match: Match, mover: Seat | None) -> None:
    """Someone who is away is told too, so that `last` can catch them up."""
    seats = {chair.player: seat for seat, chair in enumerate(table.chairs)}
    prompted = match.prompted(mover)
    for player in audience(scene, table):
        record = scene.world.players[player]
        seat, verbosity = seats.get(player), record.verbosity
        if record.sounds:
            heard = (event.sound for event in match.events if event.only in (None, seat))
            play_sound(scene, player, next(filter(None, heard), ""))
        listener = Listener(seat, match.names, verbosity=verbosity)
        if seat in prompted:
            # `last` leaves turn lines out, so it needs the events with nothing left to them.
            scene.afterwards(partial(scene.recent.keep, player, "game", *match.lines(listener)))
            for line in match.lines(Listener(seat, match.names, verbosity=verbosity, on_turn=True)):
                scene.tell(player, line)
            continue
        for line in match.lines(listener):
            scene.tell(player, line, "game")
        if verbosity == "full" and len(prompted) == 1 and mover not in (None, *prompted):
            scene.tell(player, f"It's {listener.whose(prompted[0])} turn.")


def give_turn(scene: Scene, table: Table, match: Match, seat: Seat) -> None:
    if table.chairs[seat].player in scene.world.online:
        player = scene.world.players[table.chairs[seat].player]
        play_sound(scene, player.id, "turn")
        line = match.turn_line(seat, player.verbosity)
        scene.tell(player.id, f"{line} {turn_hint(scene, player, match, seat)}")


def name_list(table: Table, seats: Iterable[Seat], player: int | None = None) -> str:
    """`Ada, you and Cy`, cut short at a big table."""
    chairs = [table.chairs[seat] for seat in seats]
    names = ["you" if chair.player == player else chair.name for chair in chairs]
    return summarised(names, len(names))
