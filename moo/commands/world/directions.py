"""`way`: directions to a room or a player."""

from moo.commands.core.command import Call, command
from moo.commands.world.pathfinding import Route, directions, route_to, routes_from
from moo.domain.speech import require_online
from moo.model.records import Player
from moo.text.english import sentence
from moo.text.refusal import Refused
from moo.text.typed import folded, plain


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
    typed = folded(phrase).split()
    by_words = by_beginnings = None
    for route in routes_from(call, call.player):
        words = folded(plain(route.room.name)).split()
        if words == typed:
            return route
        if all(word in words for word in typed):
            by_words = by_words or route
        elif all(any(word.startswith(start) for word in words) for start in typed):
            by_beginnings = by_beginnings or route
    return by_words if whole_words else by_words or by_beginnings


def _route_to_person(call: Call, person: Player) -> Route:
    require_online(call.world, person)
    route = route_to(call, call.player, lambda room: room.id == person.room)
    if route is None:
        raise Refused(f"I know no way from here to {person.name}. Try page {person.name}.")
    return route
