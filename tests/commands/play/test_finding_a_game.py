import pytest
from attrs import evolve

from moo.commands.play.info import MOST_TABLES_LISTED
from moo.commands.world.directions import MOST_ROOMS_SEARCHED
from moo.model.records import Exit, Room
from moo.tables.output.news import SECONDS_BETWEEN_ANNOUNCEMENTS
from tests.tables.helpers import begin, gather, open_auction


def dig(world, start, name, exit="onward"):
    room = world.rooms.put(Room(world.new_id(), name, "Bare."))
    world.exits.put(Exit(world.new_id(), exit, start.id, room.id))
    return room


def test_the_way_leads_to_a_room_by_any_words_of_its_name_or_to_a_player(tavern):
    tavern.run("""
        Ada> way to the Star Dome.
        Ada: To reach The Star Dome, type upstairs, then dome.
        Ada> way curio
        Ada: To reach The Curio Shop, type concourse, then market, then curios.
        Ada> way to tav
        Ada: You are already in The Tavern.
        Ada> way to Bo
        Ada: Bo is here.
        Bo> store
        Ada> way to bo
        Ada: To reach Bo in The Game Store, type store.
        (Bo drops off)
        Ada> way to Bo
        Ada: Bo is not connected. ...
        Ada> way to
        Ada: The way to where? ...
        Ada> way to Narnia
        Ada: I know no way to a room or player of that name. ...
    """)


def test_a_long_way_is_told_in_part_and_the_search_is_bounded(tavern):
    room = tavern.world.tavern
    for number in range(1, MOST_ROOMS_SEARCHED + 1):
        room = dig(tavern.world, room, f"Cave {number}")
    (reply,) = tavern["Ada"].type("way to cave 40")
    assert reply.count("onward") == 10
    assert reply.endswith("and ask the way again from there.")
    assert tavern["Ada"].type(f"way to {room.name}")[0].startswith("I know no way")


def test_the_way_out_of_a_dead_end_is_by_home(tavern):
    dig(tavern.world, tavern.world.tavern, "The Pit", exit="drop")
    tavern.run("""
        Ada> way to pit
        Ada: To reach The Pit, type go drop.
        Ada> go drop
        Ada> way to store
        Ada: To reach The Game Store, type home, then store.
    """)


def test_an_invitation_gives_the_game_the_wager_and_the_way(tavern):
    tavern["Cy"].type("concourse", "docks")
    gather(tavern, "Ada", "Bo")
    tavern["Bo"].type("invite Cy")
    assert tavern["Cy"].output.heard[-1] == (
        "Bo invites you to liar's dice for 50 credits, in The Tavern."
        " Type accept or decline. To walk there, type concourse, then tavern, then join Ada."
    )
    tavern.run("""
        Cy> invite Ada
        Cy: You are not in a game. ...
        Ada> invite Bo
        Ada: Bo has a seat here already. ...
        (Cy drops off)
        Ada> invite Cy
        Ada: Cy is not connected. ...
    """)


def test_a_gag_or_a_mute_refuses_an_invitation(tavern):
    gather(tavern, "Ada")
    tavern.run("""
        Bo> @gag Ada
        Ada> invite Bo
        Ada: Bo is not taking invitations from you.
        Bo: (nothing)
    """)
    ada = tavern.world.player_named.get("ada")
    tavern.world.players.put(evolve(ada, muted_until=10**10))
    tavern.run("""
        Ada> invite Cy
        Ada: A wizard has muted you ...
        Cy: (nothing)
    """)


def test_invitations_are_limited_like_talk(open_tavern):
    tavern = open_tavern(limits={"exempt": [], "commands_per_second": 1000})
    bo = tavern["Bo"]
    gather(tavern, "Ada")
    tavern["Ada"].type(*["invite Bo"] * 40)
    tavern.clock.advance(1)
    assert 0 < sum("invites you" in line for line in bo.output.heard) < 30


def test_tables_says_which_are_full(open_tavern):
    tavern = open_auction(open_tavern)
    gather(tavern, "Ada", "Bo", "Cy")
    assert tavern["Di"].type("tables") == [
        "Ada hosts auction for 50 credits, full with 3 players, here."
    ]
    assert tavern["Ada"].type("invite Di")[0].startswith("Every seat is taken.")


def test_a_table_that_can_be_joined_is_never_crowded_out(tavern):
    begin(tavern, "Ada", "Bo")
    for number in range(MOST_TABLES_LISTED):
        gather(tavern, f"Host{number}", terms="5 private")
    tavern["Di"].type("store", "drop board", "setup 20")
    first, *others, last = tavern["Ed"].type("tables")
    assert first == "Di hosts liar's dice for 20 credits, open with 1 player, in The Game Store."
    assert (1 + len(others), last) == (MOST_TABLES_LISTED, "And 2 more tables.")


@pytest.mark.parametrize(
    ("lines", "announced"),
    [
        (["setup 50"], 1),
        (["setup 50 private", "leave", "rematch"], 0),
        (["tutorial", "setup 0"], 0),
        (["setup 50", "leave", "rematch"], 2),
        (["setup 50", "add computer", "play", "leave", "yes", "rematch"], 1),
    ],
)
def test_only_tables_that_want_company_are_announced(tavern, lines, announced):
    tavern["Bo"].type("snug")
    for line in ("drop board", *lines):
        if line == "rematch":
            tavern.clock.advance(SECONDS_BETWEEN_ANNOUNCEMENTS)
        tavern["Ada"].type(line)
    assert tavern["Ada"].state["phase"] == "joining"
    assert sum(line.startswith("Ada hosts") for line in tavern["Bo"].output.heard) == announced


def test_the_tutorial_finds_the_store_for_someone_whose_home_has_moved(tavern):
    tavern["Bo"].type("upstairs")
    tavern.run("""
        Ada> upstairs
        Ada> give board to Bo
        Ada> @sethome
        Ada> tutorial
        Ada: You need a board from the store. Type tavern.
    """)


def test_join_with_a_name_walks_to_a_friendly_game_and_gives_any_wager_first(tavern):
    tavern.run("""
        Bo> snug
        Ada> drop board
        Ada> setup 50
        Bo> join Ada
        Bo: Ada hosts liar's dice for 50 credits... Type join Ada 50 if that will do.
        Ada> leave
        Ada> setup 0
        Bo> join Ada
        Bo: You join ...
    """)


def test_a_players_name_is_never_short_for_anothers_board(tavern):
    tavern.run("""
        Bo> look
        Cy> look
        Ada> drop board
        Ada> setup 50
        Cy> join Bo
        Cy: Bo has no game here. Type tables to hear what is on.
    """)


@pytest.mark.parametrize("name", ["Dice", "Liar"])
def test_a_player_named_like_a_game_does_not_take_its_word(tavern, name):
    tavern[name].type("snug", "play pig")
    tavern["Ada"].type("drop board", "setup 0")
    tavern.run(f"Bo> join {name.lower()}\nAda: Bo joins. ...")
