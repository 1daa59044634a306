import pytest

from moo.model.clubs import Club, ClubInvitation
from moo.model.friends import Friendship
from moo.model.invariants import problems
from moo.model.records import Player, Room
from moo.model.world import World

ADA, BO, GONE, CLUB = 2, 3, 4, 5
OWLS = Club(CLUB, "Owls", (ADA,))


@pytest.mark.parametrize(
    ("records", "problem"),
    [
        ([OWLS, Friendship(6, ADA, GONE)], "A friendship refers to player 4,"),
        ([OWLS, Friendship(6, ADA, ADA)], "Player 2 is their own friend."),
        ([OWLS, Friendship(6, ADA, BO), Friendship(7, BO, ADA)], "Players 2 and 3 have 2 "),
        ([], "Player 2 is in club 5, which does not exist."),
        ([Club(CLUB, "Owls", (ADA, BO))], "Club 5 does not list just the players"),
        ([Club(CLUB, "Owls", (ADA,), (ClubInvitation(BO, BO),))], "Club 5 has an invitation"),
        ([Club(CLUB, "Owls", (ADA,), (ClubInvitation(GONE, ADA),))], "A club's invitation refers"),
        ([Club(CLUB, "Owls", (ADA,), removed=(GONE,))], "A club's removal refers"),
    ],
)
def test_the_audit_finds_a_broken_friendship_or_club(records, problem):
    world = World()
    world.rooms.put(Room(1, "The Tavern", ""))
    world.players.put(Player(ADA, "Ada", "", 1, club=CLUB))
    world.players.put(Player(BO, "Bo", "", 1))
    for record in records:
        (world.clubs if isinstance(record, Club) else world.friendships).put(record)
    (found,) = problems(world)
    assert found.startswith(problem)
