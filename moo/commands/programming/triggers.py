"""`on_enter`, `on_leave` and `on_say`. None of them can stop the command that sets it off."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice

from moo.commands.core.command import Call
from moo.commands.programming.using import Walk, use_verb
from moo.domain.objects.messages import source_of
from moo.domain.ownership import belongs_where_it_is
from moo.model.objects import Programmable
from moo.model.records import Room
from moo.programs.use import Use
from moo.text.english import capitalised
from moo.text.refusal import Refused
from moo.text.typed import ARTICLES, folded

MOST_AT_ONCE = 5  # Of the objects that one move or one line sets off.
MOST_WORDS_HEARD = 100


def on_move(call: Call, verb: str, room: Room, walk: Walk) -> None:
    """Only what belongs in the room, or anyone could leave a greeter in the tavern."""
    things = call.world.things.programmed_in[room.id]
    if things or room.traits.programs:
        _set_off(
            call,
            verb,
            (room, *(each for each in things if belongs_where_it_is(call.world, each))),
            (),
            walk,
        )


def on_say(call: Call, speech: str, walk: Walk) -> None:
    room, programmed = call.room, call.world.things.programmed_in
    may_hear = programmed.ids(room.id) or programmed.ids(call.player_id) or room.traits.programs
    if may_hear and (listeners := listening(call, speech)):
        _set_off(call, "on_say", listeners, _words(speech).split()[:MOST_WORDS_HEARD], walk)


def listening(call: Call, speech: str) -> list[Programmable]:
    """The first few that it names."""
    lowered, words, found = speech.lower(), "", list[Programmable]()
    for each in call.ctx.world.things.programmed_near(call.room, call.player_id):
        for name in _spoken(each.name, () if isinstance(each, Room) else each.aliases):
            if name[:3] not in lowered:
                continue  # As for most talk, which is then never split into words.
            words = words or f" {_words(speech)} "
            if f" {name} " in words and _may_hear(call, each):
                found.append(each)
                break
        if len(found) == MOST_AT_ONCE:
            break
    return found


def _words(speech: str) -> str:
    return folded(speech.replace("?", " "))


@lru_cache(maxsize=4096)
def _spoken(name: str, aliases: tuple[str, ...]) -> tuple[str, ...]:
    """`old parrot` answers to `parrot`."""
    names = (folded(name).rpartition(" ")[2], *map(folded, aliases))
    return tuple(each for each in names if each and each not in ARTICLES)


def _may_hear(call: Call, this: Programmable) -> bool:
    """Away from its place, it hears only what all who are behind it can. It may be a gift."""
    world, program = call.world, call.world.things.program_of(this, "on_say")
    if program is None or belongs_where_it_is(world, this):
        return program is not None
    writers = (id for id in Use(this, program, None).writers if id in world.players)
    return all(id in world.online_in.ids(call.player.room) for id in writers)


def _set_off(
    call: Call, verb: str, objects: Iterable[Programmable], args: Sequence[str], walk: Walk
) -> None:
    ctx, room = call.ctx, call.player.room
    found = ((each, ctx.world.things.program_of(each, verb)) for each in objects)
    for this, program in islice(((t, p) for t, p in found if p and p.source), MOST_AT_ONCE):
        if ctx.programs.job_is_spent or call.player.room != room:
            return
        may_move = verb != "on_leave" and belongs_where_it_is(ctx.world, this)
        use = Use(this, program, call.player, args, verb == "on_say", may_move)
        if call.player_id in use.deaf(ctx.world):
            continue
        mark = ctx.mark()
        try:
            use_verb(call, use, walk)
        except Refused:
            ctx.undo(mark)
        if not ctx.can_save and ctx.world.needs_commit(mark[0]):
            ctx.undo(mark)  # Talk goes on while the disk fails.
        if verb == "on_say" and this.owner and not call.has_heard_since(mark[1]):
            listener = source_of(ctx.world, this, to_others=True)
            call.tell(f"{capitalised(listener)} is listening.")  # Never in secret.
