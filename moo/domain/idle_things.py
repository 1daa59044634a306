"""Things that lie in rooms, and the people who watch them."""

from attrs import evolve

from moo.model.alarms import Alarm
from moo.model.context import Scene
from moo.model.records import Thing


def leave_idle(scene: Scene, thing: int) -> None:
    """Start the wait after which a thing in a room goes back to its owner."""
    scene.world.alarms.put(Alarm(thing, scene.uptime + scene.settings.tables.idle_seconds))


def hand_to_owner(scene: Scene, thing: Thing) -> None:
    assert thing.owner is not None
    world = scene.world
    world.things.put(evolve(thing, place=thing.owner))
    world.alarms.remove(thing.id)
    for watcher in world.watchers[thing.id]:
        set_watching(scene, watcher.id, None)


def send_back(scene: Scene, thing: Thing) -> None:
    assert thing.owner is not None
    hand_to_owner(scene, thing)
    scene.notify(thing.owner, f"Your {thing.name} is back in your inventory.")


def set_watching(scene: Scene, player: int, board: int | None) -> None:
    record = scene.world.players[player]
    if record.watching != board:
        scene.world.players.put(evolve(record, watching=board))
