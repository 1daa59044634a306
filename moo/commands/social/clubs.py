"""`club`, and each thing that can be done with one."""

from attrs import evolve

from moo.commands.core.command import Call, Run, command
from moo.commands.core.matching import player_named, players_named
from moo.domain.clubs import (
    create_club,
    drop_invitation,
    invite_to_club,
    join_club,
    leave_club,
    remove_member,
)
from moo.domain.speech import require_short, require_unmuted
from moo.model.clubs import Club
from moo.model.rates import MESSAGES, lines_in
from moo.model.world import World
from moo.text.english import counted, listed
from moo.text.quoting import quoted
from moo.text.refusal import Refused
from moo.text.typed import unquoted

MOST_INVITED_AT_ONCE = 8

_NO_CLUB = "You are in no club. Type club create NAME, or ask a member of one to invite you."


@command(
    "club",
    "club create NAME",
    "club invite NAME",
    "club join NAME",
    "club decline NAME",
    "club say WORDS",
    "club remove NAME",
    "club leave",
    summary="Hear about your club, talk to it, or start one.",
    gives_way=True,
)
def club(call: Call) -> None:
    word, _, rest = call.text.partition(" ")
    action = _ACTIONS.get(word.lower().removesuffix("."))
    if action is None:
        raise Refused("After club, say create, invite, join, decline, say, remove or leave.")
    action(evolve(call, text=rest.strip()))


def _own_club(call: Call) -> Club:
    if call.player.club is None:
        raise Refused(_NO_CLUB)
    return call.world.clubs[call.player.club]


def _names(world: World, players: list[int]) -> str:
    return listed(player.name for player in world.players.all_of(players))


def about_club(world: World, club: Club, listener: int) -> str:
    owner = "You own" if club.owner == listener else f"{world.players[club.owner].name} owns"
    return f"{owner} the club {club.name}, which has {counted(len(club.members), 'member')}."


def roll_of(world: World, club: Club) -> list[str]:
    groups = {
        "Connected": [id for id in club.members if id in world.online],
        "Not connected": [id for id in club.members if id not in world.online],
        "Invited": [each.guest for each in club.invitations],
    }
    return [f"{title}: {_names(world, group)}." for title, group in groups.items() if group]


def _show(call: Call) -> None:
    world, me = call.world, call.player_id
    inviting = world.clubs.inviting[me]
    if call.player.club is not None or not inviting:
        own = _own_club(call)
        call.tell(about_club(world, own, me), *roll_of(world, own))
    for each in inviting:
        inviter = world.players[each.inviter_of(me) or each.owner]
        call.tell(f"{inviter.name} invites you to the club {each.name}.")
    if inviting:
        name = inviting[0].name if len(inviting) == 1 else "NAME"
        call.tell(f"Type club join {name}, or club decline {name}.")


def _create(call: Call) -> None:
    if not call.text:
        raise Refused("Call it what? Try club create Night Owls.")
    created = create_club(call.ctx, call.player, call.text)
    call.tell(f"You create the club {created.name}. Type club invite NAME to bring people in.")


def _invite(call: Call) -> None:
    _own_club(call)
    for guest in players_named(call, call.text, MOST_INVITED_AT_ONCE, "Type club invite NAME."):
        call.tell(f"You invite {guest.name} to your club.")
        invite_to_club(call.ctx, _own_club(call), call.player, guest)


def club_named(world: World, name: str) -> Club | None:
    """By its own name, or else by a member's."""
    member = world.player_named.get(name.lower().rstrip(",:."))
    return world.clubs.named(name) or (world.clubs.get(member.club or 0) if member else None)


def _club_meant(call: Call, verb: str) -> Club:
    """With no name, it is the one club that has invited the player."""
    inviting = call.world.clubs.inviting[call.player_id]
    if not call.text and len(inviting) == 1:
        return inviting[0]
    if call.text and (named := club_named(call.world, call.text)):
        return named
    if not inviting:
        why = "No club has that name, and none" if call.text else "No club"
        raise Refused(f"{why} has invited you. Ask a member of one to invite you.")
    choices = listed((f"club {verb} {each.name}" for each in inviting), "or")
    raise Refused(f"Which club? Type {choices}.")


def _join(call: Call) -> None:
    meant = _club_meant(call, "join")
    if meant.id == call.player.club:
        raise Refused("You are a member already. Type club to hear who else is.")
    join_club(call.ctx, meant, call.player)
    call.tell(f"You join the club {meant.name}. Type club say WORDS to talk to it.")


def _decline(call: Call) -> None:
    meant = _club_meant(call, "decline")
    if not meant.inviter_of(call.player_id):
        raise Refused("You have no invitation to that club. Type club.")
    drop_invitation(call.world, meant, call.player_id)
    call.tell(f"You decline the invitation to the club {meant.name}.")


def _say(call: Call) -> None:
    ctx, player, own = call.ctx, call.player, _own_club(call)
    if not (text := unquoted(call.text)):
        raise Refused("Say what? Type club say WORDS.")
    require_unmuted(ctx, player)
    require_short(text)
    ctx.gate.require(MESSAGES, lines_in(text))
    others = [id for id in own.members if id in call.world.online and id != player.id]
    ctx.tell(player.id, f"You say to the club, {quoted(text)}", "chat")
    ctx.tell_all(others, f"{player.name} says to the club, {quoted(text)}", kind="chat")
    if not others:
        call.tell("No other member is connected. To leave word, type mail NAME TEXT.")


def _remove(call: Call) -> None:
    own, other = _own_club(call), player_named(call, call.text, "Type club remove NAME.")
    inviter = own.inviter_of(other.id)
    if other.id == call.player_id:
        raise Refused("To go yourself, type club leave.")
    if other.club != own.id and not inviter:
        raise Refused(f"{other.name} is not a member, and is not invited. Type club.")
    if call.player_id not in (own.owner, inviter):
        owner = call.world.players[own.owner].name
        raise Refused(f"Only the club's owner can do that. Ask {owner}.")
    if inviter:
        drop_invitation(call.world, own, other.id)
        call.tell(f"You take back the invitation to {other.name}.")
    else:
        remove_member(call.ctx, own, other)
        call.tell(f"You remove {other.name} from your club.")


def _leave(call: Call) -> None:
    own = _own_club(call)
    if call.text and call.world.clubs.named(call.text) != own:
        raise Refused(f"Your club is {own.name}. To leave it, type club leave.")
    left = leave_club(call.ctx, own, call.player)
    if left is None:
        after = " You were its last member, so it closes."
    elif own.owner == call.player_id:
        after = f" {call.world.players[left.owner].name} owns it now."
    else:
        after = ""
    call.tell(f"You leave the club {own.name}.{after}")


_ACTIONS: dict[str, Run] = {
    **dict.fromkeys(("", "list", "members", "who"), _show),
    **dict.fromkeys(("create", "new"), _create),
    "invite": _invite,
    **dict.fromkeys(("join", "accept"), _join),
    "decline": _decline,
    **dict.fromkeys(("say", "chat"), _say),
    "remove": _remove,
    "leave": _leave,
}
