"""Socials, such as `smile` and `hug Bo`. They are not commands, so they reserve no word."""

from moo.commands.core.command import Call, Services, command
from moo.commands.core.matching import listener_named
from moo.content.world.schema import Social
from moo.domain.speech import require_unmuted
from moo.model.rates import ROOM_TALK
from moo.model.records import Player
from moo.tables.output.status import followed_by
from moo.text.english import capitalised, counted, listed
from moo.text.pronouns import PRONOUNS, THEY
from moo.text.refusal import Refused
from moo.text.social_wording import LISTENER, Person, worded
from moo.text.typed import words_of

_LEAD_INS = ("at", "to", "with", "for", "on")
_NOBODY_IN_PARTICULAR = ("", "all", "everyone", "everybody", "you")


def social_named(services: Services, verb: str) -> Social | None:
    return services.socials.get(verb.lstrip("/").rstrip("!,"))


def perform(call: Call, social: Social) -> None:
    ctx, player = call.ctx, call.player
    require_unmuted(ctx, player)
    actor, (target, hearer) = _person(player), _target(call, social)
    wording = social.target if target else social.alone
    ctx.gate.require(ROOM_TALK)
    ctx.tell(player.id, worded(wording, LISTENER, LISTENER if target == actor else target), "chat")
    told = {player.id}
    if hearer is not None and hearer not in told:
        ctx.tell(hearer, worded(wording, actor, LISTENER), "chat")
        told.add(hearer)
    ctx.tell_room(player.room, worded(wording, actor, target), told, "chat")


def _person(player: Player) -> Person:
    return Person(player.name, PRONOUNS.get(player.pronouns, THEY))


def _target(call: Call, social: Social) -> tuple[Person | None, int | None]:
    """Whom it is aimed at, and their id unless they are a computer."""
    words = words_of(call.text.rstrip("!"))
    name = " ".join(words[1:] if len(words) > 1 and words[0] in _LEAD_INS else words)
    if name in _NOBODY_IN_PARTICULAR:
        return None, None
    table = followed_by(call.ctx, call.player_id)
    for occupant in table.chairs if table else ():
        if occupant.level is not None and occupant.name.lower() == name:
            return Person(occupant.name), None
    if other := listener_named(call, "me" if name in ("myself", "self") else name):
        return _person(other), other.id
    raise Refused(
        f"Nobody here has that name. Type {social.name} or {social.name} NAME,"
        " or use emote for your own words."
    )


def about_social(social: Social) -> list[str]:
    """For `help smile`."""
    aimed = worded(social.target, LISTENER, Person("Bo"))
    return [
        f"{social.name} is a social. {worded(social.alone, LISTENER)}",
        f"Or name someone, as in {social.name} Bo. {aimed}",
        f"For more like it, type socials {social.group}.",
    ]


@command(
    "socials",
    "socials GROUP",
    "socials all",
    summary="List the ready-made actions, such as smile and wave.",
    gives_way=True,
)
def socials(call: Call) -> None:
    groups: dict[str, list[str]] = {}
    for word, social in call.services.socials.items():
        if word == social.name:
            groups.setdefault(social.group, []).append(word)
    phrase = call.phrase
    if not groups:
        call.tell("This server has no socials. Type emote and an action.")
    elif phrase == "all" or phrase in groups:
        chosen = [phrase] if phrase in groups else groups
        call.tell(*(f"{capitalised(group)}: {listed(groups[group])}." for group in chosen))
    elif named := social_named(call.services, phrase):
        call.tell(*about_social(named))
    elif phrase:
        raise Refused(f"There is no such group. Type socials and {listed([*groups, 'all'], 'or')}.")
    else:
        count, first = sum(map(len, groups.values())), next(iter(groups))
        call.tell(
            f"{counted(count, 'social')}, in groups: {listed(groups)}.",
            f"Type one, such as {groups[first][0]}, or list them with socials {first}.",
        )
