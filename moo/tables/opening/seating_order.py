"""Who will sit where when the game begins, and so who plays with whom."""

from attrs import evolve

from moo.model.context import Context
from moo.model.reserved_names import COMPUTER_NAMES
from moo.model.table import Occupant, Table

SEATS_IN_PAIRS = 4


def in_order(ctx: Context, table: Table) -> Table:
    """A rematch is seated as the last game was, but one place on. Its host stays its host."""
    if not table.order:
        return table
    if ctx.engine(table.game).in_pairs:
        chairs = list(filter(None, _four_seats(table)))
    else:
        place = {name: place for place, name in enumerate(table.order)}
        chairs = sorted(table.chairs, key=lambda each: place.get(each.name, len(table.order)))
    return evolve(table, chairs=tuple(chairs), hosted_by=table.host.player)


def _four_seats(table: Table) -> list[Occupant | None]:
    """Those whom the order names keep their seats, so a newcomer splits no pair."""
    named = {each.name: each for each in table.chairs}
    order = (*table.order, *[""] * SEATS_IN_PAIRS)[:SEATS_IN_PAIRS]
    newcomers = (each for each in table.chairs if each.name not in order)
    return [named.get(name) or next(newcomers, None) for name in order]


def pairs_at(table: Table) -> list[tuple[Occupant, Occupant]]:
    """For a game in pairs: those that have both their players."""
    seats = _four_seats(table) if table.phase == "joining" else table.chairs
    return [(one, other) for one, other in zip(seats, seats[2:], strict=False) if one and other]


def with_partners(table: Table, one: Occupant, other: Occupant) -> Table:
    """The second changes places with whoever is opposite the first."""
    order = [each.name if each else "" for each in _four_seats(table)]
    here, opposite = order.index(other.name), (order.index(one.name) + 2) % SEATS_IN_PAIRS
    order[here], order[opposite] = order[opposite], order[here]
    return evolve(table, order=tuple(order))


def free_computer_names(ctx: Context, table: Table) -> list[str]:
    """A rematch in pairs names its computers as they last sat, so each partner keeps its level."""
    as_they_sat = (*table.order[-1:], *table.order[:-1]) if ctx.engine(table.game).in_pairs else ()
    names = dict.fromkeys((*as_they_sat, *COMPUTER_NAMES))
    return [name for name in names if name in COMPUTER_NAMES and name not in table.names]
