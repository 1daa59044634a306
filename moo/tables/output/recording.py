"""Keeping what a watcher hears of a game, and its result."""

import re

from moo.model.context import Context
from moo.model.history import (
    FinishedGame,
    GameFinished,
    LinesHeard,
    SeatResult,
    seat_marks,
    with_names,
)
from moo.model.scrollback import MOST_LINES
from moo.model.table import Result, Table
from moo.rules import Listener
from moo.rules.match import Match
from moo.text.durations import DAY

_WORD = re.compile(r"[\w-]+")


def record_step(ctx: Context, table: Table, match: Match) -> None:
    if lines := list(match.lines(Listener(None, seat_marks(len(table.chairs))))):
        ctx.world.writes.append(LinesHeard(table.identity, lines))


def record_news(ctx: Context, table: Table, news: str) -> None:
    """A name is marked only where it first comes, as in `Pig wins at Pig`."""
    if table.phase == "playing":
        marks = dict(zip(table.names, seat_marks(len(table.chairs)), strict=True))
        line = _WORD.sub(lambda word: marks.pop(word[0], word[0]), news)
        ctx.world.writes.append(LinesHeard(table.identity, [line]))


def record_result(ctx: Context, result: Result) -> None:
    table = result.table
    if table.phase != "playing":
        return
    places = {seat: n for n, group in enumerate(result.places, start=1) for seat in group}
    paid = dict(result.payouts)
    seats = tuple(
        SeatResult(
            each.player,
            computer=each.name if each.level else "",
            place=places.get(seat, 0),
            left=each.left,
            paid=0 if each.is_computer else paid.get(each.player, 0),
        )
        for seat, each in enumerate(table.chairs)
    )
    game = FinishedGame(
        table.identity,
        table.game,
        ctx.now,
        result.kind,
        seats,
        table.wager,
        table.private,
        table.tournament,
    )
    record_news(ctx, table, result.news)
    ctx.world.writes.append(GameFinished(game, replays_since(ctx)))


def replays_since(ctx: Context) -> float:
    """A game that ended after this has its replay."""
    return ctx.now - ctx.settings.tables.replay_days * DAY


def latest_lines(ctx: Context, table: Table) -> list[str]:
    """As many as `last` can give."""
    history = ctx.archive.history
    first = history.line_count(table.identity) - MOST_LINES + 1
    return with_names(history.lines(table.identity, first, MOST_LINES), table.names)
