"""Telling clients and scripts of a table."""

from collections.abc import Callable, Sequence

from attrs import define

from moo.model.context import Context, Publish
from moo.model.table import Table
from moo.tables.output.table_state import TableStates

# A state grows with the seats, and so does the number who are sent it.
MOST_SEATS_UNPACED = 12


@define
class PacedPublish(Publish):
    """A state that may be held back for a moment, and then dropped for a later one."""

    # It must go at once to a player for whom this differs from that of the last one sent.
    milestone: Callable[[int], object]


def publish_state(
    ctx: Context, table: Table, players: Sequence[int], *, adjourned: bool = False
) -> None:
    title, pot = ctx.title_of(table.game), ctx.world.balance(table.id)
    states: TableStates | None = None

    def made() -> TableStates:
        """Not until somebody turns out to take GMCP."""
        nonlocal states
        states = states or TableStates(table, title, pot, adjourned)
        return states

    def build(player: int) -> object:
        return made().build(player)

    if len(table.chairs) <= MOST_SEATS_UNPACED:
        ctx.effects.append(Publish(players, "Table.State", build))
    else:
        paced = PacedPublish(players, "Table.State", build, lambda id: made().milestone(id))
        ctx.effects.append(paced)


def publish_parting(ctx: Context, board: int, player: int) -> None:
    """The table goes on, but this player will be sent no more of it."""
    ctx.publish(player, "Table.Left", {"board": board})
