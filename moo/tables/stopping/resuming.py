"""Calling an adjourned game's players together, and going on when all are back."""

from attrs import evolve

from moo.model.context import Context
from moo.model.records import Player
from moo.model.table import AdjournedGame, Table, Waiting
from moo.tables.boards import lend_board, moved
from moo.tables.finishing.contenders import contenders
from moo.tables.finishing.results import log_game
from moo.tables.opening.computer_stakes import over_daily_limit
from moo.tables.opening.lobby import note_last_game, sit_down
from moo.tables.opening.terms import stakes
from moo.tables.output.gmcp import publish_parting, publish_state
from moo.tables.output.narration import name_list
from moo.tables.output.news import warn_of_shutdown
from moo.tables.output.status import tell_status
from moo.tables.running import clocks
from moo.tables.stopping.adjourning import bans_in, due_at, keep, loaded
from moo.tables.stopping.offers import SMALL_TABLE
from moo.tables.tournaments.wording import tournament_reminder
from moo.text.durations import DAY, HOUR
from moo.text.english import ago, capitalised, counted, duration


def waiting_for(ctx: Context, game: AdjournedGame) -> list[int]:
    """Those who have typed `resume` lately. Moving, sitting down or logging out ends a wait."""
    waits = (ctx.world.waiting.get(player) for player in game.table.seated)
    return [wait.id for wait in waits if wait and wait.game == game.id and ctx.uptime < wait.until]


def held_up(ctx: Context, game: AdjournedGame) -> str:
    """Why it cannot go on just now; nothing if it can. Having tried counts as having come back."""
    if bans := bans_in(ctx, game.table):
        ban = bans[0]
        why = f"{ctx.world.players[ban.player or 0].name} is banned {ban.term(ctx.now)}."
        # With no end to the wait, the pot is better divided.
        since = game.since if ban.until is None else ctx.now
    elif game.table.computers_in and (why := over_daily_limit(ctx, game.table)):
        since = ctx.now
    else:
        return ""
    game = keep(ctx, evolve(game, since=since, called_at=None, answered=()))
    return f"{why} That game must wait, and is kept for {_time_left(ctx, game)}, with its pot."


def meeting_room(ctx: Context, game: AdjournedGame, player: Player) -> int:
    return next((ctx.world.players[id].room for id in waiting_for(ctx, game)), player.room)


def answer_call(ctx: Context, game: AdjournedGame, player: Player) -> None:
    """The player is in the meeting room. If nobody has called, this is the call."""
    world, table = ctx.world, game.table
    earlier = waiting_for(ctx, game)
    world.waiting.put(Waiting(player.id, game.id, ctx.uptime + ctx.settings.tables.joining_seconds))
    back = waiting_for(ctx, game)
    missing = sorted(set(table.seated).difference(back), key=table.seat)
    if not missing:
        _go_on(ctx, game, player.room)
        return
    is_new = game.called_at is None
    answered = tuple(dict.fromkeys((*game.answered, *back)))
    called_at: float | None = game.called_at or ctx.now
    if len(answered) == len(table.seated):
        answered, called_at = (), None  # All have answered, though not at the same time.
    game = keep(ctx, evolve(game, since=ctx.now, called_at=called_at, answered=answered))
    names = name_list(table, map(table.seat, missing))
    title = ctx.title_of(table.game)
    ctx.tell(player.id, f"You wait here to resume {title} with {names}.{_why_late(ctx, missing)}")
    if not is_new and len(table.chairs) > SMALL_TABLE:
        return
    ctx.tell_all(back, f"{player.name} is back. Waiting for {names}.", but=(player.id,))
    if earlier and player.id not in earlier and not is_new:
        return  # This answers a call that the others have heard already.
    # A gag silences the repeats, but not the call that could cost them the game.
    with ctx.gate.lifted(missing if is_new else ()):
        for other in missing:
            if other in world.online:
                ctx.tell(other, _call_line(ctx, game, other), "chat")


def _why_late(ctx: Context, missing: list[int]) -> str:
    world = ctx.world
    for player in missing:
        name = world.players[player].name
        if player not in world.online:
            return f" {name} is not connected, and will be told at login."
        if world.table_of.get(player):
            return f" {name} is seated at another game, and has been told."
    return ""


