"""Opening a tournament, entering it and leaving it."""

from attrs import evolve

from moo.model.context import Context
from moo.model.gate import deaf_to
from moo.model.rates import DEALINGS
from moo.model.records import Player
from moo.model.table import Terms
from moo.rules import Refused
from moo.tables.opening.terms import TIMER
from moo.tables.output.news import announce
from moo.tables.running.playing import give_up_seat
from moo.tables.tournaments.clock import set_alarm
from moo.tables.tournaments.ending import cancel, forget
from moo.tables.tournaments.fees import note_fee_told, pay_fee, refund_fee
from moo.tables.tournaments.games import tell_progress
from moo.tables.tournaments.rounds import begin_if_ready, start
from moo.tables.tournaments.state import keep, wake
from moo.tables.tournaments.wording import (
    club_members,
    is_welcome,
    names,
    summary,
    title,
    what_comes_next,
)
from moo.text.durations import MINUTE
from moo.text.english import counted
from moo.tournaments.records import Entrant, Tournament
from moo.tournaments.results import with_withdrawal

MOST_ENTRANTS = 256
USUAL_TURN_SECONDS = 120
LONG_ABSENCE_SECONDS = 10 * MINUTE
MOST_ANNOUNCED = 10  # Past this many entrants, only the host hears of more, and of every tenth.


def open_tournament(
    ctx: Context, host: Player, game: str, terms: Terms, series: int, table_size: int, room: int
) -> None:
    require_not_entered(ctx, host.id)
    if terms.wager > (balance := ctx.world.balance(host.id)):
        raise Refused(
            f"You have {counted(balance, 'credit')}, and the host pays the fee too."
            " Try a smaller one, or none for a friendly tournament."
        )
    ctx.gate.require(DEALINGS)
    # An operator's own default may be no timer, or one that would hold everyone up.
    turn_seconds = min(terms.turn_seconds or USUAL_TURN_SECONDS, TIMER.most)
    empty = Tournament(
        ctx.world.new_id(),
        host.id,
        game,
        terms.wager,
        terms.options,
        turn_seconds,
        terms.pause_seconds,
        room=room,
        since=ctx.now,
        series=series,
        table_size=table_size,
        club=terms.club,
    )
    tournament = _add(ctx, empty, host.id)
    set_alarm(ctx, tournament)
    about = summary(ctx, tournament)
    ctx.tell(host.id, f"You open {about}. {what_comes_next(ctx, tournament, host.id)}")
    news = f"{host.name} opens {about}. Type tournament join {host.name} to enter."
    present = [id for id in ctx.bystanders(host.room) if is_welcome(ctx, tournament, id)]
    note_fee_told(ctx, tournament, ctx.tell_all(present, news, but=(host.id,)))
    note_fee_told(ctx, tournament, announce(ctx, host, terms.club, news, f"Your friend {news}"))


def require_not_entered(ctx: Context, player: int) -> None:
    if own := ctx.world.tournaments.playing_in(player):
        raise Refused(
            f"You are in {title(ctx, own)} already. Type tournament, or tournament leave."
        )


def why_not_enter(ctx: Context, tournament: Tournament, player: Player) -> str:
    """Nothing, if they can."""
    host = ctx.world.players[tournament.host].name
    if tournament.has_ended:
        return "That tournament has ended. Type tournaments to hear those that are open."
    if tournament.phase != "joining":
        return f"That tournament has begun. Type tournament {host} to follow it."
    if not is_welcome(ctx, tournament, player.id):
        return f"That tournament is for {club_members(ctx, tournament)}."
    if tournament.host in deaf_to(ctx.world, player.id):
        return f"{host} is not taking games with you."
    if len(tournament.entrants) >= MOST_ENTRANTS:
        return f"That tournament is full, with {MOST_ENTRANTS} players."
    if tournament.fee > (balance := ctx.world.balance(player.id)):
        fee = counted(tournament.fee, "credit")
        return f"The fee is {fee}, and you have {balance:,}. A friendly tournament has none."
    return ""


def require_may_enter(ctx: Context, tournament: Tournament, player: Player) -> None:
    require_not_entered(ctx, player.id)
    if why := why_not_enter(ctx, tournament, player):
        raise Refused(why)


def enter(ctx: Context, tournament: Tournament, player: Player) -> None:
    require_may_enter(ctx, tournament, player)
    ctx.gate.require(DEALINGS)
    tournament = _add(ctx, tournament, player.id)
    next_step = what_comes_next(ctx, tournament, player.id)
    ctx.tell(player.id, f"You enter {summary(ctx, tournament)}. {next_step}")
    _tell_entrants(ctx, tournament, player, "enters the tournament")


