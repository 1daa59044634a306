"""What a login tells of other people: a line for what is waiting, and one for who is on."""

from moo.commands.core.command import Call
from moo.domain.friends import friends_online
from moo.domain.inbox import Inbox, inbox_of
from moo.text.english import counted, listed, summarised


def people_lines(call: Call) -> list[str]:
    world = call.world
    lines = [_waiting(inbox_of(call.ctx, call.player))]
    if friends := friends_online(world, call.player_id):
        names = summarised((world.players[id].name for id in friends), len(friends))
        lines.append(f"Friends connected: {names}.")
    return [line for line in lines if line]


def _waiting(inbox: Inbox) -> str:
    mail = counted(len(inbox.mail), "unread message") if inbox.mail else ""
    if inbox.mailbox_is_full:
        mail = f"{mail} in a full mailbox" if mail else "a full mailbox"
    waiting = {
        "mail": mail,
        "news": "unread news" if inbox.news else "",
        "friends": _requests(inbox) if inbox.askers else "",
        "club": counted(len(inbox.clubs), "club invitation") if inbox.clubs else "",
    }
    by_command = {word: what for word, what in waiting.items() if what}
    if not by_command:
        return ""
    return f"You have {listed(by_command.values())}. Type {listed(by_command, 'or')}."


def _requests(inbox: Inbox) -> str:
    if len(inbox.askers) == 1:
        return f"a friend request from {inbox.askers[0].name}"
    return counted(len(inbox.askers), "friend request")
