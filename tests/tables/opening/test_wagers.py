import pytest

from tests.tables.helpers import begin, credits, gather

ASKED = ["Mal hosts liar's dice for 1,000 credits. Join? Type yes or no."]


def test_a_guest_who_was_invited_for_less_is_told_and_asked(tavern):
    tavern["Vic"].type("snug")
    tavern["Mal"].type("drop board", "setup 5", "invite Vic", "leave", "setup 1000")
    assert tavern["Vic"].type("accept") == [
        "That table has closed. Type tables to hear what is on."
    ]
    assert tavern["Vic"].type("tavern", "join Mal")[-1:] == ASKED
    assert tavern.credits("Vic") == 1000
    tavern["Vic"].type("yes")
    assert tavern.credits("Vic") == 0


def test_a_yes_does_not_join_a_table_that_was_opened_after_the_question(tavern):
    tavern["Vic"]
    tavern["Mal"].type("drop board", "setup 1", "invite Vic", "leave", "setup 2")
    tavern["Vic"].type("join")
    tavern["Mal"].type("leave", "setup 1000")
    assert tavern["Vic"].type("yes")[0].startswith("That table has closed")
    assert tavern.credits("Vic") == 1000


def test_a_join_that_crosses_with_a_new_wager_asks(tavern):
    vic, mal = tavern["Vic"], tavern["Mal"]
    mal.type("drop board", "setup 5", "leave")
    mal.client.received("setup 1000")
    assert vic.type("join")[-1:] == ASKED


@pytest.fixture
def cluttered(tavern):
    """Mal's table is too far down the room's things for `look`, and Vic has not heard of it."""
    for number in range(10):
        tavern[f"Guest{number}"].type("drop board")
    gather(tavern, "Mal", terms="1000")
    return tavern


def test_someone_who_has_not_heard_the_wager_is_asked(cluttered):
    assert cluttered["Vic"].type("look", "join")[-1:] == ASKED
    assert cluttered["Vic"].type("no") == ["You do not join."]


@pytest.mark.parametrize("line", ["tables", "status Mal", "look Mal's board", "watch Mal"])
def test_any_line_that_gives_the_wager_is_enough(cluttered, line):
    assert "1,000 credits" in " ".join(cluttered["Vic"].type(line))
    assert cluttered["Vic"].type("join")[0].startswith("You join")


def test_walking_in_gives_the_wager(tavern):
    gather(tavern, "Ada", terms="70")
    assert "(open to join for 70 credits)" in " ".join(tavern["Bo"].output.heard)
    assert tavern["Bo"].type("join")[0].startswith("You join")


def test_a_named_wager_joins_only_at_that_wager(cluttered):
    cluttered.run("""
        Vic> join Mal 5
        Vic: Mal hosts liar's dice for 1,000 credits. Type join Mal 1000 if that will do.
        Vic> join Mal for 1,000 credits
        Vic: You join ...
    """)


def test_invitations_are_accepted_from_anywhere_or_declined(tavern):
    tavern["Bo"].type("snug")
    tavern.run("""
        Ada> play cheat 20 private
        Ada> invite bo, cy
        Cy> decline
        Ada: Cy declines your invitation.
        Cy> accept
        Cy: You have no such offer or invitation to accept. ...
        Di> play pig vs Bo
        Bo> accept
        Bo: Whose invitation? Type accept Ada or accept Di.
        Bo> accept Ada
        Bo: You go to The Tavern.
        Ada: Bo joins. ...
    """)
    assert credits(tavern, "Ada", "Bo", "Cy") == [980, 980, 1000]


def test_someone_with_nothing_is_told_so_in_english(tavern):
    tavern["Bo"]
    tavern["Ada"].type("pay Bo 1000", "drop board")
    assert tavern["Ada"].type("setup 5") == [
        "You have no credits. Try setup 0 for a friendly game."
    ]


@pytest.mark.parametrize("answer", ["accept", "join Ada"])
def test_a_second_invitation_cannot_raise_the_wager_unnoticed(tavern, answer):
    tavern.log_in("Bo")
    tavern["Ada"].type("play cheat 5 vs Bo", "leave", "play cheat 1000 vs Bo")
    assert "for 1,000 credits. Join? Type yes or no." in tavern["Bo"].type(answer)[-1]
    assert tavern.credits("Bo") == 1000


def test_a_rematch_does_not_lead_to_a_table_that_a_stranger_opened(tavern):
    begin(tavern, "Ada", "Bo", terms="100")
    tavern["Bo"].type("leave", "yes")
    tavern["Cy"].type("rematch Ada's board", "yes")
    assert tavern["Cy"].state["phase"] == "joining"
    tavern["Bo"].type("rematch")
    assert len(tavern["Cy"].state["seats"]) == 1
