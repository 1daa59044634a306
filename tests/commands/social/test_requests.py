import pytest

FRIEND = "For Ada's friend request, type friend Ada."
CLUB = "For the club invitation, type club join Night Owls."


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("accept", f"{FRIEND} {CLUB}"),
        ("accept Ada", FRIEND),
        ("accept Cy's invitation", CLUB),
        ("decline ada", "For Ada's friend request, type unfriend Ada."),
        ("decline night owls", "For the club invitation, type club decline Night Owls."),
        ("join club", "No game here fits that. For the club, type club join Night Owls."),
        ("join Night Owls", "No game here fits that. For the club, type club join Night Owls."),
        ("accept Di", "You have no such offer or invitation to accept. Type tables."),
    ],
)
def test_a_tables_words_point_to_the_command_that_answers_and_do_nothing(tavern, line, answer):
    bo = tavern["Bo"]
    tavern.run("Ada> friend Bo\nCy> club create Night Owls\nCy> club invite Bo")
    assert bo.type(line) == [answer]
    assert tavern.world.player_named.get("bo").club is None
    assert "Asking to be friends: Ada." in bo.type("friends")
