"""`@club`: what a wizard can do about a club."""

from functools import partial

from attrs import evolve

from moo.commands.building.name_rules import split_at
from moo.commands.core.command import Call, command
from moo.commands.core.prompts import Stale, confirm, yes_or_no
from moo.commands.social.clubs import about_club, club_named, roll_of
from moo.commands.wizard.action_log import log_action
from moo.domain.club_names import usable_club_name
from moo.domain.clubs import close_club
from moo.model.clubs import Club
from moo.text.english import counted
from moo.text.refusal import Refused


@command(
    "@club NAME",
    "@club rename NAME to NAME",
    "@club close NAME",
    summary="Hear who is in a club, rename it or close it.",
    needs="wizard",
)
def manage_club(call: Call) -> None:
    word, _, rest = call.text.partition(" ")
    if word.lower() == "rename" and (names := split_at("to", rest)):
        _rename(call, _club(call, names[0]), names[1])
    elif word.lower() == "close" and rest:
        club = _club(call, rest)
        question = f"Close the club {club.name}, with {counted(len(club.members), 'member')}?"
        shown = yes_or_no(question, "Close the club")
        confirm(call, shown, partial(_close, club.id), "The club stays.")
    else:
        club = _club(call, call.text)
        call.tell(about_club(call.world, club, call.player_id), *roll_of(call.world, club))


def _club(call: Call, name: str) -> Club:
    if (club := club_named(call.world, name.strip())) is None:
        raise call.usage_error("Name a club, or one of its members.")
    return club


def _rename(call: Call, club: Club, typed: str) -> None:
    name = usable_club_name(call.world, typed, club.owner, renaming=club.id)
    if name == club.name:
        raise Refused("The club has that name already.")
    call.world.clubs.put(evolve(club, name=name))
    log_action(call, f"renamed the club {name}, which was {club.name}")
    call.tell(f"You rename the club {club.name} to {name}.")
    _notify_members(call, club, f"A wizard has renamed your club {name}.")


def _close(id: int, call: Call) -> None:
    club = call.world.clubs.get(id)
    if club is None or not manage_club.allows(call.player):
        raise Stale("That has changed since you were asked, so nothing is done.")
    close_club(call.world, club)
    log_action(call, f"closed the club {club.name}")
    call.tell(f"You close the club {club.name}.")
    _notify_members(call, club, "A wizard has closed your club.")


def _notify_members(call: Call, club: Club, news: str) -> None:
    for member in club.members:
        if member != call.player_id:
            call.ctx.notify(member, news)
