import pytest
from attrs import evolve

from moo.content.world.schema import ExitPlan, RoomPlan, WorldPlan
from moo.content.world.sync import apply_plan
from moo.model.invariants import problems
from moo.model.records import Exit, Player, Room, Thing
from moo.model.world import World

TAVERN = RoomPlan("Tavern", "Warm.")
ATTIC = RoomPlan("Attic", "Dusty.")
WIZ, DEN, NORTH, HATCH, LAMP = range(101, 106)


@pytest.fixture
def world():
    world = World()
    apply_plan(world, WorldPlan({"tavern": TAVERN, "attic": ATTIC}, {}))
    tavern, attic = (room.id for room in world.rooms)
    world.players.put(Player(WIZ, "Wiz", "", DEN, "wizard"))
    world.rooms.put(Room(DEN, "Den", "", owner=WIZ))
    world.exits.put(Exit(NORTH, "north", tavern, DEN, ("n", "den"), owner=WIZ))
    world.exits.put(Exit(HATCH, "hatch", attic, DEN, owner=WIZ))
    world.things.put(Thing(LAMP, "lamp", "", attic, WIZ, maker=WIZ))
    return world


def test_a_removed_room_takes_its_exits_but_nothing_else_that_was_built(world):
    apply_plan(world, WorldPlan({"tavern": TAVERN}, {}))
    assert [way.id for way in world.exits] == [NORTH]
    assert (world.players[WIZ].room, world.things[LAMP].place) == (DEN, WIZ)
    assert problems(world) == []


def test_a_wizards_exit_gives_up_its_names_to_one_from_the_files(world):
    tavern = evolve(TAVERN, exits={"north": ExitPlan("attic", ("n",))})
    apply_plan(world, WorldPlan({"tavern": tavern, "attic": ATTIC}, {}))
    assert (world.exits[NORTH].name, world.exits[NORTH].aliases) == ("old-north", ("den",))
    assert problems(world) == []


def test_the_audit_finds_a_missing_owner_and_two_exits_of_one_name(world):
    world.exits.put(Exit(200, "den", world.tavern.id, DEN, owner=999))
    assert problems(world) == [
        "Exit 200 belongs to player 999, who does not exist.",
        "Room 1 has 2 exits called den.",
    ]
