"""Who may take a seat."""

from attrs import evolve

from moo.model.context import Context
from moo.model.records import Player
from moo.model.table import Table
from moo.rules import Refused

MOST_INVITED = 50  # With the host.
MOST_REMOVED = 50  # Past this, the earliest is forgotten.


def seats_left(ctx: Context, table: Table) -> bool:
    most = ctx.engine(table.game).most_seats
    return most is None or len(table.chairs) < most


def require_free_seat(ctx: Context, table: Table) -> None:
    if not seats_left(ctx, table):
        raise Refused("Every seat is taken. Type play to begin.")


def why_closed(ctx: Context, table: Table, player: int) -> str:
    """Why this player could not join, whatever their credits; nothing if they could."""
    if table.phase == "playing":
        return "That game has begun."
    if player in table.removed:
        return f"You were removed from that game, and only {table.host.name} can invite you back."
    if table.private and player not in table.invited:
        return f"That game is private, for those whom {table.host.name} invites."
    if not is_in_club(ctx, table, player):
        return f"That game is for {club_of(ctx, table)}."
    if not seats_left(ctx, table):
        return f"All {len(table.chairs)} seats are taken."
    return ""


def is_in_club(ctx: Context, table: Table, player: int) -> bool:
    """True of everyone, unless it is a club's table."""
    return table.club in (None, ctx.world.players[player].club)


def is_welcome(ctx: Context, table: Table, player: int) -> bool:
    return (not table.private or player in table.invited) and is_in_club(ctx, table, player)


def club_of(ctx: Context, table: Table) -> str:
    club = ctx.world.clubs.get(table.club or 0)
    return f"members of {club.name if club else 'a club that has closed'}"


def admit(ctx: Context, table: Table, inviter: int, guest: Player) -> None:
    """Let in someone who is being invited. Where that takes a decision, it is the host's."""
    if not is_in_club(ctx, table, guest.id):
        raise Refused(f"This game is for {club_of(ctx, table)}, and {guest.name} is not one.")
    if not table.private and guest.id not in table.removed:
        return
    if inviter != table.host.player:
        why = "This game is private" if table.private else f"{guest.name} was removed"
        raise Refused(f"{why}, so the invitation must come from the host. Ask {table.host.name}.")
    invited = table.invited
    if table.private and guest.id not in invited:
        if len(invited) >= MOST_INVITED:
            raise Refused(
                f"A private game can list only {MOST_INVITED} people. Type play to begin."
            )
        invited = (*invited, guest.id)
    removed = tuple(other for other in table.removed if other != guest.id)
    ctx.world.tables.put(evolve(table, invited=invited, removed=removed))


def closed_to(table: Table, player: int) -> Table:
    """The table, closed to this player until the host invites them."""
    invited = tuple(other for other in table.invited if other != player)
    return evolve(table, invited=invited, removed=(*table.removed, player)[-MOST_REMOVED:])
