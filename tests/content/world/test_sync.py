import pytest
from attrs import evolve

from moo.content.world.schema import ExitPlan, RoomPlan, SceneryPlan, WorldPlan
from moo.content.world.sync import apply_plan
from moo.model.records import Exit, Goods, Player, Room, Thing
from moo.model.world import World

ATTIC = RoomPlan(
    "Attic", "Dusty.", {"down": ExitPlan("tavern")}, scenery={"web": SceneryPlan("web", "Old.")}
)
TAVERN = RoomPlan("Tavern", "Warm.", {"up": ExitPlan("attic")})
BOARD = Goods("pig", "pig board", "Pink.", 50, "pig")
PLAN = WorldPlan({"attic": ATTIC, "tavern": TAVERN}, {"pig": BOARD})
NO_ATTIC = evolve(PLAN, rooms={"tavern": evolve(TAVERN, exits={})})


@pytest.fixture
def world():
    world = World()
    apply_plan(world, PLAN)
    return world


@pytest.fixture
def attic(world):
    return world.room_by_key.get("attic").id


@pytest.fixture
def ada(world, attic):
    return world.players.put(Player(world.new_id(), "Ada", "", attic))


@pytest.fixture
def board(world, attic, ada):
    thing = Thing(world.new_id(), "pig board", "Pink.", attic, ada.id, "pig", "pig", resale=25)
    return world.things.put(thing)


def test_a_new_world_has_the_plan_with_the_tavern_first(world, attic):
    assert world.tavern.id == 1
    assert [(way.name, way.to) for way in world.exits_from[1]] == [("up", attic)]
    assert [(thing.name, thing.owner) for thing in world.things_in[attic]] == [("web", None)]


def test_starting_again_with_the_same_files_writes_nothing(world, board):
    world.forget_undo()
    apply_plan(world, PLAN)
    assert world.changes().records == {}


def test_edits_keep_ids(world, attic):
    [way], [web] = world.exits_from[attic], world.things_in[attic]
    edited = RoomPlan(
        "Loft",
        "Swept.",
        {"down": ExitPlan("attic", ("d",))},
        ("pig",),
        {"web": SceneryPlan("x", "Y")},
    )
    apply_plan(world, evolve(PLAN, rooms={"tavern": TAVERN, "attic": edited}))
    assert world.rooms[attic] == Room(attic, "Loft", "Swept.", "attic", ("pig",))
    assert world.exits_from[attic] == [evolve(way, to=attic, aliases=("d",))]
    assert world.things_in[attic] == [evolve(web, name="x", description="Y.")]


def test_people_and_their_things_move_from_a_removed_room_to_the_tavern(world, ada, board):
    apply_plan(world, NO_ATTIC)
    assert list(world.rooms) == [world.tavern]
    assert list(world.exits) == []
    assert world.players[ada.id] == evolve(ada, room=world.tavern.id)
    assert list(world.things) == [evolve(board, place=world.tavern.id)]


def test_what_has_no_key_is_kept_unless_it_is_an_exit_of_a_removed_room(world, attic):
    den = world.rooms.put(Room(world.new_id(), "Den", "Mine."))
    out = world.exits.put(Exit(world.new_id(), "out", den.id, world.tavern.id))
    world.exits.put(Exit(world.new_id(), "ladder", den.id, attic))
    world.exits.put(Exit(world.new_id(), "hatch", attic, den.id))
    rug = world.things.put(Thing(world.new_id(), "rug", "Red.", den.id))
    vase = world.things.put(Thing(world.new_id(), "vase", "Blue.", attic))
    apply_plan(world, NO_ATTIC)
    assert list(world.rooms) == [world.tavern, den]
    assert list(world.exits) == [out]
    assert list(world.things) == [rug, evolve(vase, place=world.tavern.id)]


def test_an_owned_thing_takes_new_words_but_not_a_new_price(world, board):
    goods = evolve(BOARD, name="hog board", description="Grey.", price=2)
    apply_plan(world, evolve(PLAN, goods={"pig": goods}))
    assert world.things[board.id] == evolve(board, name="hog board", description="Grey.")


@pytest.mark.parametrize("goods", [{}, {"pig": evolve(BOARD, name="mia board", game="mia")}])
def test_a_board_stays_as_it_is_when_its_goods_go_or_become_another_game(world, board, goods):
    apply_plan(world, evolve(PLAN, goods=goods))
    assert world.things[board.id] == board
