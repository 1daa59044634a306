"""The shortest ways from a player to other rooms."""

from collections import deque
from collections.abc import Callable, Iterator

from attrs import frozen

from moo.commands.core.command import Call
from moo.model.records import Player, Room

MOST_ROOMS_SEARCHED = 2000
MOST_STEPS_TOLD = 10


@frozen(eq=False)
class Route:
    room: Room  # Where it ends.
    last_step: str = ""
    before: "Route | None" = None

    @property
    def steps(self) -> list[str]:
        """What to type, a line each."""
        steps, route = [], self
        while route.before is not None:
            steps.append(route.last_step)
            route = route.before
        return steps[::-1]


def routes_from(call: Call, player: Player) -> Iterator[Route]:
    """Nearest first. A room that no exits lead to from here may be reached by way of home."""
    world = call.world
    here = Route(world.rooms[player.room])
    seen: set[int] = set()
    home = Route(world.home_of(player), "home", here)
    for start in (here, home, Route(world.tavern, "home tavern", here)):
        if start.room.id in seen or len(seen) >= MOST_ROOMS_SEARCHED:
            continue
        seen.add(start.room.id)
        queue = deque([start])
        while queue:
            yield (route := queue.popleft())
            for exit_ in world.exits_from[route.room.id]:
                if exit_.to not in seen and len(seen) < MOST_ROOMS_SEARCHED:
                    seen.add(exit_.to)
                    is_a_verb = exit_.name.lower().partition(" ")[0] in call.services.commands
                    step = f"go {exit_.name}" if is_a_verb else exit_.name
                    queue.append(Route(world.rooms[exit_.to], step, route))


def route_to(call: Call, player: Player, wanted: Callable[[Room], object]) -> Route | None:
    return next((route for route in routes_from(call, player) if wanted(route.room)), None)


def directions(steps: list[str]) -> str:
    """`upstairs, then dome`, to follow the word `type`."""
    told = ", then ".join(steps[:MOST_STEPS_TOLD])
    return told if len(steps) <= MOST_STEPS_TOLD else f"{told}, and ask the way again from there"
