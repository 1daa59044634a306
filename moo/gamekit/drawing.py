"""Drawing a table once for all who see it."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from moo.rules import Picture, View

Public = TypeVar("Public")
Private = TypeVar("Private")


class Draw(Protocol[Public, Private]):
    def __call__(self, view: View[Public, Private]) -> Picture: ...


def shared_drawing(
    prepare: Callable[[View[Public, Private]], Draw[Public, Private]],
) -> Draw[Public, Private]:
    """Make a game's `picture` from a function that draws in two stages.

    `prepare` is given a watcher's view, and draws what everyone sees. The function that it returns
    adds what is one viewer's own, and must leave the shared part as it found it.
    """
    latest: tuple[Public, tuple[str, ...], Draw[Public, Private]] | None = None

    def draw(view: View[Public, Private]) -> Picture:
        nonlocal latest
        # One is enough to keep, because a table's viewers are all drawn in a row.
        if latest is None or latest[0] is not view.public or latest[1] is not view.names:
            latest = view.public, view.names, prepare(View(None, view.names, view.public, None))
        return latest[2](view)

    return draw
