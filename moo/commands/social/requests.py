"""Pointing `accept`, `decline` and `join` to the commands that answer friends and clubs.

They only point: a request may have waited for weeks, and the word was perhaps meant for a table.
"""

from moo.commands.core.command import Call
from moo.model.clubs import Club
from moo.text.typed import plain


def how_to_answer(call: Call, name: str) -> str:
    """For `accept` or `decline`: the latest request and invitation that fit the name, if any."""
    world, accepting = call.world, call.verb == "accept"
    askers = world.players.all_of(world.friendships.asking(call.player_id))
    friend, join = ("friend", "join") if accepting else ("unfriend", "decline")
    requests = [
        f"For {asker.name}'s friend request, type {friend} {asker.name}."
        for asker in askers
        if name in ("", "friend", "request", "friend request", asker.name.lower())
    ]
    invitations = [
        f"For the club invitation, type club {join} {club.name}."
        for club in clubs_inviting(call, name)
    ]
    return " ".join((*requests[-1:], *invitations[-1:]))


def clubs_inviting(call: Call, name: str) -> list[Club]:
    """By the club's name or the inviter's, or as just `club`."""
    world, me = call.world, call.player_id
    named = world.player_named.get(name)
    return [
        club
        for club in world.clubs.inviting[me]
        if name in ("", "club", plain(club.name), f"club {plain(club.name)}")
        or (named and named.id == club.inviter_of(me))
    ]
