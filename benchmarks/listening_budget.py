"""The moments that have a budget, each played from a script through the real engine."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, TypeVar

from attrs import frozen

from moo.games import discover
from moo.rules import Chance
from moo.rules.match import Match
from moo.rules.state import Verbosity

Item = TypeVar("Item")

NAMES = ("Ada", "Bo", "Cy")
BYSTANDER = 0


@frozen
class Moment:
    name: str
    lines: Sequence[str]
    most_seconds: float
    peer_seconds: float | None = None


class Loaded:
    """Dice that fall as they are told, and then at random."""

    def __init__(self, faces: str) -> None:
        self._faces = (int(face) for face in faces if face != " ")
        self._random = Random(0)

    def randint(self, a: int, b: int) -> int:
        return self.choice(range(a, b + 1))

    def choice(self, seq: Sequence[Item]) -> Item:
        face: Any = next(self._faces, None)
        return self._random.choice(seq) if face is None else seq[seq.index(face)]

    def random(self) -> float:
        return self._random.random()


def _play(key: str, script: str, chance: Chance, names: tuple[str, ...] = NAMES) -> list[Match]:
    """The game after each move, which is made by the seat on turn."""
    steps = [Match.start(discover()[key], names, {}, chance)]
    for line in script.split(", "):
        steps.append(steps[-1].play(steps[-1].waiting_on[0], line, chance))
    return steps


def _heard(steps: Iterable[Match], verbosity: Verbosity = "normal") -> list[str]:
    return [line for match in steps for line in match.lines(match.view(BYSTANDER, verbosity))]


def moments() -> Iterator[Moment]:
    cups = "13556 11225 12366"
    bids = "bid 3 fives, bid 4 fives, liar"
    *_, bid, call = _play("liars-dice", bids, Loaded(f"{cups} {cups}"))
    result, new_round = _heard([call])
    yield Moment("A liar's dice bid", _heard([bid]), 2.2, 4.8)
    yield Moment("A new round, with your dice", [new_round], 5, 13.4)
    yield Moment("A call among three, with the result", [result], 8, 26.2)

    # Bo banks 38, the others bust, and then comes the turn that is measured.
    script = ", ".join([*["roll"] * 8, "hold", *["roll"] * 6, "hold"])
    turn = _play("pig", script, Loaded("1 6666653 1 1 2345"))[-5:]
    yield Moment("A Pig turn of four rolls and a hold", _heard(turn), 9, 15.2)
    yield Moment("The same, when brief", _heard(turn, "brief"), 3.5)

    raised = _play("holdem", "call, call, raise to 60", Random(0))[-1]
    yield Moment("A hold'em raise", _heard([raised]), 2.2, 3.1)

    crowd = (*NAMES, *(f"Pilot{number}" for number in range(len(NAMES), 100)))
    call = _play("liars-dice", "bid 80 fives, bid 127 fives, liar", Random(0), crowd)[-1]
    yield Moment("A call among 100, with the result", _heard([call])[:-1], 8)
