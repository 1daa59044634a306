"""Containers, and borrowing. Neither changes who owns a thing, and neither lasts for ever."""

from attrs import evolve

from moo.domain.objects.locks import opens
from moo.domain.ownership import stays_put
from moo.domain.things import leave_idle, put_down, send_back, tell_borrower
from moo.model.context import Context
from moo.model.objects import is_from_files
from moo.model.records import Player, Thing
from moo.model.world import World
from moo.text.nouns import bare, with_verb
from moo.text.refusal import Refused

MOST_CONTENTS = 20
MOST_BORROWED = 10
KEPT_OFFLINE_SECONDS = 60


def is_container(thing: Thing) -> bool:
    return thing.traits.kind == "container"


def require_open(box: Thing) -> None:
    if not box.traits.is_open:
        raise Refused(f"The {with_verb(box.name)} closed. Type open {bare(box.name)}.")


def put_in(ctx: Context, thing: Thing, box: Thing) -> None:
    if is_container(thing):
        raise Refused("A container can't go in a container.")
    if len(ctx.world.things_in.ids(box.id)) >= MOST_CONTENTS:
        raise Refused(f"The {with_verb(box.name)} full.")
    put_down(ctx, thing, box.id)


def can_be_lent(thing: Thing) -> bool:
    """Not what was bought, nor what holds other people's things or games."""
    is_small = thing.traits.kind in ("thing", "note")
    return is_small and (thing.maker is not None or is_from_files(thing))


def may_borrow(world: World, thing: Thing, player: Player) -> bool:
    """What its lock lets them take, or else what its owner has left in their own container."""
    if not can_be_lent(thing):
        return False
    if thing.traits.lock and thing.traits.kind == "thing":
        return opens(world, thing.traits.lock, player)
    box = world.things.get(thing.place)
    return box is not None and box.owner == thing.owner


def lend(ctx: Context, thing: Thing, borrower: int) -> None:
    carried = ctx.world.things_in[borrower]
    if sum(each.owner != borrower for each in carried) >= MOST_BORROWED:
        raise Refused(f"You can borrow {MOST_BORROWED} things at a time. Drop one first.")
    ctx.world.things.put(evolve(thing, place=borrower, lent_from=thing.lent_from or thing.place))
    leave_idle(ctx, thing.id)


def end_loan(ctx: Context, thing: Thing) -> None:
    """It goes back to where it was found, or to its owner if that place has gone."""
    world, place = ctx.world, thing.lent_from
    is_there = place is not None and (place in world.rooms or place in world.things)
    back = (place if is_there else thing.owner) or world.tavern.id
    world.things.put(evolve(thing, place=back, lent_from=None))
    if thing.owner in (None, back):
        world.alarms.remove(thing.id)
    else:
        leave_idle(ctx, thing.id)


def end_loans_soon(ctx: Context, borrower: int) -> None:
    """For one who has gone, and may be back at once. It changes nothing that is stored."""
    for thing in ctx.world.things_in[borrower]:
        if thing.lent_from is not None and (alarm := ctx.world.alarms.get(thing.id)):
            ctx.world.alarms.put(evolve(alarm, at=min(alarm.at, ctx.uptime + KEPT_OFFLINE_SECONDS)))


def on_idle(ctx: Context, thing: Thing) -> None:
    if thing.lent_from is not None:
        tell_borrower(ctx, thing.id)
        end_loan(ctx, thing)
    elif thing.owner is None:
        ctx.world.alarms.remove(thing.id)  # Scenery that a program has moved.
    elif stays_put(ctx.world, thing):
        leave_idle(ctx, thing.id)  # Its owner may not always be allowed to build there.
    else:
        send_back(ctx, thing)
