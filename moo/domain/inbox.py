"""What waits for a player: mail, news, requests and invitations."""

from attrs import frozen

from moo.domain.mail import MOST_MESSAGES, mailbox
from moo.domain.speech import gagged_by
from moo.model.clubs import Club
from moo.model.context import Context
from moo.model.mail import Message
from moo.model.news import NewsItem
from moo.model.records import Player


@frozen
class Inbox:
    mail: list[Message]  # Unread, and from nobody who is gagged.
    mailbox_is_full: bool
    news: list[NewsItem]
    askers: list[Player]
    clubs: list[Club]


def inbox_of(ctx: Context, player: Player) -> Inbox:
    world, box = ctx.world, mailbox(ctx, player.id)
    gagged = gagged_by(world, player.id) if box else set()
    return Inbox(
        [each for each in box if not each.is_read and each.sender not in gagged],
        len(box) >= MOST_MESSAGES,
        world.news.after(player.news_read),
        world.players.all_of(world.friendships.asking(player.id)),
        world.clubs.inviting[player.id],
    )
