"""The ways a game ends. Each empties the pot."""

from collections.abc import Mapping
from typing import Literal

from attrs import evolve

from moo.domain.idle_things import leave_idle, send_back, set_watching
from moo.model.context import Scene
from moo.model.ledger import HOUSE
from moo.model.table import Chair, SetAside, Table
from moo.rules import Seat
from moo.tables.beginner_hints import finish_tutorial
from moo.tables.computer_stakes import count_winnings
from moo.tables.gmcp import publish_state
from moo.tables.narration import audience, play_sound
from moo.tables.results import count_result, log_game
from moo.text.english import counted


def pay_winner(scene: Scene, table: Table, winner: Seat | None) -> None:
    """The table still seats everyone who was in before the last step."""
    pot = scene.world.balance(table.id)
    title = scene.title_of(table.game)
    for player in table.seated:
        play_sound(scene, player, "win" if table.seat_of(player) == winner else "loss")
    count_result(scene, table, winner)
    if winner is None:
        scene.transfer(table.id, HOUSE, pot, f"Unclaimed pot at {title}")
        pot_news = " The pot goes to the house." if pot else ""
        _end(
            scene, table, "over", f"The game of {title} ends, as no person is left in it.{pot_news}"
        )
        return
    chair = table.chairs[winner]
    scene.transfer(table.id, chair.player, pot, f"Won at {title}")
    count_winnings(scene, table, chair.player, pot)
    prize = f"{counted(pot, 'credit')} at {title}" if pot else f"at {title}"
    news = f"{chair.name} wins {prize}."
    _end(scene, table, "over", news, {chair.player: f"You win {prize}!"}, winner)


def share_pot(scene: Scene, table: Table, why: str, forfeiting: int | None = None) -> None:
    """Stop a running game. `why` completes the sentence `The game of pig stops ...`."""
    title = scene.title_of(table.game)
    news = f"The game of {title} stops {why}."
    sharing = [chair for chair in table.chairs if chair.still_in and chair.player != forfeiting]
    personal = {}
    if pot := scene.world.balance(table.id):
        each, odd = divmod(pot, len(sharing))
        for place, chair in enumerate(sharing):
            share = each + (place < odd)
            scene.transfer(table.id, chair.player, share, f"Share of the pot at {title}")
            count_winnings(scene, table, chair.player, share)
            personal[chair.player] = f"{news} Your share is {counted(share, 'credit')}."
        if forfeiting is not None:
            personal[forfeiting] = f"{news} You get no share."
    _end(scene, table, "stopped", news, personal)


def refund(scene: Scene, table: Table, why: str) -> None:
    """Give every wager back. `why` completes the sentence `The game of pig is off ...`."""
    title = scene.title_of(table.game)
    news = f"The game of {title} is off {why}."
    personal = {}
    for chair in table.chairs:
        scene.transfer(table.id, chair.player, table.wager, f"Refund at {title}")
        if table.wager:
            personal[chair.player] = f"{news} You get {counted(table.wager, 'credit')} back."
    _end(scene, table, "stopped", news, personal)


def set_aside(scene: Scene, table: Table) -> None:
    world = scene.world
    world.set_aside.put(SetAside(world.new_id(), table.game, table.saved, scene.now))
    refund(scene, evolve(table, match=None), "because of a fault in the server")


def _end(
    scene: Scene,
    table: Table,
    phase: Literal["over", "stopped"],
    news: str,
    personal: Mapping[int, str] = {},
    winner: Seat | None = None,
) -> None:
    world = scene.world
    board = world.things[table.id]
    if table.phase == "playing":
        log_game(scene, table, phase, news)
    hearing = audience(scene, table)
    scene.tell_room(board.place, news, but={*hearing, *personal})
    for player in dict.fromkeys((*hearing, *personal)):
        scene.tell(player, personal.get(player, news), "game")
    for player in table.seated:
        world.absences.remove(player)
    for watcher in world.watchers[table.id]:
        if table.seat_of(watcher.id) is not None:
            set_watching(scene, watcher.id, None)
        elif watcher.id not in world.online:
            scene.notify(watcher.id, news)

    chairs = table.chairs
    if phase == "over":
        chairs = tuple(evolve(chair, still_in=seat == winner) for seat, chair in enumerate(chairs))
    ended = evolve(table, phase=phase, chairs=chairs, step=table.step + 1, saved="")
    publish_state(scene, ended, hearing)
    world.tables.put(evolve(ended, match=None))
    world.clocks.remove(table.id)
    for chair in table.people:
        _keep_recap(scene, chair, personal.get(chair.player, news))
    if table.owner_wants_board:
        send_back(scene, board)
    else:
        leave_idle(scene, table.id)
    for chair in table.people if table.phase == "playing" else ():
        finish_tutorial(scene, world.players[chair.player])


def _keep_recap(scene: Scene, chair: Chair, recap: str) -> None:
    """Even someone who seems to be online may be at the end of a dead connection."""
    player = scene.world.players[chair.player]
    has_played_since = not chair.still_in and (player.recap or scene.world.table_of.get(player.id))
    if not has_played_since:
        scene.world.players.put(evolve(player, recap=recap))
