"""The lobby's tables: those to join, and those to watch."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, islice

from moo.commands.buttons.common import join_button, whose_game
from moo.commands.core.buttons import Button, Item, Section
from moo.commands.core.command import Call
from moo.commands.world.directions import rooms_in_reach
from moo.model.table import Phase, Table
from moo.tables.opening.lobby import why_not_join
from moo.tables.opening.terms import stakes_at, summary
from moo.text.english import capitalised, counted, sentence

MOST_TO_JOIN = 12
MOST_TO_WATCH = 6
MOST_LOOKED_AT = 100  # Of the things here, and of the tables elsewhere.
MOST_EXITS_TRIED = 300


def table_sections(call: Call) -> tuple[Section, Section]:
    """A table that is private, full or too dear is one to watch."""
    world, ctx, player = call.world, call.ctx, call.player
    in_reach = cache(lambda: rooms_in_reach(call, MOST_EXITS_TRIED))
    here = [
        table
        for id in islice(world.things_in.ids(player.room), MOST_LOOKED_AT)
        if (table := world.bolted_table(id))
    ]
    here_ids = {table.id for table in here}

    def here_first(phase: Phase) -> Iterator[Table]:
        yield from (table for table in here if table.phase == phase)
        for id in islice(world.tables_in_phase.ids(phase), MOST_LOOKED_AT):
            if id not in here_ids and world.things[id].place in in_reach():
                yield world.tables[id]

    to_join, closed = list[Table](), list[Table]()
    for table in here_first("joining"):
        (closed if why_not_join(ctx, table, player) else to_join).append(table)
        if len(to_join) == MOST_TO_JOIN:
            break
    to_watch = list(islice(chain(here_first("playing"), closed), MOST_TO_WATCH))
    waiting_shown = len(to_join) + sum(table.phase == "joining" for table in to_watch)
    running_shown = len(to_join) + len(to_watch) - waiting_shown
    return (
        Section(
            "tables",
            "Tables to join",
            _more(call, "joining", waiting_shown, "waiting for players") if to_join else (),
            items=tuple(_item(call, table, join_button(call, table)) for table in to_join),
        ),
        Section(
            "watch",
            "Tables to watch",
            _more(call, "playing", running_shown, "under way") if to_watch else (),
            items=tuple(_item(call, table, _watch_button(call, table)) for table in to_watch),
        ),
    )


def _more(call: Call, phase: Phase, shown: int, state: str) -> tuple[str, ...]:
    more = len(call.world.tables_in_phase.ids(phase)) - shown
    return (f"And {counted(more, 'more table')} {state}.",) if more else ()


def _item(call: Call, table: Table, button: Button) -> Item:
    ctx, room = call.ctx, call.world.rooms[call.world.things[table.id].place]
    where = "here" if room.id == call.player.room else f"in {room.name}"
    players = counted(sum(occupant.still_in for occupant in table.chairs), "player")
    verb = "plays" if table.tournament else "hosts"
    detail = sentence(f"{table.host.name} {verb}, with {players}, {where}")
    if table.phase == "playing":
        title, why = f"{ctx.title_of(table.game)} {stakes_at(table)}", ""
    else:
        title, why = summary(ctx, table), why_not_join(ctx, table, call.player)
    return Item(
        f"{table.id}.{table.opened}", capitalised(title), f"{detail} {why}".strip(), (button,)
    )


def _watch_button(call: Call, table: Table) -> Button:
    # A host who is out may have a seat elsewhere by now.
    name = call.world.players[table.seated[0]].name if table.seated else table.host.name
    return Button("Watch", f"watch {name}'s seat", spoken=f"Watch {whose_game(call, table)}")
