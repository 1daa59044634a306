"""Mailboxes: what is in one, and what may be put in."""

from attrs import evolve

from moo.domain.speech import require_not_gagged, require_short
from moo.model.context import Context
from moo.model.gate import deaf_to
from moo.model.mail import Message, MessageDeleted, MessageRead
from moo.model.rates import MESSAGES
from moo.model.records import Player
from moo.text.refusal import Refused

MOST_MESSAGES = 50
MOST_UNREAD_FROM_ONE = 10  # So that one sender cannot shut the others out.


def mailbox(ctx: Context, player: int) -> list[Message]:
    """Oldest first, with what this batch has done to it so far."""
    messages = {message.number: message for message in ctx.archive.mail.messages(player)}
    for change in ctx.world.writes:
        match change:
            case Message(recipient, number) if recipient == player:
                messages[number] = change
            case MessageRead(recipient, number) if recipient == player:
                messages[number] = evolve(messages[number], is_read=True)
            case MessageDeleted(recipient, number) if recipient == player:
                del messages[number]
    return list(messages.values())


def addressed(ctx: Context, sender: Player, recipient: Player, text: str) -> Message:
    """The message, not yet sent. Refuses one that could not be delivered."""
    require_not_gagged(ctx, sender, recipient, "mail")
    require_short(text)
    box, name = mailbox(ctx, recipient.id), recipient.name
    if len(box) >= MOST_MESSAGES:
        raise Refused(
            f"{name}'s mailbox is full, with {MOST_MESSAGES} messages, so nothing is sent."
            f" Try again when {name} has deleted some."
        )
    if sum(each.sender == sender.id and not each.is_read for each in box) >= MOST_UNREAD_FROM_ONE:
        raise Refused(
            f"{name}'s mailbox is full for you, with {MOST_UNREAD_FROM_ONE} of yours unread,"
            f" so nothing is sent. Try again when {name} has read them."
        )
    return Message(recipient.id, box[-1].number + 1 if box else 1, sender.id, ctx.now, text)


def send_mail(ctx: Context, sender: Player, recipient: Player, text: str) -> None:
    message = addressed(ctx, sender, recipient, text)
    ctx.gate.require(MESSAGES)
    ctx.world.writes.append(message)
    ctx.tell(sender.id, f"You send mail to {recipient.name}.")
    if recipient.id in ctx.world.online:
        news = f"You have mail from {sender.name}. Type mail {message.number}."
        ctx.tell(recipient.id, news, "chat")


def mark_read(ctx: Context, message: Message) -> None:
    """While the disk fails, mail can be read, and stays unread."""
    if ctx.can_save and not message.is_read:
        ctx.world.writes.append(MessageRead(message.recipient, message.number))


def delete_message(ctx: Context, message: Message) -> None:
    ctx.world.writes.append(MessageDeleted(message.recipient, message.number))


def delete_gagged_mail(ctx: Context, sender: int) -> None:
    """For a sender who is being deleted: the gags that hide it go with them."""
    for recipient in deaf_to(ctx.world, sender):
        for message in mailbox(ctx, recipient):
            if message.sender == sender and not message.is_read:
                delete_message(ctx, message)
