"""A tournament's end: its pot goes to the winners, or back to those who paid."""

import logging

from attrs import evolve

from moo.model.context import Context
from moo.model.ledger import HOUSE
from moo.tables.finishing.shares import divided
from moo.tables.tournaments.fees import forget_fee, refund_fee
from moo.tables.tournaments.state import keep, wake
from moo.tables.tournaments.wording import ending, kind, title
from moo.text.english import counted
from moo.tournaments.records import Tournament
from moo.tournaments.standings import leaders

log = logging.getLogger(__name__)

MOST_KEPT = 100  # Of those that were won, and of those that were cancelled.


def pay_winners(ctx: Context, tournament: Tournament) -> None:
    winners = leaders(tournament)
    shares = divided(tournament.pot, dict.fromkeys(winners, 1))
    for winner in winners:
        ctx.transfer(tournament.id, winner, shares[winner], f"Won the {kind(ctx, tournament)}")
    ended = _end(ctx, evolve(tournament, phase="over", winners=winners))
    news, told = ending(ctx, ended), set(ended.players)
    with ctx.gate.lifted():
        for entrant in ended.entrants:
            share = shares.get(entrant.player, 0)
            line = ending(ctx, ended, entrant.player) if entrant.player in shares else news
            if share and len(winners) > 1:
                line += f" Your share is {counted(share, 'credit')}."
            if not entrant.left or entrant.player in shares or entrant.player in ctx.world.online:
                ctx.notify(entrant.player, line)
    with ctx.gate.on_account_of(ended.host):
        ctx.tell_bystanders(ended.room, news, but=told)
    _log(ctx, ended, news)


def cancel(ctx: Context, tournament: Tournament, why: str) -> None:
    """`why` completes the sentence `Ada's Pig knockout is cancelled ...`."""
    news = f"{title(ctx, tournament)} is cancelled {why}."
    back = f" You get {counted(tournament.fee, 'credit')} back." if tournament.fee else ""
    with ctx.gate.lifted():
        for player in tournament.players:
            refund_fee(ctx, tournament, player)
            ctx.notify(player, f"{news}{back}")
    ctx.transfer(tournament.id, HOUSE, ctx.world.balance(tournament.id), "Deleted players' fees")
    _log(ctx, _end(ctx, evolve(tournament, phase="cancelled", pot=0)), news)


def _end(ctx: Context, ended: Tournament) -> Tournament:
    """Any games that are under way are left for its alarm to clear, a few at a time."""
    tournaments = ctx.world.tournaments
    assert not ctx.world.balance(ended.id), "an end must empty the pot"
    playing = tuple(pairing for pairing in ended.pairings if pairing.board)
    ended = keep(ctx, evolve(ended, since=ctx.now, pairings=playing))
    tournaments.clocks.remove(ended.id)
    forget_fee(ctx, ended)
    wake(ctx, ended, ctx.uptime)
    if len(kept := tournaments.in_phase[ended.phase]) > MOST_KEPT:
        oldest = min(kept, key=lambda each: each.since)
        if not (oldest.pairings or oldest is ended):
            forget(ctx, oldest)
    return ended


def forget(ctx: Context, tournament: Tournament) -> None:
    world = ctx.world
    for repository in (world.tournaments, world.tournaments.states_due, world.alarms):
        repository.remove(tournament.id)


def _log(ctx: Context, tournament: Tournament, news: str) -> None:
    if tournament.round:
        facts = f"{tournament.id}, fee {tournament.fee}, {len(tournament.entrants)} players"
        ctx.after_commit(lambda: log.info("Tournament %s: %s. %s", tournament.phase, facts, news))
