"""Saying who plays with whom."""

from moo.model.context import Context
from moo.model.table import Occupant, Table
from moo.tables.opening.seating_order import SEATS_IN_PAIRS, pairs_at
from moo.tables.output.narration import name_list
from moo.text.english import capitalised


def pair_named(pair: tuple[Occupant, Occupant], player: int | None) -> str:
    """`you and Cy`."""
    one, other = sorted(pair, key=lambda each: not _is(each, player))
    return f"{'you' if _is(one, player) else one.name} and {other.name}"


def _is(occupant: Occupant, player: int | None) -> bool:
    return occupant.player == player and not occupant.left


def _pairs_named(ctx: Context, table: Table, player: int | None) -> list[str]:
    """The listener's own comes first."""
    pairs = pairs_at(table) if ctx.engine(table.game).in_pairs else []
    pairs.sort(key=lambda pair: not any(_is(each, player) for each in pair))
    return [pair_named(pair, player) for pair in pairs]


def who_plays_whom(ctx: Context, table: Table, player: int | None = None) -> str:
    """`You and Cy play Bo and Di.` Nothing, if there is no pair."""
    match _pairs_named(ctx, table, player):
        case [first, second]:
            return f"{_opening(first)} play {second}."
        case [only]:
            return f"{_opening(only)} are partners."
    return ""


def tell_guests_the_pairs(ctx: Context, table: Table, but: int | None = None) -> None:
    """Once the table is full, and while a guest who dislikes them can still leave."""
    if ctx.engine(table.game).in_pairs and len(table.chairs) == SEATS_IN_PAIRS:
        for guest in table.seated:
            if guest not in (table.host.player, but):
                ctx.tell(guest, who_plays_whom(ctx, table, guest))


def _opening(pair: str) -> str:
    """A name keeps its own spelling."""
    return capitalised(pair) if pair.startswith("you and ") else pair


def line_up(ctx: Context, table: Table, player: int | None = None) -> str:
    """Of a full table: `Ada, you and Cy`, or `you and Cy against Bo and Di`."""
    everyone = name_list(table, range(len(table.chairs)), player)
    return " against ".join(_pairs_named(ctx, table, player)) or everyone


def winner_takes(ctx: Context, table: Table) -> str:
    """To go before the prize."""
    return "The winning pair share" if ctx.engine(table.game).in_pairs else "The winner takes"
