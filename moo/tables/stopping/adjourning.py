"""Putting a game by until another day, and what becomes of it if nobody comes back."""

import logging

from attrs import evolve

from moo.domain.bans import bans_on
from moo.model.alarms import Alarm
from moo.model.context import Context
from moo.model.moderation import Ban
from moo.model.records import Player
from moo.model.table import AdjournedGame, Table
from moo.rules import Refused
from moo.rules.match import Match
from moo.tables.boards import moved, vacate
from moo.tables.finishing.contenders import takeover_news
from moo.tables.finishing.ending import announce_end, finish, quarantine, share_pot
from moo.tables.finishing.results import log_game
from moo.tables.output.narration import audience, name_list
from moo.tables.output.recording import record_news
from moo.tables.running.playing import has_ended, with_knock_outs
from moo.tables.stopping.offers import about_absentees, is_news, yet_to_agree
from moo.text.durations import DAY
from moo.text.english import duration

log = logging.getLogger(__name__)

MOST_ADJOURNED = 10  # For one player.
ANSWER_SECONDS = 7 * DAY
KEPT_SECONDS = 30 * DAY


def offer_to_adjourn(ctx: Context, table: Table, player: Player) -> None:
    if table.tournament:
        raise Refused("A tournament's game can't be adjourned. For a break, type autoplay on.")
    for other in table.seated:
        if len(ctx.world.adjourned_of[other]) >= MOST_ADJOURNED:
            who = "You have" if other == player.id else f"{ctx.world.players[other].name} has"
            raise Refused(
                f"{who} {MOST_ADJOURNED} adjourned games, which is the most."
                " This one must be played on, or stopped with unbolt."
            )
    offers = tuple(dict.fromkeys((*table.offers_to_adjourn, player.id)))
    seats = [s for s in yet_to_agree(ctx, table, offers) if not table.chairs[s].is_computer]
    if not seats:
        adjourn(ctx, table, "")
        return
    needed = f"{name_list(table, seats)} must also agree.{about_absentees(ctx, table, seats)}"
    ctx.tell(player.id, f"You offer to adjourn. {needed}")
    if offers != table.offers_to_adjourn:
        ctx.world.tables.put(evolve(table, offers_to_adjourn=offers))
    if is_news(table, table.offers_to_adjourn, player.id):
        asked = {table.chairs[seat].player for seat in seats}
        news = f"{player.name} offers to adjourn, and finish another time."
        with ctx.gate.needed(asked):
            ctx.tell_all(sorted(asked), f"{news} Type adjourn to agree, or play on.")
        ctx.tell_all(audience(ctx, table), news, but={player.id, *asked})


def adjourn(ctx: Context, table: Table, why: str) -> None:
    """`why` follows `is adjourned`, with its leading space."""
    world = ctx.world
    for player in table.seated:
        if len(games := world.adjourned_of[player]) >= MOST_ADJOURNED:
            _expire(ctx, games[0], "to make room for a newer one")
    kept = evolve(
        moved(ctx, table, world.new_id()),
        chairs=tuple(evolve(occupant, autoplay=False) for occupant in table.chairs),
        step=table.step + 1,
        offers_to_stop=(),
        offers_to_adjourn=(),
        match=None,
    )
    keep(ctx, AdjournedGame(kept.id, kept, at=ctx.now, since=ctx.now))
    news = f"The game of {ctx.title_of(table.game)} is adjourned{why}."
    advice = f"{news} Type resume to go on with it, within {duration(KEPT_SECONDS)}."
    announce_end(ctx, table, news, dict.fromkeys(table.seated, advice))
    record_news(ctx, table, news)
    with ctx.gate.lifted():
        vacate(ctx, evolve(table, phase="stopped", step=kept.step), adjourned=True)
    log_game(ctx, table, "adjourned")


def due_at(game: AdjournedGame) -> float:
    """In Unix time."""
    return game.since + KEPT_SECONDS if game.called_at is None else game.called_at + ANSWER_SECONDS


def keep(ctx: Context, game: AdjournedGame) -> AdjournedGame:
    set_alarm(ctx, game)
    return ctx.world.adjourned.put(game)


def set_alarm(ctx: Context, game: AdjournedGame) -> None:
    ctx.world.alarms.put(Alarm(game.id, ctx.uptime + max(due_at(game) - ctx.now, 1)))


def loaded(ctx: Context, game: AdjournedGame) -> Table | None:
    """Its table, ready to play. One that cannot be loaded is refunded."""
    table = game.table
    try:
        return evolve(table, match=Match.load(ctx.engine(table.game), table.names, table.saved))
    except Exception:
        log.exception("The adjourned %s game %d cannot be loaded.", table.game, game.id)
        quarantine(ctx, table)
        return None


def on_adjourned_alarm(ctx: Context, game: AdjournedGame) -> None:
    if ctx.now < due_at(game):
        set_alarm(ctx, game)  # The calendar and uptime have drifted apart.
    elif game.called_at is None:
        _expire(ctx, game, f"after {duration(KEPT_SECONDS)} with no resume")
    elif bans_in(ctx, game.table):
        keep(ctx, evolve(game, called_at=None, answered=()))  # Nobody could have come back.
    else:
        _drop_the_silent(ctx, game)


def bans_in(ctx: Context, table: Table) -> list[Ban]:
    """Any of them keeps the game from going on, so nobody loses it for staying away."""
    return [ban for player in table.seated for ban in bans_on(ctx.world, player, ctx.now)]


def _expire(ctx: Context, game: AdjournedGame, why: str) -> None:
    if (table := loaded(ctx, game)) is None:
        return
    if bans_in(ctx, table) or not table.computers_in:
        share_pot(ctx, table, why)
        return
    for player in table.seated:
        ctx.notify(player, f"You lose your seat at {ctx.title_of(table.game)} {why}.")
        table = table.after_leaving(table.seat(player))
    finish(ctx, table)


def _drop_the_silent(ctx: Context, game: AdjournedGame) -> None:
    silent = [player for player in game.table.seated if player not in game.answered]
    title, wait = ctx.title_of(game.table.game), duration(ANSWER_SECONDS)
    news = f"You lose your seat at {title}, after {wait} without answering resume."
    drop_players(ctx, game, silent, news)


def drop_players(ctx: Context, game: AdjournedGame, leavers: list[int], theirs: str = "") -> None:
    """The game ends, or is kept for the others."""
    if (table := loaded(ctx, game)) is None:
        return
    seats = [table.seat(player) for player in leavers]
    # All are marked first, so that the last of them to go cannot win.
    for player, seat in zip(leavers, seats, strict=True):
        if theirs:
            ctx.notify(player, theirs)
        table = table.after_leaving(seat)
    staying = table.seated
    news = f"Your adjourned game of {ctx.title_of(table.game)} has lost {name_list(table, seats)}."
    for seat in seats:
        if seat in table.running.still_in:
            table = evolve(table, match=table.running.leave(seat, ctx.chance))
        if not table.running.is_sound:
            quarantine(ctx, table)
            return
        if has_ended(table, table.running):
            for player in staying:
                ctx.notify(player, news)
            finish(ctx, table)
            return
        table = with_knock_outs(table, table.running)
    for player in staying:
        you = "Type resume to go on." if player in table.seated else "You were knocked out."
        ctx.notify(player, f"{news}{takeover_news(table.running)} {you}")
    table = evolve(table, saved=table.running.save(), match=None)
    keep(ctx, evolve(game, table=table, called_at=None, answered=()))
