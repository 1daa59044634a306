"""`mail`: messages that wait for their reader."""

import re
from functools import partial

from moo.commands.core.command import Call, command
from moo.commands.core.matching import players_named
from moo.commands.social.addressing import first_word
from moo.domain.mail import (
    MOST_MESSAGES,
    delete_message,
    mailbox,
    mark_read,
    send_mail,
)
from moo.domain.speech import gagged_by
from moo.model.mail import Message
from moo.text.english import ago, counted
from moo.text.numbers import looks_numeric, whole_number
from moo.text.quoting import quoted
from moo.text.refusal import Refused
from moo.text.typed import unquoted, words_of

MOST_LISTED = 10
MOST_RECIPIENTS = 5
OPENING_LENGTH = 40

_OPENING = re.compile(rf".{{1,{OPENING_LENGTH}}}(?= |$)|.{{{OPENING_LENGTH}}}")
_NEXT_NAME = re.compile(r"(?:,|. and) ([\w-]+)", re.IGNORECASE)
_HOW_TO_SEND = "To send some, type mail NAME TEXT."
_USAGE = "Type mail NAME TEXT to write, mail for your list, or reply WORDS after reading one."


@command(
    "mail NAME TEXT",
    "mail NAME,NAME TEXT",
    "mail",
    "mail all",
    "mail NUMBER",
    "mail delete NUMBER",
    "mail delete read",
    "mail delete gagged",
    summary="Leave someone a message, or read your own.",
    aliases=("@mail",),
    gives_way=True,
)
def mail(call: Call) -> None:
    match words_of(call.text):
        case [] | ["list"]:
            _list(call, MOST_LISTED)
        case ["all"]:
            _list(call, MOST_MESSAGES)
        case ["delete", *which]:
            _delete(call, which)
        case [number] | ["read", number] if looks_numeric(number.removeprefix("#")):
            _read(call, number)
        case _:
            _send(call)


def _send(call: Call) -> None:
    name, rest = first_word(call.text)
    if name.lower() == "to" and not call.world.player_named.get("to"):
        name, rest = first_word(rest.lstrip())
    recipients = players_named(call, name, MOST_RECIPIENTS, _USAGE)
    if not (text := unquoted(rest)):
        names = ",".join(each.name for each in recipients)
        raise Refused(f"Put your message on the same line: mail {names} TEXT.")
    for recipient in recipients:
        send_mail(call.ctx, call.player, recipient, text)
    # `mail Bo, Cy is late` may be about Cy, so Cy must not get it.
    following = _NEXT_NAME.match(f"{name[-1]} {rest.lstrip()}")
    other = call.world.player_named.get(following[1].lower()) if following else None
    if other and other not in (*recipients, call.player):
        call.tell(
            f"{other.name} gets no copy. For several, put commas and no spaces between names."
        )


def _list(call: Call, most: int) -> None:
    box = mailbox(call.ctx, call.player_id)
    if not box:
        call.tell(f"You have no mail. {_HOW_TO_SEND}")
        return
    wanted, unwanted = _sorted_by_gag(call, box)
    if wanted:
        _list_messages(call, wanted, most)
    if unwanted:
        count = counted(len(unwanted), "message")
        call.tell(f"You have {count} from those you have gagged. Type mail delete gagged.")
    if len(box) >= MOST_MESSAGES:
        call.tell("Your mailbox is full. Type mail delete NUMBER, or mail delete read.")


def _sorted_by_gag(call: Call, box: list[Message]) -> tuple[list[Message], list[Message]]:
    """Those from anyone else, and those from the gagged."""
    gagged = gagged_by(call.world, call.player_id)
    return (
        [message for message in box if message.sender not in gagged],
        [message for message in box if message.sender in gagged],
    )


def _list_messages(call: Call, box: list[Message], most: int) -> None:
    """What is unread comes first, in the order that it came, and then the newest of the rest."""
    unread = [message for message in box if not message.is_read]
    in_order = [*unread, *(message for message in reversed(box) if message.is_read)]
    call.tell(f"You have {counted(len(box), 'message')}, {len(unread) or 'none'} unread.")
    for message in in_order[:most]:
        heading = f"{message.number}, {'' if message.is_read else 'unread, '}{_from(call, message)}"
        call.tell(f"{heading}: {_opening(message.text)}")
    if unread:
        _aim_reply(call, None)
    advice = f"Type mail {in_order[0].number} to read {'one' if box[1:] else 'it'}"
    more = len(box) - most
    call.tell(f"{advice}, or mail all for {more} more." if more > 0 else f"{advice}.")


def _opening(text: str) -> str:
    found = _OPENING.match(text)
    return quoted(f"{found[0]}..." if found and found[0] != text else text)


def _from(call: Call, message: Message) -> str:
    return f"from {call.world.players.name_of(message.sender)}, {ago(call.ctx.now - message.at)}"


def _numbered(box: list[Message], typed: str) -> Message:
    number = whole_number(typed.removeprefix("#"))
    for message in box:
        if message.number == number:
            return message
    if not box:
        raise Refused(f"You have no mail. {_HOW_TO_SEND}")
    raise Refused("You have no message with that number. Type mail to hear their numbers.")


def _read(call: Call, number: str) -> None:
    box = mailbox(call.ctx, call.player_id)
    message = _numbered(box, number)
    mark_read(call.ctx, message)
    call.tell(f"Mail {_from(call, message)}: {quoted(message.text)}")
    _aim_reply(call, message.sender)
    wanted, _ = _sorted_by_gag(call, box)
    if unread := [each for each in wanted if not each.is_read and each is not message]:
        call.tell(f"Type mail {unread[0].number} for the next.")


def _aim_reply(call: Call, sender: int | None) -> None:
    """Or an answer to mail would go to whoever last paged the reader. If in doubt, at nobody."""
    paged_by, reader = call.ctx.chat.paged_by, call.player_id
    if sender and sender != reader and sender in call.world.players:
        call.ctx.after_commit(partial(paged_by.update, {reader: sender}))
    else:
        call.ctx.after_commit(partial(paged_by.pop, reader, None))


def _delete(call: Call, which: list[str]) -> None:
    box = mailbox(call.ctx, call.player_id)
    numbers = [word for word in " ".join(which).replace(",", " ").split() if word != "and"]
    if which == ["read"]:
        if not (doomed := [message for message in box if message.is_read]):
            raise Refused("You have no mail that you have read. Type mail.")
    elif which == ["gagged"]:
        if not (doomed := _sorted_by_gag(call, box)[1]):
            raise Refused("You have no mail from anyone you have gagged. Type mail.")
    elif numbers and None not in {whole_number(word.removeprefix("#")) for word in set(numbers)}:
        doomed = list({_numbered(box, number) for number in set(numbers)})
    else:
        raise Refused("Delete which? Give their numbers, as in mail delete 3 4, or say read.")
    for message in doomed:
        delete_message(call.ctx, message)
    if len(doomed) > 1:
        call.tell(f"You delete {len(doomed)} messages.")
    else:
        call.tell(f"You delete message {doomed[0].number}, {_from(call, doomed[0])}.")
    # A slip of the finger must not lose what was never heard.
    wanted, _ = _sorted_by_gag(call, doomed)
    for message in sorted(wanted, key=lambda message: message.number):
        if not message.is_read:
            _aim_reply(call, None if doomed[1:] else message.sender)
            sender = call.world.players.name_of(message.sender)
            which_one = f"this, from {sender}" if doomed[1:] else "it"
            call.tell(f"You had not read {which_one}: {quoted(message.text)}")