def _add(ctx: Context, tournament: Tournament, player: int) -> Tournament:
    pay_fee(ctx, tournament, player)
    entrants = (*tournament.entrants, Entrant(player))
    return keep(
        ctx, evolve(tournament, entrants=entrants, pot=tournament.pot + tournament.fee), player
    )


def _tell_entrants(ctx: Context, tournament: Tournament, player: Player, deed: str) -> None:
    count = len(tournament.entrants)
    if count <= MOST_ANNOUNCED or not count % MOST_ANNOUNCED:
        hearing = tournament.players if count <= MOST_ANNOUNCED else [tournament.host]
        news = f"{player.name} {deed}, making {counted(count, 'player')}."
        ctx.tell_all(hearing, news, but=(player.id,))


def withdraw(ctx: Context, tournament: Tournament, player: Player) -> None:
    if tournament.phase == "joining":
        _withdraw_before_start(ctx, tournament, player)
        return
    pairing, table = tournament.pairing_of(player.id), ctx.world.table_of.get(player.id)
    after = keep(ctx, with_withdrawal(tournament, player.id), player.id)
    wake(ctx, after, ctx.uptime)
    theirs, others = "You leave the tournament.", f"{player.name} leaves the tournament."
    with ctx.gate.lifted():
        if table and table.tournament == tournament.id:
            give_up_seat(ctx, table, table.seat(player.id), theirs, others)
            return
        ctx.tell(player.id, theirs)
        if pairing and not pairing.board:
            rest = [id for id in pairing.players if id != player.id]
            ctx.tell_all(rest, others)
            if len(rest) == 1:
                tell_progress(ctx, tournament, after, rest)
    begin_if_ready(ctx, after)


def _withdraw_before_start(ctx: Context, tournament: Tournament, player: Player) -> None:
    if len(tournament.entrants) == 1:
        cancel(ctx, tournament, "now that nobody is in it")
        return
    after = _refunded(ctx, tournament, player.id)
    keep(ctx, after, player.id)
    back = f" and get {counted(after.fee, 'credit')} back" if after.fee else ""
    ctx.tell(player.id, f"You leave the tournament{back}.")
    _tell_entrants(ctx, after, player, "leaves the tournament")
    _tell_new_host(ctx, tournament, after)


def _refunded(ctx: Context, tournament: Tournament, player: int) -> Tournament:
    refund_fee(ctx, tournament, player)
    return _without(evolve(tournament, pot=tournament.pot - tournament.fee), player)


def _tell_new_host(ctx: Context, before: Tournament, after: Tournament) -> None:
    if after.host == before.host or after.has_ended:
        return
    next_step = f" {what_comes_next(ctx, after, after.host)}" if after.phase == "joining" else ""
    with ctx.gate.lifted():
        ctx.notify(after.host, f"You host the tournament now.{next_step}")
    if len(after.entrants) <= MOST_ANNOUNCED:
        news = f"{ctx.world.players[after.host].name} hosts the tournament now."
        ctx.tell_all(after.still_in, news, but=(after.host,))


def _without(tournament: Tournament, player: int) -> Tournament:
    """For one that has other entrants."""

    def others(players: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(id for id in players if id != player)

    after = evolve(
        tournament,
        entrants=tuple(each for each in tournament.entrants if each.player != player),
        pairings=tuple(evolve(p, players=others(p.players)) for p in tournament.pairings),
        winners=others(tournament.winners),
    )
    return (
        evolve(after, host=(after.still_in or after.players)[0]) if after.host == player else after
    )


def erase_entrant(ctx: Context, player: Player) -> None:
    """For a player who is being deleted, and has withdrawn. A fee stays in its pot."""
    for tournament in ctx.world.tournaments.entered_by[player.id]:
        if len(tournament.entrants) > 1:
            _tell_new_host(ctx, tournament, keep(ctx, _without(tournament, player.id)))
            continue
        if not tournament.has_ended:
            cancel(ctx, tournament, "now that nobody is in it")
        forget(ctx, tournament)


def start_without_the_absent(ctx: Context, tournament: Tournament) -> None:
    """Or a host could wait until the others had gone to bed, and take their fees by forfeit."""
    world = ctx.world
    absent = [
        player.id
        for player in world.players.all_of(tournament.players if tournament.fee else ())
        if player.id not in world.online and ctx.now - player.seen_at > LONG_ABSENCE_SECONDS
    ]
    if absent and len(tournament.entrants) - len(absent) < 2:
        raise Refused(
            f"It needs at least 2 players, not counting {names(ctx, absent)}, who logged out"
            " a while ago. Wait for more, or type tournament cancel."
        )
    news = f"{title(ctx, tournament)} started while you were away."
    with ctx.gate.lifted():
        for player in absent:
            ctx.notify(player, f"{news} You get {counted(tournament.fee, 'credit')} back.")
            tournament = _refunded(ctx, tournament, player)
    start(ctx, tournament)
