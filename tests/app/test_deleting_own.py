"""The password that `@delete me` asks for, and deletions in the middle of a dialogue."""

import pytest

from tests.support.tavern import PASSWORD


def test_the_right_password_deletes_and_a_wrong_one_is_asked_for_again(tavern):
    ada = tavern["Ada"]
    assert ada.type("@delete me")[-1].endswith("type your password, or else @abort:")
    assert ada.output.hidden
    assert "nothing is deleted" in ada.type("wrong horse")[0]
    assert ada.output.hidden and tavern.world.players
    assert ada.type(PASSWORD) == ["Ada is deleted. Goodbye."]
    assert ada.output.closed and not tavern.world.players


def test_wrong_passwords_count_as_failed_logins(open_tavern):
    tavern = open_tavern(limits={"failed_logins_per_hour": 2})
    assert tavern["Ada"].type("@delete me", "one", "two", PASSWORD)[-1].startswith("Too many")
    assert tavern.visitor().type(f"connect Ada {PASSWORD}")[0].startswith("Too many failed")
    assert tavern.world.players


def test_nothing_is_deleted_after_abort_or_on_a_failing_disk(tavern):
    ada = tavern["Ada"]
    assert ada.type("@delete me", "@abort")[-1] == "Cancelled."
    tavern.disk.full = True
    assert "can't save" in ada.type("@delete me", PASSWORD)[-1]
    tavern.disk.full = False
    assert ada.type("credits") == ["You have 1,000 credits."]


def test_a_login_or_a_reset_for_someone_deleted_during_its_hashing_is_refused(tavern):
    ada, wiz, late = tavern["Ada"], tavern["Wiz"], tavern.visitor()
    wiz.type(f"@claim {tavern.app.claim_code}")
    tavern.hasher.seconds = 1
    late.type(f"connect Ada {PASSWORD}")
    wiz.type("@newpassword Ada battery staple")
    tavern.hasher.seconds = 0
    ada.type("@delete me", PASSWORD)
    tavern.clock.advance(1)
    assert late.output.heard[-1].startswith("No character has that name.")
    assert wiz.output.heard[-1] == "That character has been deleted, so nothing has changed."


def test_the_operators_log_tells_where_a_character_went(tavern, caplog):
    caplog.set_level("INFO")
    tavern["Ada"].type("@delete me", PASSWORD)
    assert "Ada deleted their own character, and is now deleted player #" in caplog.text


@pytest.mark.parametrize("name", ["Deleted", "C0mputer", "The-Dealer", "Emote", "Club"])
def test_no_new_name_passes_for_the_servers_own_words(tavern, name):
    assert "Try another name" in tavern.visitor().type(f"create {name} {PASSWORD}")[0]
