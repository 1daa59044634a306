"""Which tournament a player means, and how it is named to them."""

from itertools import islice

from moo.commands.core.command import Call
from moo.tables.tournaments.wording import summary
from moo.text.refusal import Refused
from moo.tournaments.records import Phase, Tournament

_NONE = "You are not in a tournament. Type tournaments to hear those that are open."


def own_tournament(call: Call) -> Tournament:
    if (own := call.world.tournaments.playing_in(call.player_id)) is None:
        raise Refused(_NONE)
    return own


def tournament_named(call: Call, name: str) -> Tournament:
    """By its host, or anyone else who has entered it. With no name, the player's own."""
    name = name.removesuffix(" tournament").removesuffix("'s")
    player = call.player if name in ("", "me") else call.world.player_named.get(name)
    if player is None:
        raise Refused("No player has exactly that name. Type tournaments to hear who hosts one.")
    if found := call.world.tournaments.followed_by(player.id):
        return found
    if player.id == call.player_id:
        raise Refused(_NONE)
    raise Refused(f"{player.name} has no tournament. Type tournaments to hear those that are open.")


def only_tournament(call: Call, *phases: Phase) -> Tournament:
    tournaments = call.world.tournaments
    ids = [id for phase in phases for id in islice(tournaments.in_phase.ids(phase), 2)]
    if len(ids) != 1:
        raise Refused("Whose tournament? Add its host's name. Type tournaments to hear them.")
    return tournaments[ids[0]]


def hosted(call: Call, tournament: Tournament) -> str:
    return f"{call.world.players[tournament.host].name} hosts {summary(call.ctx, tournament)}"
