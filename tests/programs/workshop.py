"""A tavern with programmers in it, and quick ways to give them programs."""

import json
from textwrap import dedent

from tests.support.sandbox import FakeSandbox

APOLOGY = "Sorry, that isn't working just now. Its owner has been told."
RATED = {"exempt": []}  # Limits under which the tests' own address has rates.


def workshop(open_tavern, sandbox=None, **settings):
    """Ada and Bo are programmers, and Cy is not. Programs take no time unless they run away."""
    tavern = open_tavern(sandbox=sandbox or FakeSandbox(usual_seconds=0), **settings)
    for name in ("Wiz", "Ada", "Bo", "Cy"):
        tavern[name]
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}", "@programmer Ada", "@programmer Bo")
    return tavern


def lines_of(source):
    return dedent(source).strip("\n").rstrip().split("\n")


def program(tavern, target, source, by="Ada"):
    heard = tavern[by].type(f"@program {target}", *lines_of(source), ".")
    assert heard[-1].startswith("You save"), heard


def make(tavern, name, kind="$thing", by="Ada", **verbs):
    """It is left on the floor. Returns its id."""
    heard = tavern[by].type(f"@create {kind} named {name}")
    assert heard[0].startswith("You create"), heard
    id = max(tavern.world.things_of.ids(player(tavern, by).id))
    tavern[by].type(f"drop {name}")
    for verb, source in verbs.items():
        program(tavern, f"#{id}:{verb}", source, by)
    return id


def dig(tavern, name, by="Ada"):
    """Returns its id."""
    tavern[by].type(f"@dig {name}")
    return max(tavern.world.rooms_of.ids(player(tavern, by).id))


def den(tavern):
    """Ada's room, which she is in. The exits den and out join it to the tavern."""
    id = dig(tavern, "Den")
    tavern["Wiz"].type(f"@dig den to #{id}")
    tavern["Ada"].type("den", f"@dig out to #{tavern.world.tavern.id}")
    return id


def player(tavern, name):
    return tavern.world.player_named.get(name.lower())


def state_of(tavern, id):
    properties = tavern.world.properties.get(id)
    return json.loads(properties.state) if properties else {}


def all_that_programs_can_change(tavern):
    world = tavern.world
    return (
        {each.id: each.state for each in world.properties if each.state != "{}"},
        {each.id: (each.place, each.owner) for each in world.things},
        {each.id: (each.room, world.balance(each.id)) for each in world.players},
        list(world.timers),
    )


def failure(tavern, source):
    """What Ada hears when Cy rings a bell with this program, which must have no other effect."""
    id = make(tavern, "bell", ring=source)
    before = all_that_programs_can_change(tavern)
    heard = {name: len(tavern[name].output.heard) for name in ("Ada", "Bo")}
    assert tavern["Cy"].type("ring bell") == [APOLOGY]
    assert all_that_programs_can_change(tavern) == before
    assert tavern["Bo"].output.heard[heard["Bo"] :] == []
    [news] = tavern["Ada"].output.heard[heard["Ada"] :]
    return news.removeprefix(f"The program bell:ring (#{id}) failed").strip(": .")
