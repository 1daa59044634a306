"""News of a table, other than its moves."""

from collections.abc import Iterable
from functools import partial

from moo.domain.friends import OPENINGS, friends_online, tell_friends
from moo.domain.speech import ChannelCharge, channel_listeners, channel_wait
from moo.model.chat_state import CHANNEL_BURST
from moo.model.context import Context
from moo.model.records import Player
from moo.model.table import Table
from moo.tables.opening.terms import stakes
from moo.tables.opening.wagers import note_told
from moo.tables.output.narration import audience
from moo.tables.output.recording import record_news
from moo.text.english import sentence

SECONDS_BETWEEN_ANNOUNCEMENTS = 120  # Of one host's tables.
KEPT_FOR_CHAT = CHANNEL_BURST // 2  # Or a busy server's announcements would leave it nothing.


def tell_table(ctx: Context, table: Table, player: int, theirs: str, others: str) -> None:
    """One piece of news, in the words for the player it is about and for everyone else."""
    ctx.tell(player, theirs, "game")
    ctx.tell_all(audience(ctx, table), others, but=(player,), kind="game")
    record_news(ctx, table, others)


def warn_of_shutdown(ctx: Context, table: Table, players: Iterable[int]) -> None:
    if table.wager and ctx.shutting_down:
        ctx.tell_all(players, "The server shuts down soon. This game and its pot will be kept.")


def announce_table(ctx: Context, table: Table, host: Player) -> None:
    """Tell those in other rooms of a table that has opened and wants company."""
    if table.private or host.tutorial:
        return
    world = ctx.world
    game = f"{ctx.title_of(table.game)} {stakes(table.wager)}"
    for_whom = ", for your club," if table.club else ""
    news = sentence(f"{host.name} hosts {game}{for_whom} in {world.rooms[host.room].name}")
    call = f"{news} Type join {host.name}{f' {table.wager}' if table.wager else ''} to play."
    told = announce(ctx, host, table.club, call if table.club else news, f"Your friend {call}")
    note_told(ctx, table, told)


def announce(ctx: Context, host: Player, club: int | None, news: str, to_friends: str) -> list[int]:
    """To other rooms. Returns those who hear it."""
    friends = _elsewhere(ctx, club, host, friends_online(ctx.world, host.id))
    told = tell_friends(ctx, friends, to_friends, OPENINGS)
    return [*told, *_tell_channel(ctx, club, host, news, but=set(told))]


def _elsewhere(ctx: Context, club: int | None, host: Player, online: Iterable[int]) -> list[int]:
    """Of these, those who have not heard it in the room, and whom a club's table is for."""
    world = ctx.world
    present = world.online_in.ids(host.room)
    if club:
        online = filter(world.members.ids(club).__contains__, online)
    return [id for id in online if id not in present]


def _tell_channel(
    ctx: Context, club: int | None, host: Player, news: str, but: set[int]
) -> list[int]:
    world = ctx.world
    last = ctx.chat.announced_at.get(host.id)
    too_soon = last is not None and ctx.elapsed - last < SECONDS_BETWEEN_ANNOUNCEMENTS
    if too_soon or channel_wait(ctx, KEPT_FOR_CHAT):
        return []
    listeners = [
        id
        for id in _elsewhere(ctx, club, host, channel_listeners(world, host.id, "announcements"))
        if not ((own := world.table_of.get(id)) and own.phase == "playing")
    ]
    hearing = ctx.tell_all(listeners, news, but)
    ctx.after_commit(ChannelCharge(ctx, len(hearing)))
    ctx.after_commit(partial(ctx.chat.announced_at.update, {host.id: ctx.elapsed}))
    return hearing
