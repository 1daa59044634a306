"""Rating the people who played a game."""

from moo.model.context import Context
from moo.model.table import Result


def rate(ctx: Context, result: Result) -> None:
    pass
