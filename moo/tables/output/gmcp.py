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
    states = TableStates(table, ctx.title_of(table.game), ctx.world.balance(table.id), adjourned)
    if len(table.chairs) > MOST_SEATS_UNPACED:
        ctx.effects.append(PacedPublish(players, "Table.State", states.build, states.milestone))
    else:
        ctx.effects.append(Publish(players, "Table.State", states.build))


def publish_parting(ctx: Context, board: int, player: int) -> None:
    """The table goes on, but this player will be sent no more of it."""
    ctx.publish(player, "Table.Left", {"board": board})
