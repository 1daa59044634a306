"""Games whose places are chosen by the test, and the ratings that come of them."""

from moo.gamekit.places import by_score
from moo.games import discover
from moo.rules import Outcome, Refused, Step
from tests.support.fingers import Fingers


class Highest(Fingers):
    """Everyone shows any number, and is placed by it."""

    key = title = "highest"

    def parse(self, view, line):
        if not view.on_turn:
            raise Refused("You have shown.")
        return int(line.split()[1])

    def end(self, state):
        return Step(state, outcome=Outcome(by_score(dict(enumerate(state.public.shown)))))


GAMES = {**discover(), "highest": Highest()}


def begin(tavern, host, *guests, terms=""):
    for name in (host, *guests):
        tavern[name]
    tavern[host].type(f"play highest {terms}")
    for guest in guests:
        if "private" in terms:
            tavern[host].type(f"invite {guest}")
        tavern[guest].type(f"join {host}")
    tavern[host].type("start")
    assert tavern[host].state["phase"] == "playing"


def play(tavern, *names, times=1, terms=""):
    """They finish in this order."""
    for _ in range(times):
        begin(tavern, *names, terms=terms)
        for place, name in enumerate(names):
            tavern[name].type(f"show {len(names) - place}")


def rating(tavern, name, game="highest"):
    """As it is on disk, or None."""
    found = tavern.disk.ratings.of(game, [tavern.world.player_named.get(name.lower()).id])
    return found[0] if found else None


def points(tavern, *names):
    return [(found := rating(tavern, name)) and found.points for name in names]


def form_club(tavern, name, owner, *members):
    tavern[owner].type(f"club create {name}")
    for member in members:
        tavern[member]
        tavern[owner].type(f"club invite {member}")
        tavern[member].type(f"club join {name}")
