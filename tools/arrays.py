"""What the solvers that use numpy share."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


def add_rows(table: Array, places: Array, rows: Array) -> None:
    """A place may come up more than once. `np.add.at` is many times quicker in one dimension."""
    width = int(np.prod(rows.shape[1:]))
    cells = places[:, None] * width + np.arange(width)
    np.add.at(table.reshape(-1, copy=False), cells.ravel(), rows.ravel())
