"""After a name is refused, the next line may be another name, or a password typed blind."""

import pytest

from tests.support.tavern import PASSWORD

CHOOSE = "Choose a password of 8 characters or more:"


@pytest.fixture
def refused(tavern):
    tavern["Ada"]
    visitor = tavern.visitor()
    assert visitor.type("create Ada swordfish")[0].startswith("That name is taken.")
    assert not visitor.output.hidden
    return visitor


def test_a_bare_name_is_read_back_and_needs_a_password_of_its_own(refused):
    assert "one word" in refused.type("Ada Byron")[0]
    assert refused.type("who ada") == ["Ada is in The Tavern."]
    assert refused.type(" Byron ") == [
        "Everyone will see your new name, Byron. If it is wrong, type @abort.",
        CHOOSE,
    ]
    assert refused.output.hidden
    assert refused.type(PASSWORD, PASSWORD)[1] == "Welcome, Byron."


def test_the_password_that_came_with_the_name_is_never_taken_for_another(refused):
    refused.type("ada")
    (reply,) = refused.type("Swordfish")
    assert reply.startswith("That is the password you gave")


def test_a_password_typed_blind_over_and_over_makes_no_character(tavern):
    tavern["Ada"]
    script = tavern.visitor()
    script.type("create Ada")
    assert script.type(*["hunter222"] * 4)[-1].startswith("That is the name")
    assert len(tavern.world.players) == 1


@pytest.mark.parametrize(
    "lines",
    [
        ("create Ada", PASSWORD, PASSWORD, "connect Ada", PASSWORD, "credits", "credits"),
        (f"create Ada {PASSWORD}", "credits", f"connect Ada {PASSWORD}"),
    ],
)
def test_a_script_that_creates_or_else_connects_logs_in(tavern, lines):
    tavern["Ada"]
    assert "Welcome back, Ada." in tavern.visitor().type(*lines)
    assert len(tavern.world.players) == 1


@pytest.mark.parametrize("way_out", ["@abort", "connect", "connect Ada wrong", "create Bo short"])
def test_once_they_turn_to_something_else_a_bare_word_is_no_name(refused, way_out):
    refused.type(way_out)
    assert refused.type("hunter222")[0].startswith("You are not logged in yet.")


def test_while_registration_is_closed_no_name_leads_to_a_password(tavern):
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}", "@registration off")
    visitor = tavern.visitor()
    for line in ("create Bo", f"create Bo {PASSWORD}", "Byron"):
        (reply,) = visitor.type(line)
        assert reply.startswith("This server is not taking new characters.")
        assert not visitor.output.hidden


def test_whoever_owns_the_name_can_still_connect(refused):
    assert refused.type(f"connect Ada {PASSWORD}", "credits")[-1] == "You have 1,000 credits."


def test_a_name_taken_during_the_questions_or_the_hashing_can_be_replaced_too(tavern):
    asked, hashing = tavern.visitor(), tavern.visitor()
    asked.type("create Ada", PASSWORD)
    tavern.hasher.seconds = 1
    hashing.type(f"create Ada {PASSWORD}")
    tavern.hasher.seconds = 0
    tavern["Ada"]
    asked.type(PASSWORD)
    tavern.clock.advance(1)
    for visitor in (asked, hashing):
        assert visitor.output.heard[-1].startswith("That name is taken.")
        assert visitor.type("Byron")[-1] == CHOOSE
