"""The expert's table: an equilibrium for two players, made by `python -m tools.mia_solver`."""

from functools import cache
from pathlib import Path

from attrs import frozen

from moo.games.mia.values import Value, above

TABLE = Path(__file__).with_name("strategy.txt")
# Lives matter only to the price of Mia, which changes little beyond this many.
MOST_LIVES = 3
CERTAIN = 1000


@frozen
class Plan:
    """How one announcement is made and answered, for each value that beats the standing one."""

    truth: dict[Value, float]  # The chance of announcing this roll as it is.
    bluff: dict[Value, float]  # This claim's share of the bluffs.
    call: dict[Value, float]  # The chance of calling this claim.


def heading(announcer_lives: int, answerer_lives: int, standing: Value | None) -> str:
    return f"{min(announcer_lives, MOST_LIVES)} {min(answerer_lives, MOST_LIVES)} {standing or 0}"


@cache
def plan(announcer_lives: int, answerer_lives: int, standing: Value | None) -> Plan:
    row = _rows()[heading(announcer_lives, answerer_lives, standing)]
    truth, bluff, call = ([int(number) for number in part.split()] for part in row.split("|"))

    def shares(numbers: list[int], whole: int) -> dict[Value, float]:
        return {value: n / whole for value, n in zip(above(standing), numbers, strict=True)}

    return Plan(shares(truth, CERTAIN), shares(bluff, sum(bluff)), shares(call, CERTAIN))


@cache
def _rows() -> dict[str, str]:
    lines = TABLE.read_text(encoding="ascii").splitlines()
    return dict(line.split(": ") for line in lines if not line.startswith("#"))
