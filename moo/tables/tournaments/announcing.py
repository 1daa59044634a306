"""Who hears that a tournament has opened."""

from functools import partial

from moo.domain.speech import ChannelCharge, channel_listeners, channel_wait
from moo.model.context import Context
from moo.tables.output.news import KEPT_FOR_CHAT, SECONDS_BETWEEN_ANNOUNCEMENTS
from moo.tables.tournaments.fees import note_fee_told
from moo.tournaments.records import Tournament


def is_welcome(ctx: Context, tournament: Tournament, player: int) -> bool:
    return tournament.club in (None, ctx.world.players[player].club)


def announce(ctx: Context, tournament: Tournament, news: str) -> None:
    """To the room, and to other rooms as often as its host's tables would be."""
    world, host = ctx.world, tournament.host
    last = ctx.chat.announced_at.get(host)
    too_soon = last is not None and ctx.elapsed - last < SECONDS_BETWEEN_ANNOUNCEMENTS
    elsewhere = []
    if not (too_soon or channel_wait(ctx, KEPT_FOR_CHAT)):
        elsewhere = [
            id
            for id in channel_listeners(world, host, "announcements")
            if world.online[id].room != tournament.room and not world.table_of.get(id)
        ]
        ctx.after_commit(ChannelCharge(ctx, len(elsewhere)))
        ctx.after_commit(partial(ctx.chat.announced_at.update, {host: ctx.elapsed}))
    listeners = (*ctx.bystanders(tournament.room), *elsewhere)
    welcome = [id for id in listeners if is_welcome(ctx, tournament, id)]
    note_fee_told(ctx, tournament, ctx.tell_all(welcome, news, but=(host,)))
