import pytest

from tests.tables.helpers import begin, credits, gather


def test_a_private_table_admits_only_those_whom_the_host_invites(tavern):
    tavern.run("""
        Ada> drop board
        Ada> setup 50 private
        Ada: You set up a private game of liar's dice for 50 credits. Type invite and a name ...
        Bo: Ada sets up a private game of liar's dice for 50 credits.
        Bo> join
        Bo: That game is private, for those whom Ada invites. Type watch Ada to follow it.
        Cy> watch
        Cy: At the table: Ada. That game is private, ...
        Ada> invite bo
        Bo: Ada invites you to liar's dice for 50 credits, here. Type accept or decline.
        (restart)
        (Ada returns)
        (Bo returns)
        (Cy returns)
        Bo> tables
        Bo: Ada hosts liar's dice for 50 credits, private with 1 player, here. You are invited.
        Bo> join
        Ada: Bo joins. ...
        Bo> invite Cy
        Bo: This game is private, so the invitation must come from the host. Ask Ada.
        Cy: (nothing)
    """)
    assert tavern["Bo"].state["private"] is True
    assert credits(tavern, "Ada", "Bo", "Cy") == [950, 950, 1000]


@pytest.mark.parametrize(
    ("lines", "private"),
    [
        (["Setup PRIVATE, 50."], True),
        (["setup private", "50"], True),
        (["setup", "50 private"], True),
        (["setup board 50 timer=60 private"], True),
        (["setup 50"], False),
    ],
)
def test_private_may_come_anywhere_in_the_terms(tavern, lines, private):
    tavern["Ada"].type("drop board", *lines)
    assert tavern["Ada"].state.items() >= {"private": private, "wager": 50}.items()


def test_a_rematch_stays_private_with_its_players_invited(tavern):
    gather(tavern, "Ada", terms="50 private")
    tavern.run("""
        Ada> invite Bo
        Bo> join
        Ada> play
        Ada> leave
        Ada> yes
        Bo> rematch
        Ada: Bo sets up a private game of liar's dice for 50 credits. Type join Bo to play.
        Cy: Bo sets up a private game of liar's dice for 50 credits.
        Cy> join
        Cy: That game is private, ...
        Ada> join
        Bo: Ada joins. ...
    """)


def test_the_list_of_those_invited_is_bounded(tavern):
    gather(tavern, "Ada", terms="0 private")
    for number in range(48):
        tavern.log_in(f"Guest{number}")
        tavern["Ada"].type(f"invite Guest{number}")
    tavern.run("""
        Ada> invite Bo
        Ada> invite Bo
        Bo: Ada invites you ...
        Ada> invite Cy
        Ada: A private game can list only 50 people. ...
        Cy: (nothing)
    """)


def test_a_bare_join_takes_the_table_that_would_have_you(tavern):
    gather(tavern, "Ada", terms="50 private")
    gather(tavern, "Bo")
    tavern["Cy"].type("join")
    assert tavern["Cy"].state["seats"] == ["Bo", "Cy"]


def test_whoever_is_removed_is_refunded_and_stays_out_until_the_host_invites_them(tavern):
    gather(tavern, "Ada", "Bo", "Cy")
    tavern.run("""
        Cy> remove Bo
        Cy: Only the host can do that. Ask Ada.
        Ada> remove me
        Ada: You are the host. ...
        Ada> remove Bo
        Ada: You remove Bo. Type play to begin.
        Bo: Ada removes you from the table. You get 50 credits back.
        Cy: Ada removes Bo.
        Cy> invite Bo
        Cy: Bo was removed, so ...
        Bo> join
        Bo: You were removed from that game, and only Ada can invite you back. ...
    """)
    assert tavern["Bo"].credits == 1000
    assert tavern["Bo"].messages("Table.Left")
    tavern["Ada"].type("invite Bo")
    tavern["Bo"].type("join")
    assert tavern["Ada"].state["seats"] == ["Ada", "Cy", "Bo"]


def test_someone_removed_while_away_hears_of_it_on_return(tavern):
    gather(tavern, "Ada", "Bo")
    tavern["Bo"].drop_off()
    tavern["Ada"].type("remove Bo")
    assert not tavern.world.absences
    tavern.run("""
        (Bo returns)
        Bo: ...Ada removes you from the table. You get 50 credits back.
    """)


def test_nobody_is_removed_or_invited_once_the_game_has_begun(tavern):
    begin(tavern, "Ada", "Bo")
    tavern.run("""
        Ada> remove Bo
        Ada: The game has begun, ...
        Ada> invite Cy
        Ada: The game has begun, ...
        Cy: (nothing)
    """)
