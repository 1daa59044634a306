"""The shortest ways to other rooms, and `way`, which tells them."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice

from attrs import define

from moo.commands.core.command import Call, command
from moo.domain.objects.locks import admits, may_pass, open_home
from moo.domain.speech import require_online
from moo.model.records import Exit, Player, Room
from moo.model.world import World
from moo.text.english import sentence
from moo.text.names import name_words, searchable, with_beginnings, with_words
from moo.text.refusal import Refused
from moo.text.typed import folded, plain

MOST_ROOMS_SEARCHED = 2000
MOST_STEPS_TOLD = 10


@define(eq=False)  # A search makes thousands, and frozen ones are slower to make.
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
        is_open = start is here or admits(world, start.room, player)
        if start.room.id in seen or len(seen) >= MOST_ROOMS_SEARCHED or not is_open:
            continue
        seen.add(start.room.id)
        queue = deque([start])
        while queue:
            yield (route := queue.popleft())
            for exit_ in world.exits_from[route.room.id]:
                is_new = exit_.to not in seen and len(seen) < MOST_ROOMS_SEARCHED
                if is_new and may_pass(world, exit_, player):
                    seen.add(exit_.to)
                    is_a_verb = exit_.name.lower().partition(" ")[0] in call.services.commands
                    step = f"go {exit_.name}" if is_a_verb else exit_.name
                    queue.append(Route(world.rooms[exit_.to], step, route))


def route_to(call: Call, player: Player, wanted: Callable[[Room], object]) -> Route | None:
    return next((route for route in routes_from(call, player) if wanted(route.room)), None)


def rooms_in_reach(call: Call, most: int = MOST_ROOMS_SEARCHED) -> set[int]:
    """Where the player could walk, from here, home or the tavern. It tries only `most` exits."""
    world, player = call.world, call.player
    starts = (player.room, open_home(world, player).id, world.tavern.id)
    return _reached_from(world, starts, most, player)


def is_in_open_room(call: Call) -> bool:
    """One that anyone could walk to."""
    tavern = call.world.tavern.id
    return call.player.room in _reached_from(call.world, (tavern,), MOST_ROOMS_SEARCHED, None)


def _reached_from(
    world: World, starts: tuple[int, ...], most: int, player: Player | None
) -> set[int]:
    seen, queue = set(starts), deque(dict.fromkeys(starts))

    def exits() -> Iterator[Exit]:
        while queue:
            yield from (world.exits[id] for id in world.exits_from.ids(queue.popleft()))

    for exit_ in islice(exits(), most):
        if exit_.to not in seen and may_pass(world, exit_, player):
            seen.add(exit_.to)
            queue.append(exit_.to)
    return seen


def directions(steps: list[str]) -> str:
    """`upstairs, then dome`, to follow the word `type`."""
    told = ", then ".join(steps[:MOST_STEPS_TOLD])
    return told if len(steps) <= MOST_STEPS_TOLD else f"{told}, and ask the way again from there"


@command("way to ROOM", "way to NAME", summary="Hear the shortest way to a room or a player.")
def way(call: Call) -> None:
    phrase = f"{call.phrase} ".removeprefix("to ").strip()
    if not folded(phrase):
        raise call.usage_error("The way to where?")
    person = call.world.player_named.get(phrase)
    route = _route_by_name(call, phrase, whole_words=person is not None)
    if route is not None:
        here, goal = f"You are already in {route.room.name}", route.room.name
    elif person is not None:
        route = _route_to_person(call, person)
        here, goal = f"{person.name} is here", f"{person.name} in {route.room.name}"
    else:
        raise Refused("I know no way to a room or player of that name. Try way to tavern.")
    steps = route.steps
    call.tell(sentence(f"To reach {goal}, type {directions(steps)}" if steps else here))


def _route_by_name(call: Call, phrase: str, *, whole_words: bool) -> Route | None:
    """A whole name beats words of a name, which beat their beginnings. Then the nearest wins."""
    typed, named = name_words(phrase), []
    whole_name = f" {' '.join(typed)} "
    for route in routes_from(call, call.player):
        name = _searchable(route.room.name)
        if name == whole_name:
            return route
        named.append((name, route))
    fits = with_words(typed, named) or ([] if whole_words else with_beginnings(typed, named))
    return fits[0] if fits else None


@lru_cache(maxsize=2 * MOST_ROOMS_SEARCHED)
def _searchable(name: str) -> str:
    return searchable(plain(name))


def _route_to_person(call: Call, person: Player) -> Route:
    require_online(call.world, person)
    route = route_to(call, call.player, lambda room: room.id == person.room)
    if route is None:
        raise Refused(f"I know no way from here to {person.name}. Try page {person.name}.")
    return route
