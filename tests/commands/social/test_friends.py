import pytest

from moo.domain import friends
from moo.model.context import CROWD
from moo.model.records import Exit, Room


def befriend(tavern):
    """Ada is in the tavern, and Bo in the snug, where Cy is a friend to neither."""
    tavern.run("""
        Bo> snug
        Cy> snug
        Ada> friend Bo
        Bo> friend Ada
        Bo> announcements off
        Cy> announcements off
    """)
    return tavern


@pytest.fixture
def pals(tavern):
    return befriend(tavern)


def test_a_request_waits_through_a_restart_and_makes_friends_once_accepted(tavern):
    tavern.run("""
        Ada> friends
        Ada: You have no friends here yet. Type friend NAME to ask someone.
        Ada> FRIEND bo.
        Ada: You ask Bo to be friends.
        Bo: Ada asks to be friends. Type friend Ada to accept.
        Ada> friend Bo
        Ada: You have asked Bo already. To take it back, use unfriend.
        Bo: (nothing)
        (restart)
        (Bo returns)
        Bo> friends
        Bo: Asking to be friends: Ada.
        Bo: Type friend Ada to accept, or unfriend Ada to decline.
        Bo> friend Ada
        Bo: You and Ada are friends now.
        Bo> friends
        Bo: You have 1 friend, none connected.
        Bo: Not connected: Ada.
        (Ada returns)
        Ada: While you were away: Bo accepts, and you are friends now.
        Ada: Friends connected: Bo.
        Ada> friends
        Ada: Bo is in ...
        Ada> friend me
        Ada: Name someone other than yourself. Type friend NAME.
    """)


def test_unfriend_ends_declines_and_takes_back_without_a_word_to_the_other(pals):
    pals.run("""
        Bo> unfriend Ada
        Bo: You and Ada are no longer friends.
        Ada: (nothing)
        Ada> friend Bo
        Bo> unfriend Ada
        Bo: You decline Ada's request.
        Ada> friend Bo
        Ada> unfriend Bo
        Ada: You take back your request to Bo.
        Ada> unfriend Bo
        Ada: Bo is not a friend, and no request is waiting. Type friends.
    """)


def test_a_gag_drops_a_request_and_stops_more(tavern):
    tavern.run("""
        Mal> friend Vic
        Vic> @gag Mal
        Mal> friend Vic
        Mal: Vic is not taking friend requests from you.
    """)
    assert not tavern.world.friendships


def test_asking_again_and_again_meets_the_rate(open_tavern):
    tavern = open_tavern(limits={})
    vic, mal = tavern["Vic"], tavern["Mal"]
    mal.type(*["friend Vic", "unfriend Vic"] * 20)
    assert sum("asks to be friends" in line for line in vic.output.heard) == 8


def test_requests_and_friends_have_limits(pals, monkeypatch):
    monkeypatch.setattr(friends, "MOST_FRIENDS", 3)
    monkeypatch.setattr(friends, "MOST_REQUESTS", 2)
    pals.run("""
        Cy> friend Di
        Cy> friend Ada
        Cy> friend Bo
        Cy: You have 2 requests unanswered. Take one back with unfriend NAME.
        Ada> friend Di
        Ed> friend Di
        Ed: Di has 2 requests waiting. Try again later, or ask Di to type friend Ed.
        Ada> friend Ed
        Ada> friend Cy
        Ada: You can have 3 friends, counting those you have asked. ...
        Di> friend Ada
        Di: You and Ada are friends now.
    """)


@pytest.mark.parametrize(
    ("step", "heard"),
    [
        ("look", ["Your friend Ada has connected."]),
        ("home", ["Ada has connected."]),
        ("@gag Ada", []),
        ("unfriend Ada", []),
    ],
)
def test_a_friend_is_heard_to_connect_once_in_any_room(pals, step, heard):
    pals.run(f"Ada> quit\nBo> {step}")
    bo, cy = pals["Bo"].output.heard, pals["Cy"].output.heard
    bo.clear()
    cy.clear()
    pals.log_in("Ada")
    assert (bo, cy) == (heard, [])


