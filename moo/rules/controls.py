"""The kinds of control with which a client that has buttons asks for an offer's answer."""

from typing import Literal, TypeAlias

from attrs import field, frozen


@frozen
class Slider:
    """The answer is a whole number. Each of the `presets` is a label and a number in range."""

    least: int
    most: int
    presets: tuple[tuple[str, int], ...] = ()


@frozen
class CountAndFace:
    """The answer is a count and a face, as in `4 5`.

    `least` has the lowest count for each face from 1 up, or None where it cannot be chosen.
    """

    least: tuple[int | None, ...]
    most: int


@frozen
class Spot:
    """One cell of a grid. Rows and columns count from 1."""

    answer: str
    row: int
    column: int
    label: str = field(default="", kw_only=True)  # Shown, if the answer is too long for the cell.
    width: int = field(default=1, kw_only=True)
    height: int = field(default=1, kw_only=True)
    colour: Literal["", "red", "black", "green"] = field(default="", kw_only=True)
    chips: int = field(default=0, kw_only=True)  # What the player has on it.


@frozen
class Grid:
    """The answer is one spot's. Offers with equal grids share one, and are chosen as its chips."""

    rows: int
    columns: int
    spots: tuple[Spot, ...]


@frozen
class Pick:
    """The answer is from `least` to `most` of these dice or cards, as in `1 5 5` or `As Td`."""

    least: int
    most: int
    dice: tuple[int, ...] = field(default=(), kw_only=True)
    cards: tuple[str, ...] = field(default=(), kw_only=True)


Control: TypeAlias = Slider | CountAndFace | Grid | Pick
