"""One use of a verb: whose it is, who is there, and what it has the right to do."""

from collections.abc import Sequence

from attrs import frozen

from moo.domain.objects.messages import deaf_to_any, writers_of
from moo.domain.ownership import builder_of
from moo.model.objects import Programmable
from moo.model.records import Player, Room
from moo.model.traits import Program
from moo.model.world import World


@frozen
class Use:
    this: Programmable
    program: Program
    player: Player | None
    args: Sequence[str] = ()
    is_typed: bool = False  # If not, nobody asked for it.
    may_move_player: bool = False
    timers_before: int = 0  # That led to it, one after another.
    earlier_hands: tuple[int | None, ...] = ()  # Of the programs that asked for those.

    @property
    def keeper(self) -> int | None:
        """Whose time and talk it spends. A gift goes on counting against its maker."""
        return builder_of(self.this) or self.this.owner

    @property
    def hands(self) -> tuple[int | None, ...]:
        """Everyone who has had a say in what it does."""
        # Anyone can make a child of a player's thing, set its state, and give it to them.
        hands = (self.this.owner, self.program.author, self.keeper, *self.earlier_hands)
        return tuple(dict.fromkeys(hands))

    @property
    def has_owners_rights(self) -> bool:
        """Not if another has had a hand in it: neither side could then trust the other."""
        return self.hands == (self.this.owner,)

    @property
    def writers(self) -> list[int | None]:
        return [self.program.author, *writers_of(self.this)]

    def deaf(self, world: World) -> set[int]:
        return deaf_to_any(world, self.writers)


def room_of(world: World, this: Programmable) -> Room:
    """Whether it lies there, is carried, or is in a container."""
    if isinstance(this, Room):
        return this
    if carrier := world.players.get(this.place):
        return world.rooms[carrier.room]
    return room_of(world, world.rooms.get(this.place) or world.things[this.place])
