"""Finding what has traits, and what a thing inherits."""

from collections.abc import Iterator
from typing import TypeAlias

from moo.model.records import Exit, Room, Thing
from moo.model.repository import Journal, MultiIndex, Repository
from moo.model.traits import Program, Timer

Buildable: TypeAlias = Room | Exit | Thing
Programmable: TypeAlias = Room | Thing


def is_from_files(built: Buildable) -> bool:
    """Such a thing is scenery. Goods have a key too, but they have an owner."""
    return built.owner is None and bool(built.key)


class Things(Repository[Thing]):
    def __init__(self, journal: Journal) -> None:
        super().__init__(journal, Thing, "thing")
        self.children = MultiIndex(self, lambda thing: thing.traits.parent)
        self.programmed_in = MultiIndex(
            self,
            lambda thing: thing.place if thing.traits.programs or thing.traits.parent else None,
        )
        self.lent_from = MultiIndex(self, lambda thing: thing.lent_from)
        self.published = MultiIndex(self, lambda thing: thing.traits.is_published or None)
        self.scenery = MultiIndex(self, lambda thing: is_from_files(thing) or None)

    def programmed_near(self, room: Room, player: int) -> list[Programmable]:
        """What may have a verb for this player: in the room, carried, and the room itself."""
        ids = self.programmed_in.ids
        near = list[Programmable](self.all_of(sorted(ids(room.id)) + sorted(ids(player))))
        return [*near, room] if room.traits.programs else near

    def lineage(self, built: Buildable) -> Iterator[Buildable]:
        """Itself, and then its ancestors."""
        yield built
        while built.traits.parent is not None:
            yield (built := self[built.traits.parent])

    def program_of(self, built: Programmable, verb: str) -> Program | None:
        traits = built.traits
        while (program := traits.program_by_verb.get(verb)) is None and traits.parent is not None:
            traits = self._records[traits.parent].traits
        return program

    def programs_of(self, built: Buildable) -> list[Program]:
        nearest_last = reversed(list(self.lineage(built)))
        return list({p.verb: p for each in nearest_last for p in each.traits.programs}.values())


class Timers(Repository[Timer]):
    def __init__(self, journal: Journal) -> None:
        super().__init__(journal, Timer, "timer")
        self.on = MultiIndex(self, lambda timer: timer.object)
