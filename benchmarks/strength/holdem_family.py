"""The rules that are tried against the hold'em expert: each opening with each later plan."""

from itertools import product
from math import inf

from attrs import evolve

from benchmarks.strength.arena import Strategy
from benchmarks.strength.holdem_rules import (
    ALL_IN,
    MINIMUM,
    AfterFlop,
    BeforeFlop,
    GearChange,
    Hand,
    Hint,
    Lock,
    Rule,
    Shove,
)

_STEALER = BeforeFlop(opens=1, defends=0.9)
_SOLID = BeforeFlop(opens=0.7, size=0.75, defends=0.6, reraises=0.15)
_ROCK = BeforeFlop(opens=0.2, size=1, limps=0.5, defends=0.3, reraises=0.05, pushes=0.4)
_BULLY = BeforeFlop(opens=1, size=1, defends=0.8, reraises=0.6, pushes=1)
_LIMPER = BeforeFlop(opens=0.25, size=1, limps=1, defends=0.7, short=6)
_RESHOVER = BeforeFlop(reraises=0.3, reraise_size=ALL_IN, short=14, pushes=0.5)
_NEEDLER = BeforeFlop(size=0.75, limps=1, defends=0.8, reraises=0.7, reraise_size=MINIMUM)
_OPENINGS = (_STEALER, _SOLID, _ROCK, _BULLY, _LIMPER, _RESHOVER, _NEEDLER)

_HONEST = AfterFlop()
_STABBER = AfterFlop(bluffs=0.5)
_LATER_PLANS = (
    _HONEST,
    AfterFlop(bets=Hand.TOP_PAIR, size=1.5, big=0.6, calls_big=Hand.TWO_PAIR),
    AfterFlop(bets=Hand.ANY_PAIR, size=0.5, raises=Hand.TOP_PAIR),
    AfterFlop(calls=Hand.ACE_HIGH, calls_big=Hand.ANY_PAIR),
    AfterFlop(traps=True, raises=Hand.TOP_PAIR, calls_big=Hand.MIDDLE_PAIR),
    _STABBER,
    AfterFlop(bluffs=MINIMUM, size=1),
    AfterFlop(bluffs=MINIMUM, leads=True),
    AfterFlop(bluffs=0.3, leads=True),
    AfterFlop(bluffs=0.5, leads=True),
    AfterFlop(bluffs=1, size=1, leads=True),
    AfterFlop(bluffs=2, size=2, bets=Hand.TOP_PAIR),
    AfterFlop(bluffs=1, bluffs_from=5, leads=True),
    evolve(_STABBER, attacks=(0, 0.55), big=0.6),
    evolve(_STABBER, attacks=(0, 0.55), big=0.6, raise_size=MINIMUM, traps=True),
    evolve(_STABBER, attacks=(0.55, 0.9)),
    evolve(_STABBER, attacks=(0, inf), raise_size=MINIMUM),
)


def _shover(share: float) -> Rule:
    return Rule(BeforeFlop(short=50, pushes=share, reraises=share, reraise_size=ALL_IN), _HONEST)


_TIGHT, _WILD = Rule(_ROCK, _HONEST), Rule(_BULLY, AfterFlop(bluffs=0.7, leads=True))
_STEADY = Rule(_SOLID, _HONEST)

RULES: list[Strategy] = [
    *(Rule(before, after) for before, after in product(_OPENINGS, _LATER_PLANS)),
    *map(_shover, (0.15, 0.4, 0.7)),
    *(GearChange(_TIGHT, hands, _WILD) for hands in (5, 10)),
    *(GearChange(_WILD, hands, _STEADY) for hands in (5, 10)),
    *(GearChange(_shover(1), hands, _shover(0.15)) for hands in (2, 6)),
    GearChange(_shover(1), 3, _STEADY),
]

# For games with a limit on hands.
LOCKS: list[Strategy] = [
    *(Lock(Shove(share)) for share in (1, 0.7, 0.4)),
    *(Lock(Hint(sees_limit)) for sees_limit in (True, False)),
    *(Lock(Rule(before, _STABBER)) for before in (_STEALER, _LIMPER, _NEEDLER, _RESHOVER)),
    Lock(Rule(_STEALER, AfterFlop(bluffs=MINIMUM, leads=True))),
    Lock(_STEADY),
    Lock(_WILD),
]
