"""The terms of a game: its wager, its options and its timer."""

import re
from collections.abc import Mapping

from moo.model.context import Context
from moo.model.table import Table, Terms
from moo.rules import Option, Refused
from moo.rules.game import AnyGame
from moo.text.english import counted, duration, listed
from moo.text.numbers import whole_number

TIMER = Option("timer", "the seconds allowed for a turn", default=60, least=30, most=600)
PAUSE = Option("pause", "the seconds before a computer moves", default=1, least=0, most=30)
_DECIMAL = re.compile(r"[0-9]{0,2}\.[0-9]{1,3}")


def read_terms(ctx: Context, game: AnyGame, wager: int, typed: Mapping[str, str]) -> Terms:
    known = [option.name for option in (*game.options, TIMER, PAUSE)]
    if any(name not in known for name in typed):
        raise Refused(f"That is not an option in {game.title}. You can set {listed(known, 'or')}.")
    options = {
        option.name: _value(option, typed[option.name]) if option.name in typed else option.default
        for option in game.options
    }
    game.check_options(options)
    turn_seconds = _turn_seconds(ctx, wager, typed.get(TIMER.name))
    return Terms(wager, options, turn_seconds, _pause_seconds(ctx, typed.get(PAUSE.name)))


def _pause_seconds(ctx: Context, typed: str | None) -> float:
    if typed is None:
        return ctx.settings.tables.computer_pause_seconds
    if _DECIMAL.fullmatch(typed) and float(typed) <= PAUSE.most:
        return float(typed)
    return _value(PAUSE, typed)


def _turn_seconds(ctx: Context, wager: int, typed: str | None) -> float:
    if typed is None:
        return ctx.settings.tables.turn_seconds
    if typed != "off":
        return _value(TIMER, typed)
    if wager:
        raise Refused(
            "Only a friendly game can go without a timer."
            f" Try setup 0 timer=off, or timer={TIMER.most}."
        )
    return 0


def _value(option: Option, typed: str) -> int:
    value = whole_number(typed)
    if value is None or not option.least <= value <= option.most:
        raise Refused(
            f"The {option.name} option takes a whole number from {_range(option)}."
            f" Try {option.name}={option.default}."
        )
    return value


def _range(option: Option) -> str:
    return f"{option.least:,} to {option.most:,}"


def stakes(wager: int) -> str:
    """To follow a game's title."""
    return f"for {counted(wager, 'credit')}" if wager else "as a friendly game"


def stakes_at(table: Table) -> str:
    return "in a tournament" if table.tournament else stakes(table.wager)


def chosen_options(ctx: Context, table: Table) -> list[str]:
    """What is as usual is not news."""
    game = ctx.engine(table.game)
    chosen = [
        option.words(value) if option.words else f"{option.name} set to {value:,}"
        for option in game.options
        if (value := table.options.get(option.name, option.default)) != option.default
    ]
    if table.turn_seconds != ctx.settings.tables.turn_seconds:
        chosen.append(
            f"{duration(table.turn_seconds)} a turn" if table.turn_seconds else "no timer"
        )
    return chosen


def summary(ctx: Context, table: Table) -> str:
    """`Pig for 50 credits, with a target of 30`."""
    game, chosen = ctx.engine(table.game), chosen_options(ctx, table)
    name = f"{game.title} {stakes_at(table)}"
    if table.private or table.club:
        kind = "private" if table.private else "club"
        friendly = "private, friendly" if table.private else "friendly club"
        name = f"a {kind} game of {name}" if table.wager else f"a {friendly} game of {game.title}"
    return f"{name}, with {listed(chosen)}" if chosen else name


def option_lines(ctx: Context, game: AnyGame, table: Table | None) -> list[str]:
    """Each option with its range, and its value at this table or else its default."""
    lines = []
    for option in game.options:
        value = table.options.get(option.name, option.default) if table else option.default
        lines.append(f"{option.name} is {value:,}: {option.meaning}, from {_range(option)}.")
    seconds = table.turn_seconds if table else ctx.settings.tables.turn_seconds
    lines.append(
        f"timer is {f'{seconds:,g}' if seconds else 'off'}: {TIMER.meaning},"
        f" from {_range(TIMER)}, or off in a friendly game."
    )
    pause = table.pause_seconds if table else ctx.settings.tables.computer_pause_seconds
    return [*lines, f"pause is {pause:g}: {PAUSE.meaning}, from {_range(PAUSE)}."]
