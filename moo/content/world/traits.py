"""The locks, messages and programs in the world files: checking them, and making records."""

from collections.abc import Iterable, Iterator, Mapping
from typing import cast

from moo.content.toml import did_you_mean
from moo.content.world.schema import ExitPlan, RoomPlan, SceneryPlan, WorldPlan
from moo.domain.objects.locks import parse_key
from moo.domain.objects.messages import FOR_EXITS, FOR_THINGS
from moo.model.engines import program_for
from moo.model.traits import RULES, VERB_NAME, Kind, Lock, NoteLine, Program, Traits
from moo.programmed.rules import seats_of
from moo.sandbox.port import Fault
from moo.sandbox.source import outline
from moo.text.refusal import Refused


def room_traits(room: RoomPlan) -> Traits:
    return Traits(details=tuple(room.details.items()), programs=_programs(room.verbs))


def exit_traits(exit_: ExitPlan, scenery: Mapping[str, int]) -> Traits:
    return Traits(lock=_lock(exit_.lock, scenery), messages=tuple(exit_.messages.items()))


def scenery_traits(thing: SceneryPlan, scenery: Mapping[str, int]) -> Traits:
    return Traits(
        cast(Kind, thing.kind),
        lock=_lock(thing.lock, scenery),
        messages=tuple(thing.messages.items()),
        programs=_programs(thing.verbs),
        lines=tuple(map(NoteLine, thing.lines)),
        is_published=thing.kind == "board",
    )


def _lock(key: str, scenery: Mapping[str, int]) -> Lock:
    return parse_key(key, scenery.__getitem__) if key.strip() else ()


def _programs(verbs: Mapping[str, str]) -> tuple[Program, ...]:
    return tuple(program_for(verb, source.rstrip()) for verb, source in verbs.items())


def trait_mistakes(key: str, room: RoomPlan, plan: WorldPlan) -> Iterator[str]:
    scenery = {f"{at}.{name}": 0 for at, each in plan.rooms.items() for name in each.scenery}
    yield from _bad_programs(f"rooms.{key}", room.verbs)
    for name, exit_ in room.exits.items():
        where = f"rooms.{key}.exits.{name}"
        yield from _bad_lock(where, exit_.lock, scenery)
        yield from _bad_messages(where, exit_.messages, FOR_EXITS)
    for name, thing in room.scenery.items():
        where = f"rooms.{key}.scenery.{name}"
        yield from _bad_lock(where, thing.lock, scenery)
        yield from _bad_messages(where, thing.messages, FOR_THINGS)
        yield from _bad_programs(where, thing.verbs)
        yield from _unfit(where, thing, room)


def _unfit(where: str, thing: SceneryPlan, room: RoomPlan) -> Iterator[str]:
    box = room.scenery.get(thing.inside)
    if thing.inside and (box is None or box.kind != "container" or thing.kind == "container"):
        yield f"{where}.inside must name a container in the same room, which can hold no other"
    if thing.lines and thing.kind != "note":
        yield f'{where} has lines, so its kind must be "note"'
    if thing.kind == "board" and thing.lock.strip():
        yield f"{where} is a board, which takes no lock"
    if thing.kind == "board" and not (RULES in thing.verbs and thing.name.endswith(" board")):
        yield f"{where} is a board, so it needs the verb {RULES}, and a name that ends in board"


def _bad_lock(where: str, key: str, scenery: Mapping[str, int]) -> Iterator[str]:
    try:
        _lock(key, scenery)
    except Refused:
        yield f"{where}.lock must be everyone, or scenery such as cellar.key, with &&, || and !"
    except KeyError as error:
        name, advice = error.args[0], did_you_mean(error.args[0], list(scenery))
        yield f'{where}.lock names "{name}", which is not scenery.{advice}'


def _bad_messages(where: str, names: Iterable[str], known: Iterable[str]) -> Iterator[str]:
    for name in names:
        if name not in known:
            yield f"{where}.messages.{name} is not a message.{did_you_mean(name, list(known))}"


def _bad_programs(where: str, verbs: Mapping[str, str]) -> Iterator[str]:
    for verb, source in verbs.items():
        if not VERB_NAME.fullmatch(verb):
            yield f'in {where}.verbs, the name "{verb}" must be 2 to 20 letters and underscores'
        try:
            (seats_of if verb == RULES else outline)(source.rstrip())
        except Fault as fault:
            at = f" at its line {fault.line}" if fault.line else ""
            yield f"{where}.verbs.{verb} has a mistake{at}: {fault.cause}"
