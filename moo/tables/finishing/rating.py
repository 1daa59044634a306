"""Rating the people who played a game, and telling each what came of it."""

from math import ceil

from moo.model.context import Context
from moo.model.engines import is_programmed
from moo.model.ratings import GAMES_A_DAY, CurrentRatings, day_of
from moo.model.table import Result
from moo.tables.finishing.skill import Change, Finisher, rate_section, sections
from moo.text.durations import DAY, HOUR, MINUTE
from moo.text.english import duration


def rate(ctx: Context, result: Result) -> None:
    table = result.table
    if result.kind == "refunded" or len(table.people) < 2 or is_programmed(table.game):
        return
    finishers, stopped = _finishers(result), not result.places
    if stopped and not any(each.left for each in finishers):
        _tell_unrated(ctx, [each.player for each in table.people], "it was stopped")
        return
    _tell_unrated(ctx, [each.player for each in table.people if not each.moved], "you made no move")
    if len(finishers) < 2:
        _tell_unrated(ctx, [each.player for each in finishers], "no other person made a move")
        return
    if len(finishers) == 2 and finishers[0].partner == finishers[1].player:
        partners = [each.player for each in finishers]
        _tell_unrated(ctx, partners, "no person made a move against you")
        return
    current, writes = CurrentRatings(ctx.archive.ratings, ctx.world.writes, table.game), []
    for section in sections(finishers):
        changes, rated = rate_section(current, section, day_of(ctx.now), stopped)
        writes.append(rated)
        for player, change in changes.items():
            ctx.notify(player, _news(ctx, change))
        unrated = [each.player for each in section if each.player not in changes]
        met = {id for each in rated.head_to_heads for id in (each.player, each.rival)}
        _tell_unrated(ctx, [id for id in unrated if id in met], _too_often(ctx))
        _tell_unrated(ctx, [id for id in unrated if id not in met], "it was stopped")
    ctx.world.writes += writes


def _finishers(result: Result) -> list[Finisher]:
    """The people who moved, by seat. Any who left come last, even in a game that was stopped."""
    chairs = result.table.chairs
    places = {seat: place for place, seats in enumerate(result.places) for seat in seats}
    last = len(chairs) + result.table.step
    return [
        Finisher(
            one.player,
            last - one.out_at if one.left else places.get(seat, 0),
            one.left,
            partner.player if (partner := result.table.partner_of(one.player)) else None,
        )
        for seat, one in enumerate(chairs)
        if one.moved and not one.is_computer
    ]


def _news(ctx: Context, change: Change) -> str:
    """It names the game, since whoever went out early may be at another by now."""
    before, after = change.before.points, change.after.points
    rating = f"Your {ctx.title_of(change.after.game)} rating"
    if change.far_ahead:
        return f"{rating} stays {after:,}, as you are far ahead of the others."
    if after == before:
        return f"{rating} stays {after:,}."
    return f"{rating} is {after:,}, {'up' if after > before else 'down'} {abs(after - before)}."


def _too_often(ctx: Context) -> str:
    left = DAY - ctx.now % DAY
    unit = HOUR if left > HOUR else MINUTE
    wait = duration(ceil(left / unit) * unit)
    return f"the same people count {GAMES_A_DAY} times a day. You count again in {wait}"


def _tell_unrated(ctx: Context, players: list[int], why: str) -> None:
    """Anyone who has sat down elsewhere would take it to be about that game."""
    if free := [player for player in players if not ctx.world.table_of.get(player)]:
        ctx.tell_all(free, f"Not rated, as {why}.")
