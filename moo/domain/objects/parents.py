"""Parents, from which a thing has its description, messages and verbs unless it has its own."""

from attrs import evolve

from moo.domain.objects.changes import set_traits
from moo.domain.ownership import label
from moo.model.objects import Buildable, is_from_files
from moo.model.records import Thing
from moo.model.traits import MOST_SOURCE_IN_ALL, MOST_VERBS
from moo.model.world import World
from moo.text.english import capitalised
from moo.text.refusal import Refused

MOST_GENERATIONS = 8
MOST_CHILDREN = 100


def described_by(world: World, built: Buildable) -> Buildable:
    """Whichever of it and its ancestors has the description."""
    return next((each for each in world.things.lineage(built) if each.description), built)


def set_parent(world: World, thing: Thing, parent: Thing | None) -> Thing:
    if parent is not None:
        _require_fit(world, thing, parent)
    return set_traits(world, thing, parent=parent and parent.id)


def _require_fit(world: World, thing: Thing, parent: Thing) -> None:
    ancestors = [each.id for each in world.things.lineage(parent)]
    if parent.maker is None and not is_from_files(parent):
        raise Refused("Only something built, or a part of the world, can be a parent.")
    if parent.traits.kind != thing.traits.kind:
        kinds = f"${parent.traits.kind}, and this is a ${thing.traits.kind}"
        raise Refused(f"{capitalised(label(parent))} is a {kinds}. Choose one of the same kind.")
    if thing.id in ancestors:
        raise Refused("That would make it its own ancestor. Choose another parent.")
    if len(ancestors) + _generations(world, thing) > MOST_GENERATIONS:
        raise Refused(f"A family can have {MOST_GENERATIONS} generations. Choose an older parent.")
    if _is_overfull(world, thing):  # Or it could take in one parent after another, for ever.
        raise Refused("It, or a child of it, has too many programs already. Use @rmverb first.")
    if len(world.things.children.ids(parent.id)) >= MOST_CHILDREN:
        raise Refused(f"A thing can have {MOST_CHILDREN} children. Use one of them as the parent.")


def _generations(world: World, thing: Thing) -> int:
    return 1 + max((_generations(world, c) for c in world.things.children[thing.id]), default=0)


def _is_overfull(world: World, thing: Thing) -> bool:
    traits, children = thing.traits, world.things.children[thing.id]
    is_over = len(traits.programs) > MOST_VERBS or traits.source_size > MOST_SOURCE_IN_ALL
    return is_over or any(_is_overfull(world, child) for child in children)


def release_children(world: World, parent: Thing) -> None:
    """Each keeps as its own what it had from this parent, and takes the parent's parent."""
    theirs = parent.traits
    for child in world.things.children[parent.id]:
        own = child.traits
        set_traits(
            world,
            evolve(child, description=child.description or parent.description),
            parent=theirs.parent,
            messages=tuple(dict((*theirs.messages, *own.messages)).items()),
            programs=tuple({**theirs.program_by_verb, **own.program_by_verb}.values()),
        )
