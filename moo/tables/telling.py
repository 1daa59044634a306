"""What the people at a table hear, each from their own seat."""

from collections.abc import Container, Iterable

from attrs import evolve

from moo.model.scene import Scene
from moo.model.table import Table
from moo.rules import Listener, Seat
from moo.rules.match import Match
from moo.rules.offers import complete_commands
from moo.text.english import summarised

HINTED_TURNS = 3


def audience(scene: Scene, table: Table) -> list[int]:
    return [*table.seated, *scene.world.watchers.ids(table.id)]


def tell_table(scene: Scene, table: Table, player: int, theirs: str, others: str) -> None:
    """One piece of news, in the words for the player it is about and for everyone else."""
    scene.tell(player, theirs)
    scene.tell_all(audience(scene, table), others, but=(player,))


def narrate(scene: Scene, table: Table, match: Match, prompted: Container[Seat | None]) -> None:
    seats = {chair.player: seat for seat, chair in enumerate(table.chairs)}
    for player in audience(scene, table):
        if player in scene.world.online:
            seat = seats.get(player)
            for line in match.lines(Listener(seat, match.names, on_turn=seat in prompted)):
                scene.tell(player, line)


def give_turn(scene: Scene, table: Table, match: Match, seat: Seat) -> None:
    player = scene.world.players[table.chairs[seat].player]
    if player.id not in scene.world.online:
        return
    line = match.turn_line(seat)
    played = player.turns_played.get(table.game, 0)
    if played < HINTED_TURNS:
        line = f"{line} {_hint(match, seat)}"
        if scene.can_save:
            turns_played = {**player.turns_played, table.game: played + 1}
            scene.world.players.put(evolve(player, turns_played=turns_played))
    scene.tell(player.id, line)


def _hint(match: Match, seat: Seat) -> str:
    offers = match.offers(seat)
    moves = [offer.label.lower() for offer in offers if not offer.question]
    if not moves:
        moves = complete_commands(offers)
    return f"Type {', '.join(moves[:2])}, or play for a menu."


def name_list(table: Table, seats: Iterable[Seat], player: int | None = None) -> str:
    """`Ada, you and Cy`, cut short at a big table."""
    chairs = [table.chairs[seat] for seat in seats]
    names = ["you" if chair.player == player else chair.name for chair in chairs]
    return summarised(names, len(names))