def _go_on(ctx: Context, game: AdjournedGame, room: int) -> None:
    world = ctx.world
    if (table := loaded(ctx, game)) is None:
        return
    world.adjourned.remove(game.id)
    world.alarms.remove(game.id)
    step = table.step + 1
    table = evolve(moved(ctx, table, lend_board(ctx, table.game, room).id), step=step, turn=step)
    world.tables.put(table)
    note_last_game(ctx, table)
    clocks.new_turn(ctx, table)
    news = f"The game of {ctx.title_of(table.game)} resumes"
    seats = contenders(table, table.running)
    ctx.tell_bystanders(room, f"{news}, with {name_list(table, seats)}.", but=table.seated)
    for player in [world.players[id] for id in table.seated]:
        if player.watching is not None:
            publish_parting(ctx, player.watching, player.id)
        sit_down(ctx, player.id)
        publish_state(ctx, table, [player.id])
        with ctx.gate.lifted():
            warn_of_shutdown(ctx, table, [player.id])
            ctx.tell(player.id, f"{news}, with {name_list(table, seats, player.id)}.", "game")
            tell_status(ctx, table, player.id, recap=True)
    log_game(ctx, table, "resumed")


def _is_called(game: AdjournedGame, player: int) -> bool:
    return game.called_at is not None and player not in game.answered


def calls_to(ctx: Context, player: int) -> list[AdjournedGame]:
    """The games that they are called back to, or at which others are waiting for them."""
    return [
        game
        for game in ctx.world.adjourned_of[player]
        if _is_called(game, player) or ((back := waiting_for(ctx, game)) and player not in back)
    ]


def _time_left(ctx: Context, game: AdjournedGame) -> str:
    """Rounded down, unless within a hundredth: 30 days must not read as 29 a moment later."""
    left = max(due_at(game) - ctx.now, 1)
    nearly = left * 1.01
    return duration(next((nearly // unit * unit for unit in (DAY, HOUR) if nearly >= unit), left))


def game_of(ctx: Context, table: Table, player: int) -> str:
    """`Pig for 50 credits, with Bo and Cog`."""
    others = [s for s, each in enumerate(table.chairs) if each.still_in and each.player != player]
    company = f", with {name_list(table, others)}" if others else ""
    return f"{ctx.title_of(table.game)} {stakes(table.wager)}{company}"


def _call_line(ctx: Context, game: AdjournedGame, player: int) -> str:
    games = ctx.world.adjourned_of[player]
    resume = "resume" if len(games) == 1 else f"resume {games.index(game) + 1}"
    if ctx.world.table_of.get(player):
        resume += " after this game"
    risk = f", within {_time_left(ctx, game)}, or you lose it" if _is_called(game, player) else ""
    return f"You are called back to {game_of(ctx, game.table, player)}. Type {resume}{risk}."


def time_to_resume(ctx: Context, game: AdjournedGame, player: int) -> str:
    left = _time_left(ctx, game)
    if _is_called(game, player):
        return f"You are called back, and have {left} to answer."
    if game.called_at is not None:
        return f"The others have {left} to answer."
    return f"It is kept for {left}."


def described(ctx: Context, game: AdjournedGame, player: int) -> str:
    which = capitalised(game_of(ctx, game.table, player))
    return f"{which}, adjourned {ago(ctx.now - game.at)}. {time_to_resume(ctx, game, player)}"


def reminders(ctx: Context, player: int) -> list[str]:
    """For a login."""
    return [*_of_adjourned_games(ctx, player), *tournament_reminder(ctx, player)]


def _of_adjourned_games(ctx: Context, player: int) -> list[str]:
    """A call is told at every login, since missing it loses the game."""
    games = ctx.world.adjourned_of[player]
    calls = [_call_line(ctx, game, player) for game in games if _is_called(game, player)]
    if calls or not games:
        return calls
    verb = "resume to go on with it" if len(games) == 1 else "adjourned to hear them"
    return [f"You have {counted(len(games), 'adjourned game')}. Type {verb}."]
