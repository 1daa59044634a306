"""Who is in a club. Any member invites, and its owner, who has been in it longest, removes."""

from collections.abc import Container

from attrs import evolve

from moo.domain.club_names import usable_club_name
from moo.domain.speech import require_not_gagged, require_unmuted, wants_news
from moo.model.clubs import Club, ClubInvitation
from moo.model.context import Context
from moo.model.rates import DEALINGS, MESSAGES
from moo.model.records import Player
from moo.model.world import World
from moo.text.refusal import Refused

MOST_MEMBERS = 100  # With those who are invited.
MOST_INVITED_BY_ONE = 20
MOST_INVITATIONS = 10  # Waiting for one player.
MOST_REMOVED = 50  # Past this, the earliest is forgotten.


def require_no_club(world: World, player: Player) -> None:
    if player.club is not None:
        raise Refused(
            f"You are in the club {world.clubs[player.club].name}, and can be in only one."
            " Type club leave first."
        )


def create_club(ctx: Context, founder: Player, name: str) -> Club:
    world = ctx.world
    require_no_club(world, founder)
    require_unmuted(ctx, founder)
    name = usable_club_name(world, name, founder.id)
    ctx.gate.require(DEALINGS)
    club = world.clubs.put(Club(world.new_id(), name, (founder.id,)))
    world.players.put(evolve(founder, club=club.id))
    return club


def invite_to_club(ctx: Context, club: Club, inviter: Player, guest: Player) -> None:
    require_not_gagged(ctx, inviter, guest, "invitations")
    if why := _why_not_invite(ctx.world, club, inviter, guest):
        raise Refused(why)
    ctx.gate.require(MESSAGES)
    invitations = (*club.invitations, ClubInvitation(guest.id, inviter.id))
    removed = _without(club.removed, guest.id)
    ctx.world.clubs.put(evolve(club, invitations=invitations, removed=removed))
    if guest.id in ctx.world.online:
        news = f"{inviter.name} invites you to the club {club.name}. Type club join {club.name}."
        ctx.tell(guest.id, news, "chat")


def _why_not_invite(world: World, club: Club, inviter: Player, guest: Player) -> str:
    if guest.club == club.id:
        who = "You are" if guest.id == inviter.id else f"{guest.name} is"
        return f"{who} a member already. Type club to hear who is."
    if club.inviter_of(guest.id):
        return f"{guest.name} is invited already. To remind them, use page or mail."
    if guest.id in club.removed and inviter.id != club.owner:
        return (
            f"{guest.name} was removed, so only {world.players[club.owner].name} can invite them."
        )
    if len(club.members) + len(club.invitations) >= MOST_MEMBERS:
        return (
            f"A club can have {MOST_MEMBERS} members, counting those invited."
            " Its owner can make room with club remove NAME."
        )
    if sum(each.inviter == inviter.id for each in club.invitations) >= MOST_INVITED_BY_ONE:
        return (
            f"{MOST_INVITED_BY_ONE} of your invitations are unanswered."
            " Take one back with club remove NAME."
        )
    if len(world.clubs.inviting[guest.id]) >= MOST_INVITATIONS:
        return f"{guest.name} has {MOST_INVITATIONS} invitations waiting. Try again later."
    return ""


def drop_invitation(world: World, club: Club, guest: int) -> Club:
    kept = tuple(each for each in club.invitations if each.guest != guest)
    return world.clubs.put(evolve(club, invitations=kept))


def join_club(ctx: Context, club: Club, player: Player) -> None:
    world = ctx.world
    require_no_club(world, player)
    if not club.inviter_of(player.id):
        owner = world.players[club.owner].name
        raise Refused(f"You need an invitation to the club {club.name}. Ask {owner} for one.")
    club = drop_invitation(world, club, player.id)
    world.clubs.put(evolve(club, members=(*club.members, player.id)))
    world.players.put(evolve(player, club=club.id))
    _tell_members(ctx, club, f"{player.name} joins your club.")


def leave_club(ctx: Context, club: Club, player: Player) -> Club | None:
    """Returns what is left of it. It closes with its last member."""
    if (left := _take_out(ctx.world, club, player)) is None:
        return None
    _tell_members(ctx, left, f"{player.name} leaves your club.")
    if left.owner != club.owner:
        with ctx.gate.lifted():
            ctx.notify(left.owner, "You own your club now, as its longest-standing member.")
    return left


def remove_member(ctx: Context, club: Club, member: Player) -> None:
    """By the owner, who alone can invite them back."""
    owner = ctx.world.players[club.owner]
    club = evolve(club, removed=(*club.removed, member.id)[-MOST_REMOVED:])
    _take_out(ctx.world, club, member)
    with ctx.gate.lifted():
        ctx.notify(member.id, f"{owner.name} removes you from the club.")
    news = f"{owner.name} removes {member.name} from your club."
    _tell_members(ctx, club, news, but=(owner.id, member.id))


def close_club(world: World, club: Club) -> None:
    for member in world.players.all_of(club.members):
        world.players.put(evolve(member, club=None))
    world.clubs.remove(club.id)


def drop_invitations_from(world: World, inviter: Player, guest: int) -> None:
    if (club := world.clubs.get(inviter.club or 0)) and club.inviter_of(guest) == inviter.id:
        drop_invitation(world, club, guest)


def remove_from_clubs(ctx: Context, player: Player) -> None:
    """For one who is being deleted."""
    world = ctx.world
    if player.club is not None:
        leave_club(ctx, world.clubs[player.club], player)
    for club in world.clubs.inviting[player.id]:
        drop_invitation(world, club, player.id)
    for club in world.clubs.closed_to[player.id]:
        world.clubs.put(evolve(club, removed=_without(club.removed, player.id)))


def _take_out(world: World, club: Club, player: Player) -> Club | None:
    if club.members == (player.id,):
        close_club(world, club)
        return None
    world.players.put(evolve(player, club=None))
    kept = tuple(each for each in club.invitations if each.inviter != player.id)
    members = _without(club.members, player.id)
    return world.clubs.put(evolve(club, members=members, invitations=kept))


def _without(players: tuple[int, ...], player: int) -> tuple[int, ...]:
    return tuple(each for each in players if each != player)


def _tell_members(ctx: Context, club: Club, news: str, but: Container[int] = ()) -> None:
    ctx.tell_all((id for id in club.members if wants_news(ctx.world, id)), news, but)
