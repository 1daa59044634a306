"""`leaders`: who is rated highest."""

import re

from moo.commands.core.command import Call, command
from moo.commands.core.game_names import games_named, require_game
from moo.domain.leaders import Leaders, week_ending
from moo.model.engines import is_programmed
from moo.model.ratings import GAMES_TO_LEAD, Rating
from moo.text.english import counted
from moo.text.refusal import Refused

MOST_LEADERS = 5

_SCOPE = re.compile(r"(?<!\S)(?:this |my |our )?(week|club|all[ -]time)(?:ly)?(?!\S)")


@command(
    "leaders",
    "leaders GAME",
    "leaders GAME week",
    "leaders GAME club",
    summary="Hear who is rated highest: of all time, this week or in your club.",
)
def leaders(call: Call) -> None:
    # A plug-in may have one of those words in its name.
    is_game = any(call.phrase in (key, game.title.lower()) for key, game in call.ctx.games.items())
    scope = [] if is_game else _SCOPE.findall(call.phrase)
    phrase = _SCOPE.sub("", call.phrase).strip() if scope else call.phrase
    games = [_game_meant(call, phrase)] if phrase else call.ctx.games
    days = week_ending(call.ctx.now) if "week" in scope else None
    club = _own_club(call) if "club" in scope else None
    where = f" in {call.world.clubs[club].name}" if club else ""
    among = f"{where}{' this week' if days else ''}"
    lists = [Leaders(call.ctx, game, days, club) for game in games]
    if phrase:
        _tell_top(call, lists[0], among)
    else:
        _tell_each_leader(call, lists, among)


def _game_meant(call: Call, phrase: str) -> str:
    if not games_named(call, phrase):
        raise Refused("After leaders, name a game, or say week or club. Try leaders pig week.")
    if is_programmed(key := require_game(call, phrase).key):
        raise Refused("A game that was made here is unrated. Type leaders for the others.")
    return key


def _own_club(call: Call) -> int:
    if call.player.club is None:
        raise Refused("You are in no club. Type help club to hear about them.")
    return call.player.club


def _own_rating(call: Call, game: str) -> Rating:
    [rating] = call.ctx.archive.ratings.of(game, [call.player_id]) or [Rating(call.player_id, game)]
    return rating


def _tell_each_leader(call: Call, lists: list[Leaders], among: str) -> None:
    lines = [line for leaders in lists if (line := _leader_line(call, leaders))]
    if not lines:
        nobody = f"Nobody has played {GAMES_TO_LEAD} rated games of one kind{among or ' yet'}."
        call.tell(f"{nobody} Type stats for your results, or help ratings.")
    elif among:
        call.tell(f"Leaders{among}.", *lines)
    else:
        call.tell(*lines)


def _leader_line(call: Call, leaders: Leaders) -> str:
    if not (top := leaders.top(2)):
        return ""
    best, own = top[0], _own_rating(call, leaders.game)
    place = None if leaders.games_needed(own) else leaders.place(own)
    who, s = ("You", "") if place == 1 else (best.name, "s")
    leads = f"share{s} the lead at" if len(top) > 1 and top[1].place == 1 else f"lead{s}"
    yours = f" You are number {place:,}." if place and place > 1 else ""
    return f"{who} {leads} {call.ctx.title_of(leaders.game)}, rated {best.points:,}.{yours}"


def _tell_top(call: Call, leaders: Leaders, among: str) -> None:
    title, top = call.ctx.title_of(leaders.game), leaders.top(MOST_LEADERS)
    if top:
        call.tell(f"Leaders at {title}{among}.")
        call.tell(*(f"{each.place}. {each.name}, rated {each.points:,}." for each in top))
    else:
        call.tell(f"Nobody has played {GAMES_TO_LEAD} rated games of {title}{among or ' yet'}.")
    own = _own_rating(call, leaders.game)
    if needed := leaders.games_needed(own):
        if own.games:
            call.tell(f"You need {counted(needed, 'more rated game')} to be listed.")
    elif all(each.player != call.player_id for each in top):
        call.tell(f"You are number {leaders.place(own):,}, rated {own.points:,}.")
