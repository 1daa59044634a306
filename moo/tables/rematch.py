"""Opening a table's last game again."""

from moo.model.context import Context
from moo.model.records import Player
from moo.model.table import Table
from moo.rules import Refused
from moo.tables.computers import add_computers
from moo.tables.lobby import open_table
from moo.tables.narration import announce_table
from moo.tables.terms import Terms


def open_rematch(ctx: Context, earlier: Table, host: Player) -> None:
    levels = [occupant.level for occupant in earlier.chairs if occupant.level]
    board = ctx.world.things[earlier.id]
    table = open_table(ctx, board, host, Terms.of(earlier), alone=not levels)
    if levels:
        try:
            add_computers(ctx, table, levels)
        except Refused as refusal:
            ctx.tell(host.id, str(refusal))  # The table stays open, for people.
    if not levels or len(earlier.people) > 1:
        announce_table(ctx, table, host)
