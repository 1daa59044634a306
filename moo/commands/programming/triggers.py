"""`on_enter`, `on_leave` and `on_say`. None of them can stop the command that sets it off."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice

from moo.commands.core.command import Call
from moo.commands.programming.using import Walk, use_verb
from moo.domain.ownership import stays_put
from moo.model.objects import Programmable
from moo.model.program_time import Busy
from moo.model.records import Room, Thing
from moo.programs.use import Use
from moo.text.refusal import Refused
from moo.text.typed import ARTICLES, folded

MOST_AT_ONCE = 5  # Of the objects that one move or one line sets off.
MOST_WORDS_HEARD = 100


def on_move(call: Call, verb: str, room: Room, walk: Walk) -> None:
    """Only what belongs in the room, or anyone could leave a greeter in the tavern."""
    things = call.world.things.programmed_in[room.id]
    if things or room.traits.programs:
        _set_off(call, verb, (room, *(each for each in things if _belongs(call, each))), (), walk)


def on_say(call: Call, speech: str, walk: Walk) -> None:
    room, programmed = call.room, call.world.things.programmed_in
    may_hear = programmed.ids(room.id) or programmed.ids(call.player_id) or room.traits.programs
    if may_hear and (listeners := listening(call, speech)):
        _set_off(call, "on_say", listeners, _words(speech).split()[:MOST_WORDS_HEARD], walk)


def listening(call: Call, speech: str) -> list[Programmable]:
    """Those that it names. In another's room, a thing hears only while its owner could."""
    world, room, lowered = call.world, call.room, speech.lower()
    near = world.things.programmed_near(room, call.player_id)
    likely = [each for each in near if any(name[:3] in lowered for name in _names(each))]
    words = f" {_words(speech)} " if likely else ""
    return [
        each
        for each in likely
        if any(f" {name} " in words for name in _names(each))
        and world.things.program_of(each, "on_say")
        and (_belongs(call, each) or each.owner in world.online_in.ids(room.id))
    ]


def _words(speech: str) -> str:
    return folded(speech.replace("?", " "))


def _names(this: Programmable) -> tuple[str, ...]:
    return _spoken(this.name, () if isinstance(this, Room) else this.aliases)


@lru_cache(maxsize=4096)
def _spoken(name: str, aliases: tuple[str, ...]) -> tuple[str, ...]:
    """`old parrot` answers to `parrot`."""
    names = (folded(name).rpartition(" ")[2], *map(folded, aliases))
    return tuple(each for each in names if each and each not in ARTICLES)


def _belongs(call: Call, this: Programmable) -> bool:
    if isinstance(this, Thing):
        return (this.is_scenery and this.lent_from is None) or stays_put(call.world, this)
    return True


def _set_off(
    call: Call, verb: str, objects: Iterable[Programmable], args: Sequence[str], walk: Walk
) -> None:
    ctx, room = call.ctx, call.player.room
    found = ((each, ctx.world.things.program_of(each, verb)) for each in objects)
    for this, program in islice(((t, p) for t, p in found if p and p.source), MOST_AT_ONCE):
        if ctx.programs.job_is_spent or call.player.room != room:
            return
        may_move = verb != "on_leave" and _belongs(call, this)
        use = Use(this, program, call.player, args, verb == "on_say", may_move)
        if call.player_id in use.deaf(ctx.world):
            continue
        mark = ctx.mark()
        try:
            use_verb(call, use, walk)
        except Busy:
            raise
        except Refused:
            ctx.undo(mark)
        if not ctx.can_save and ctx.world.needs_commit(mark[0]):
            ctx.undo(mark)  # Talk goes on while the disk fails.
