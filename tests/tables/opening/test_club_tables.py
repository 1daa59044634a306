import pytest

from moo.games import discover
from tests.support.tournaments import Snap


@pytest.fixture(autouse=True)
def owls(tavern):
    tavern["Zed"]
    tavern.run("Bo> look\nAda> club create Owls\nAda> club invite Bo\nBo> club join")


def test_a_clubs_table_admits_its_members_alone_and_so_does_its_rematch(tavern):
    tavern.run("""
        Ada> drop board
        Ada> setup 50 CLUB
        Bo: Ada sets up a club game of liar's dice for 50 credits. Type join Ada to play.
        Zed: Ada sets up a club game of liar's dice for 50 credits.
        Zed> join Ada
        Zed: That game is for members of Owls. Type watch Ada to follow it.
        Ada> invite Zed
        Ada: This game is for members of Owls, and Zed is not one.
        Bo> join Ada
        Ada> play
        Bo> leave
        Bo> yes
        Bo> rematch
        Zed> join Bo
        Zed: That game is for members of Owls. ...
    """)


def test_it_takes_a_club(tavern):
    tavern.run("""
        Zed> play pig club
        Zed: You are in no club. Leave out the word club, or type help club.
        Ada> play pig club
        Ada: You set up a friendly club game of Pig. ...
    """)


def test_a_plug_in_with_club_in_its_title_is_still_opened_by_it(open_tavern):
    class ClubSnap(Snap):
        key, title = "club-snap", "club snap"

    tavern = open_tavern(games={**discover(), "club-snap": ClubSnap()})
    assert "club snap as a friendly game" in tavern["Ada"].type("play club snap")[0]


def test_someone_who_was_removed_cannot_host_the_clubs_rematch(tavern):
    tavern["Ada"].type("play pig club")
    tavern["Bo"].type("join Ada")
    tavern["Ada"].type("play", "leave", "yes", "club remove Bo")
    assert "a club that you are not in" in tavern["Bo"].type("rematch")[0]
