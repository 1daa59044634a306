"""Starting a tournament, drawing each round, and calling its players."""

from attrs import evolve

from moo.model.context import Context
from moo.rules import Refused
from moo.tables.output.narration import play_sound
from moo.tables.tournaments import games
from moo.tables.tournaments.clock import RECONNECT_SECONDS, set_alarm, set_clock
from moo.tables.tournaments.ending import cancel
from moo.tables.tournaments.fees import forget_fee
from moo.tables.tournaments.state import keep, wake
from moo.tables.tournaments.wording import (
    call_line,
    round_name,
    title,
    waiting_line,
)
from moo.text.english import counted
from moo.tournaments.pairing import with_next_round
from moo.tournaments.records import Tournament


def start(ctx: Context, tournament: Tournament) -> None:
    if len(tournament.entrants) < 2:
        host = ctx.world.players[tournament.host].name
        raise Refused(f"It needs at least 2 players. Others enter with tournament join {host}.")
    forget_fee(ctx, tournament)
    drawn = sorted(tournament.entrants, key=lambda _: ctx.chance.random())
    prize = f", for {counted(tournament.pot, 'credit')}" if tournament.pot else ""
    news = f"{title(ctx, tournament)} starts, with {len(drawn)} players{prize}."
    ctx.tell_bystanders(tournament.room, news, but=set(tournament.players))
    with ctx.gate.lifted():
        ctx.tell_all(tournament.players, news)
        draw_round(ctx, evolve(tournament, phase="playing", since=ctx.now, entrants=tuple(drawn)))


def draw_round(ctx: Context, tournament: Tournament) -> None:
    game = ctx.games[tournament.game]
    tournament = keep(ctx, with_next_round(tournament, game.fewest_seats, game.most_seats))
    set_clock(ctx, tournament, games.wait_for_absent(tournament))
    for pairing in tournament.pairings:
        for player in pairing.players:
            play_sound(ctx, player, "turn")
            waiting = waiting_line(ctx, tournament, pairing, player)
            ctx.tell(player, f"{call_line(ctx, tournament, pairing, player)} {waiting}")
    byes = set(tournament.still_in).difference(tournament.awaited)
    ctx.tell_all(byes, f"{round_name(tournament)}: you have a bye. Type tournament to follow it.")


def say_ready(ctx: Context, tournament: Tournament, player: int) -> None:
    """For a player whose game has yet to begin."""
    clocks, pairing = ctx.world.tournaments.clocks, tournament.pairing_of(player)
    assert pairing is not None
    clocks.put(evolve(clocks[tournament.id], ready=clocks[tournament.id].ready | {player}))
    if begin_if_ready(ctx, tournament):
        ctx.tell(player, "You are ready.")
    else:
        ctx.tell(player, f"You are ready. {waiting_line(ctx, tournament, pairing, player)}")


def begin_if_ready(ctx: Context, tournament: Tournament) -> bool:
    clocks = ctx.world.tournaments.clocks
    clock = clocks[tournament.id]
    if clock.has_begun or not clock.ready.issuperset(tournament.awaited):
        return False
    clocks.put(evolve(clock, begins_at=ctx.uptime))
    wake(ctx, tournament, ctx.uptime)
    return True


def restore_tournament(ctx: Context, tournament: Tournament) -> None:
    if not tournament.has_ended and tournament.game not in ctx.games:
        cancel(ctx, tournament, "because its game's rules have been removed")
    elif tournament.phase == "playing":
        set_clock(ctx, tournament, RECONNECT_SECONDS)
    else:
        set_alarm(ctx, tournament)
