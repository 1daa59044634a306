"""`stats`: a player's results and ratings, and how two players have fared."""

from moo.commands.core.command import Call, command
from moo.commands.core.matching import player_named
from moo.commands.play.terms_parser import AGAINST
from moo.model.ratings import CurrentRatings, HeadToHead
from moo.model.records import Player
from moo.model.stats import GameStats
from moo.text.english import capitalised, counted, listed
from moo.text.refusal import Refused


@command(
    "stats",
    "stats NAME",
    "stats vs NAME",
    summary="Hear a player's games, wins, net credits and ratings, or your record against them.",
)
def show_stats(call: Call) -> None:
    first, _, rest = call.phrase.partition(" ")
    if first in AGAINST and (rest or not call.world.player_named.get(first)):
        _tell_head_to_head(call, player_named(call, rest))
    else:
        _tell_results(call, player_named(call, call.text.strip() or "me"))


def _ratings(call: Call, game: str) -> CurrentRatings:
    return CurrentRatings(call.ctx.archive.ratings, call.world.writes, game)


def _tell_results(call: Call, player: Player) -> None:
    among_people, with_computers = [], []
    for key, game in call.ctx.games.items():
        title, rating = capitalised(game.title), _ratings(call, key).of([player.id])[player.id]
        stats = call.world.stats_of.get((player.id, key, False))
        facts = [_totals(stats)] if stats else []
        if rating.games:
            facts.append(f"Rated {rating.points:,}.")
        if facts:
            among_people.append(f"{title}: {' '.join(facts)}")
        if stats := call.world.stats_of.get((player.id, key, True)):
            with_computers.append(f"{title} with computers: {_totals(stats)}")
    if not (lines := among_people + with_computers):
        who = "You have" if player.id == call.player_id else f"{player.name} has"
        call.tell(f"{who} not yet finished a game against anyone.")
    elif player.id == call.player_id:
        call.tell(*lines)
    else:
        call.tell(f"{player.name}'s results.", *lines)


def _totals(stats: GameStats) -> str:
    """`2 wins in 3 games, up 50 credits.`"""
    played = f"{counted(stats.wins, 'win')} in {counted(stats.games, 'game')}"
    if not stats.net:
        return f"{played}."
    return f"{played}, {'up' if stats.net > 0 else 'down'} {counted(abs(stats.net), 'credit')}."


def _tell_head_to_head(call: Call, rival: Player) -> None:
    if rival.id == call.player_id:
        raise Refused("Name another player, or type stats for your own results.")
    lines = [
        f"{capitalised(game.title)}: {_record(pair.for_player(call.player_id))}."
        for key, game in call.ctx.games.items()
        for pair in _ratings(call, key).among({call.player_id, rival.id}).values()
    ]
    if lines:
        call.tell(f"Your results against {rival.name}.", *lines)
    else:
        call.tell(f"You have no results against {rival.name} yet.")


def _record(pair: HeadToHead) -> str:
    draws = [counted(pair.draws, "draw")] if pair.draws else []
    return listed([counted(pair.wins, "win"), counted(pair.losses, "loss"), *draws])
