"""The lobby's people: what waits for the player, their friends and club, and the records.

The word `list` changes nothing. It keeps an exit from taking the command: see `common`.
"""

from moo.commands.core.buttons import Button, Item, Section
from moo.commands.core.command import Call
from moo.commands.social.clubs import about_club
from moo.commands.social.who import whereabouts
from moo.domain.friends import friends_online
from moo.domain.inbox import inbox_of
from moo.model.clubs import Club
from moo.model.mail import Message
from moo.model.records import Player
from moo.text.english import counted

MOST_OF_A_KIND = 3  # Of what is waiting.
MOST_FRIENDS = 6


def people_sections(call: Call) -> tuple[Section, ...]:
    return _friends(call), _club(call), _records(call)


def inbox_section(call: Call) -> Section:
    inbox = inbox_of(call.ctx, call.player)
    items = [
        *(_message(call, message) for message in inbox.mail[:MOST_OF_A_KIND]),
        *(_request(asker) for asker in inbox.askers[:MOST_OF_A_KIND]),
        *(_invitation(call, club) for club in inbox.clubs[:MOST_OF_A_KIND]),
    ]
    total = len(inbox.mail) + len(inbox.askers) + len(inbox.clubs)
    text = [f"Here are the first {len(items)} of {total:,}."] if total > len(items) else []
    if inbox.news:
        read = Button("Read", "news list", primary=True, spoken="Read the news")
        items.append(Item("news", "News", f"{counted(len(inbox.news), 'unread item')}.", (read,)))
    if inbox.mailbox_is_full:
        clear = (Button("Delete read mail", "mail delete read"), Button("List mail", "mail all"))
        items.append(Item("full", "Your mailbox is full", "Nobody can send you more.", clear))
    return Section("inbox", "Waiting for you", tuple(text), items=tuple(items))


def _message(call: Call, message: Message) -> Item:
    name = call.world.players.name_of(message.sender)
    spoken = f"Read mail {message.number}, from {name}"
    read = Button("Read", f"mail {message.number}", primary=True, spoken=spoken)
    detail = f"Message {message.number}, unread."
    return Item(f"mail.{message.number}", f"Mail from {name}", detail, (read,))


def _request(asker: Player) -> Item:
    name, whose = asker.name, f"{asker.name}'s friend request"
    buttons = (
        Button("Accept", f"friend {name}", primary=True, spoken=f"Accept {whose}"),
        Button("Decline", f"unfriend {name}", spoken=f"Decline {whose}"),
    )
    return Item(f"friend.{asker.id}", "Friend request", f"{name} asks to be friends.", buttons)


def _invitation(call: Call, club: Club) -> Item:
    inviter = call.world.players[club.inviter_of(call.player_id) or club.owner]
    which = f"the club {club.name}"
    detail = f"{inviter.name} invites you to {which}."
    buttons = [Button("Decline", f"club decline {club.name}", spoken=f"Decline {which}")]
    if call.player.club is None:
        join = Button("Join", f"club join {club.name}", primary=True, spoken=f"Join {which}")
        buttons.insert(0, join)
    else:
        detail += " You would have to leave your own."
    return Item(f"club.{club.id}", "Club invitation", detail, tuple(buttons))


def _friends(call: Call) -> Section:
    world = call.world
    on = friends_online(world, call.player_id)
    text = f"{counted(len(on), 'friend')} connected." if on else "No friend is connected."
    buttons = [
        Button("Who is on", "who"),
        Button("Friends", "friends list"),
        Button("Mail", "mail list"),
        Button("News", "news list"),
        Button("Write mail", "mail", to_finish="a name and your words"),
        Button("Add a friend", "friend", to_finish="their name"),
    ]
    if call.player.club is None:
        buttons.append(Button("Start a club", "club create", to_finish="its name"))
    items = tuple(_friend(call, friend) for friend in world.players.all_of(on[:MOST_FRIENDS]))
    return Section("friends", "Friends and mail", (text,), tuple(buttons), items=items)


def _friend(call: Call, friend: Player) -> Item:
    go = Button("Go there", f"@join {friend.name}", spoken=f"Go there, to {friend.name}")
    page = Button(
        "Page", f"page {friend.name}", spoken=f"Page {friend.name}", to_finish="your words"
    )
    buttons = (page,) if friend.room == call.player.room else (go, page)
    return Item(str(friend.id), friend.name, whereabouts(call, friend), buttons)


def _club(call: Call) -> Section:
    world, club = call.world, call.world.clubs.get(call.player.club or 0)
    if club is None:
        return Section("club", "Your club")
    on = sum(id in world.online for id in club.members)
    text = (
        f"{about_club(world, club, call.player_id)} {on} {'is' if on == 1 else 'are'} connected.",
    )
    buttons = (
        Button("Members", "club list"),
        Button("Club leaders", "leaders club"),
        Button("Talk to the club", "club say", to_finish="your words"),
        Button("Invite to the club", "club invite", to_finish="a name"),
    )
    return Section("club", "Your club", text, buttons)


def _records(call: Call) -> Section:
    buttons = [
        Button("Your games", "history me"),
        Button("Your statistics", "stats"),
        Button("Leaders", "leaders"),
    ]
    if call.player_id in call.world.last_games:
        buttons.insert(1, Button("Replay your last game", "replay last"))
    return Section("records", "Records", buttons=tuple(buttons))
