import logging

from tests.support.tavern import PASSWORD

NEW = " say a new one "


def logs_in(tavern, name, password):
    return f"Welcome back, {name}." in tavern.visitor().type(f"connect {name}", password)


def test_a_password_is_changed_at_hidden_prompts_and_never_repeated(tavern, caplog):
    caplog.set_level(logging.INFO)
    ada = tavern["Ada"]
    for line in ("@password", PASSWORD, NEW):
        ada.type(line)
        assert ada.output.hidden
    assert ada.type(NEW) == ["Your password is changed."]
    assert not ada.output.hidden
    assert NEW.strip() not in caplog.text + " ".join(ada.output.heard)
    assert (logs_in(tavern, "Ada", PASSWORD), logs_in(tavern, "Ada", NEW)) == (False, True)


def test_every_way_out_of_the_prompts_shows_typing_again_and_changes_nothing(tavern):
    ada = tavern["Ada"]
    for lines, reply in (
        (["@abort"], "Cancelled."),
        ([PASSWORD, "short", ""], "Cancelled."),
        ([PASSWORD, NEW, "something else", "@abort"], "Cancelled."),
        (["not the old one", NEW, NEW, ""], "Cancelled."),
    ):
        assert ada.type("@password", *lines)[-1].startswith(reply)
        assert not ada.output.hidden
    assert logs_in(tavern, "Ada", PASSWORD)


def test_a_wrong_or_mismatched_entry_is_asked_for_again_and_stays_hidden(tavern):
    ada, bo = tavern["Ada"], tavern["Bo"]
    ada.type("@password", "not the old one", NEW)
    for typed, reply in [
        ("say a slip", "Those did not match. Type the new password, or @abort:"),
        (NEW, "Type it again:"),
        (NEW, "That is not your old password. Type the old one again, or @abort:"),
        ("say another", "That is not your old password. Type the old one again, or @abort:"),
    ]:
        assert ada.type(typed) == [reply]
        assert ada.output.hidden
    assert ada.type(PASSWORD) == ["Your password is changed."]
    assert not ada.output.hidden and "says" not in str(bo.output.heard)
    assert logs_in(tavern, "Ada", NEW)


def test_a_wizards_mismatch_is_asked_for_again(tavern):
    tavern["Ada"].drop_off()
    wiz = tavern["Wiz"]
    wiz.type(f"@claim {tavern.app.claim_code}", "@newpassword Ada", NEW, "a slip")
    assert wiz.output.hidden
    assert wiz.type(NEW, NEW)[-1] == "Ada has a new password."


def test_a_wrong_password_on_the_commands_own_line_asks_nothing(tavern):
    assert tavern["Ada"].type("@password wrong-one new-password", "credits") == [
        "That is not your password, so nothing has changed.",
        "You have 1,000 credits.",
    ]


def test_asking_again_ends_at_the_limit_on_failed_logins(open_tavern):
    ada = open_tavern(limits={"failed_logins_per_hour": 2})["Ada"]
    assert ada.type("@password", "one", NEW, NEW, "two", "three")[-1].startswith("Too many failed")
    assert not ada.output.hidden


def test_the_suffix_waits_for_the_hashing_and_later_lines_wait_for_both(tavern):
    ada = tavern.visitor()
    ada.type("create Ada old-password", "SUFFIX end")
    tavern.hasher.seconds = 1
    assert ada.type("@password old-password new-password", "credits") == []
    tavern.clock.advance(3)
    assert ada.output.heard[-4:] == [
        "Your password is changed.",
        "end",
        "You have 1,000 credits.",
        "end",
    ]


def test_a_wizard_sets_a_lost_password_and_the_record_does_not_hold_it(tavern):
    tavern["Ada"].drop_off()
    wiz = tavern["Wiz"]
    wiz.type(f"@claim {tavern.app.claim_code}")
    assert wiz.type("@newpassword ada is battery staple") == ["Ada has a new password."]
    assert wiz.type("@log 1") == ["Wiz set a new password for Ada. That was just now."]
    assert logs_in(tavern, "Ada", "battery staple")


def test_a_password_that_is_too_short_is_asked_for_again_and_stays_hidden(tavern):
    ada = tavern["Ada"]
    assert ada.type("@password", PASSWORD, "short")[-1].endswith("or more. Choose another:")
    assert ada.output.hidden
    assert ada.type(NEW, NEW)[-1] == "Your password is changed."


def test_a_password_that_starts_like_an_unframed_command_is_framed_like_any_other(tavern):
    ada = tavern["Ada"]
    ada.type("SUFFIX end", "@password", PASSWORD)
    assert ada.type("prefix and more") == ["Type it again:", "end"]


def test_a_change_gives_way_to_a_reset_that_is_made_during_its_hashing(tavern):
    ada, wiz = tavern.visitor(), tavern["Wiz"]
    ada.type("create Ada old-password")
    wiz.type(f"@claim {tavern.app.claim_code}")
    tavern.hasher.seconds = 2
    ada.type("@password old-password stolen-password")
    tavern.clock.advance(1)
    wiz.type("@newpassword Ada battery staple")
    tavern.clock.advance(4)
    assert ada.output.heard[-1] == "That is not your password, so nothing has changed."
    tavern.hasher.seconds = 0
    assert logs_in(tavern, "Ada", "battery staple")
