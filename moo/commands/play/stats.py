"""`stats` and `leaders`: who has won what."""

from typing import NamedTuple

from moo.commands.core.command import Call, command
from moo.commands.core.matching import fitting, player_named
from moo.model.stats import GameStats
from moo.text.english import capitalised, counted, listed
from moo.text.refusal import Refused

MOST_LEADERS = 5


class _Title(NamedTuple):
    name: str
    game: str


def _results(stats: GameStats) -> str:
    """`2 wins in 3 games, up 50 credits`."""
    played = f"{counted(stats.wins, 'win')} in {counted(stats.games, 'game')}"
    if not stats.net:
        return played
    return f"{played}, {'up' if stats.net > 0 else 'down'} {counted(abs(stats.net), 'credit')}"


@command("stats", "stats NAME", summary="Hear a player's games, wins and net credits.")
def show_stats(call: Call) -> None:
    player = player_named(call, call.text.strip() or "me")
    lines = [
        f"{capitalised(game.title)}{' with computers' if computers else ''}: {_results(stats)}."
        for computers in (False, True)
        for game in call.ctx.games.values()
        if (stats := call.world.stats_of.get((player.id, game.key, computers)))
    ]
    if not lines:
        who = "You have" if player.id == call.player_id else f"{player.name} has"
        call.tell(f"{who} not yet finished a game against anyone.")
    elif player.id == call.player_id:
        call.tell(*lines)
    else:
        call.tell(f"{player.name}'s results.", *lines)


@command("leaders", "leaders GAME", summary="Hear who has won most against other people.")
def leaders(call: Call) -> None:
    titles = [_Title(game.title, game.key) for game in call.ctx.games.values()]
    if not call.phrase:
        _tell_each_leader(call, titles)
        return
    fits = fitting(call.phrase, titles)
    if len(fits) != 1:
        why = "Which game?" if fits else "No game has that name."
        raise Refused(f"{why} Try leaders {listed((fit.game for fit in fits or titles), 'or')}.")
    _tell_ranking(call, fits[0])


def _tell_each_leader(call: Call, titles: list[_Title]) -> None:
    lines = [
        f"{_name(call, best)} leads {title.name} with {counted(best.wins, 'win')}."
        for title in titles
        for best in call.world.ranking.top(title.game, 1)
    ]
    call.tell(*lines or ["Nobody has yet won a game among people only."])


def _tell_ranking(call: Call, title: _Title) -> None:
    ranking = call.world.ranking
    top = ranking.top(title.game, MOST_LEADERS)
    if not top:
        call.tell(f"Nobody has yet won at {title.name} among people only.")
        return
    call.tell(f"Leaders at {title.name}.")
    for place, stats in enumerate(top, start=1):
        call.tell(f"{place}. {_name(call, stats)}: {_results(stats)}.")
    own = call.world.stats_of.get((call.player_id, title.game, False))
    if own and own.ranks and own not in top:
        call.tell(f"You are number {ranking.place(own):,}, with {_results(own)}.")


def _name(call: Call, stats: GameStats) -> str:
    return call.world.players[stats.player].name