def test_a_friend_is_heard_to_connect_in_a_crowd(pals):
    for number in range(CROWD):
        pals.log_in(f"Guest{number}")
    pals.run("Ada> quit\nBo> home\n(Ada returns)\nBo: Your friend Ada has connected.")


def test_a_game_is_not_disturbed_unless_quiet_is_off(pals):
    pals.run("""
        Bo> play pig
        Cy> join Bo
        Bo> start
        Ada> quit
        (Ada returns)
        Bo: (nothing)
        Ada> play pig
        Bo: (nothing)
        Ada> leave
        Bo> quiet off
        Ada> play pig
        Bo: Your friend Ada hosts ...
    """)


def test_a_flapping_connection_is_heard_only_a_few_times(open_tavern):
    tavern = befriend(open_tavern(limits={}))
    tavern.run("(Ada drops off)\n(Ada returns)\n(5 seconds pass)\n" * 10)
    assert tavern["Bo"].output.heard.count("Your friend Ada has connected.") == 3
    tavern.run("(Ada drops off)\n(5 minutes pass)\n(Ada returns)\nBo: Your friend Ada has ...")


def test_a_friends_table_is_heard_once_and_counts_as_telling_the_wager(pals):
    pals["Bo"].type("announcements on")
    heard = pals["Bo"].output.heard
    heard.clear()
    pals.run("Ada> drop board\nAda> setup 50\nCy: (nothing)")
    room = pals.world.tavern.name
    assert heard == [
        f"Your friend Ada hosts liar's dice for 50 credits in {room}. Type join Ada 50 to play."
    ]
    pals.run("Bo> @join Ada\nBo> join Ada\nBo: You join liar's dice for 50 credits...")


def test_a_friend_in_the_room_hears_only_the_rooms_line(pals):
    pals["Bo"].type("home")
    pals["Ada"].type("play pig")
    assert not [line for line in pals["Bo"].output.heard if "hosts" in line]


def test_a_private_table_is_not_told_and_a_clubs_only_to_members(pals):
    pals.run("""
        Cy> announcements on
        Di> snug
        Ada> club create Owls
        Ada> club invite Cy
        Cy> club join
        Ada> play pig private
        Bo: (nothing)
        Ada> leave
        Ada> play pig club
        Bo: (nothing)
        Di: (nothing)
        Cy: Ada hosts Pig ..., for your club, in ...
    """)


def test_a_muted_friend_is_not_heard(pals):
    pals.run(f"""
        Cy> @claim {pals.app.claim_code}
        Cy> @mute Ada 1 hour
        Ada> quit
        (Ada returns)
        Bo: (nothing)
        Ada> play pig
        Bo: (nothing)
    """)


def test_renaming_and_deleting_carry_through(pals):
    pals.run(f"""
        Cy> @claim {pals.app.claim_code}
        Ada> friend Cy
        Cy> @rename Ada to Ida
        Bo> friends
        Bo: Ida is in ...
        Cy> @delete Ida
        Cy> yes
    """)
    assert not pals.world.friendships


def test_join_goes_to_someone_but_not_from_a_seat_or_past_a_gag(pals):
    pals.run("""
        Ada> play pig
        Ada> @join Bo
        Ada: You are seated at a game. Type leave first.
        Ada> leave
        Cy> @gag Ada
        Ada> @join Cy
        Ada: Cy is not taking visits from you.
        Ada> @join bo
        Bo: Ada arrives.
        Ada> @join Bo
        Ada: Bo is here already.
        Bo> quit
        Ada> @join Bo
        Ada: Bo is not connected. ...
    """)


def test_join_opens_no_room_that_has_no_way_in(pals):
    world = pals.world
    den = world.rooms.put(Room(world.new_id(), "The Den", "Bare."))
    door = world.exits.put(Exit(world.new_id(), "den", pals.world.tavern.id, den.id))
    pals["Ada"].type("den")
    world.exits.remove(door.id)
    pals.run("Bo> @join Ada\nBo: No way leads to the room that Ada is in. Try page Ada.")
