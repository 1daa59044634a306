"""Who has been told an open table's wager, and who has been invited at which."""

from collections.abc import Iterable
from functools import partial

from moo.model.chat_state import Invitation
from moo.model.context import Context
from moo.model.table import Table

MOST_INVITATIONS = 10  # Remembered for one player.


def note_told(ctx: Context, table: Table, players: Iterable[int]) -> None:
    """Call wherever a line gives the wager."""
    if table.wager and table.phase == "joining":
        told, listeners = ctx.chat.told_wager, list(players)
        ctx.after_commit(lambda: told.setdefault(table.identity, set()).update(listeners))


def forget_wager(ctx: Context, table: Table) -> None:
    ctx.after_commit(partial(ctx.chat.told_wager.pop, table.identity, None))


def knows_wager(ctx: Context, table: Table, player: int) -> bool:
    """A guest who was invited for less may be answering that, whatever they have heard since."""
    return not table.wager or (
        player in ctx.chat.told_wager.get(table.identity, ())
        and not any(
            each.wager < table.wager and each.host in table.seated
            for each in invitations_to(ctx, player)
        )
    )


def invitations_to(ctx: Context, guest: int) -> tuple[Invitation, ...]:
    """Oldest first."""
    return ctx.chat.invitations.get(guest, ())


def note_invitation(ctx: Context, table: Table, inviter: int, guest: int) -> None:
    host = table.host.player

    def keep() -> None:
        earlier = invitations_to(ctx, guest)
        least = min([table.wager, *(each.wager for each in earlier if each.host == host)])
        others = [each for each in earlier if each.host != host]
        new = Invitation(table.identity, host, inviter, least)
        ctx.chat.invitations[guest] = (*others, new)[-MOST_INVITATIONS:]

    ctx.after_commit(keep)
    note_told(ctx, table, [guest])


def forget_invitations(ctx: Context, guest: int, hosts: Iterable[int]) -> None:
    def drop(answered: set[int]) -> None:
        kept = tuple(each for each in invitations_to(ctx, guest) if each.host not in answered)
        if ctx.chat.invitations.pop(guest, None) and kept:
            ctx.chat.invitations[guest] = kept

    ctx.after_commit(partial(drop, set(hosts)))
