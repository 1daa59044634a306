import logging

import pytest

from moo.app.login import banner
from moo.model.settings import Server
from tests.support.tavern import PASSWORD


def test_a_new_character_starts_in_the_tavern_with_credits_and_a_board(tavern):
    ada = tavern.visitor()
    assert ada.output.heard == banner(Server())
    heard = ada.type("CREATE Ada password1")
    assert heard[:2] == ["Welcome, Ada.", "The Tavern."]
    assert heard[-2].startswith("You have a liar's dice board and 1,000 credits.")


def test_whoever_creates_in_one_line_is_told_that_the_rest_is_the_password(tavern):
    assert tavern.visitor().type("create Mary Elizabeth")[-1] == (
        "Your name is Mary, and the rest of that line is your password."
        " To change it, type @password."
    )
    assert "rest of the line is the password" in tavern.visitor().type("create Mary-Jo Ann")[0]
    assert "@password" not in str(tavern.visitor().type("create Bo", PASSWORD, PASSWORD))


@pytest.mark.parametrize("name", ['"Bo"', "\u201cBo\u201d", '" Bo "'])
def test_a_name_may_be_in_quotes(tavern, name):
    assert "Welcome, Bo." in tavern.visitor().type(f'create {name} "quoted" password')
    assert "Welcome back, Bo." in tavern.visitor().type(f'connect {name} "quoted" password')
    assert "Welcome back, Bo." in tavern.visitor().type(f"connect {name}", '"quoted" password')


def test_two_words_in_quotes_are_not_split_into_a_name_and_a_password(tavern):
    assert "one word" in tavern.visitor().type('create "Mary Elizabeth"')[0]


def test_a_password_is_chosen_unechoed_with_retries(tavern):
    ada = tavern.visitor()
    for typed, reply in [
        ("create Ada", "Choose a password of 8 characters or more:"),
        ("short", "A password needs 8 characters or more. Choose another:"),
        ("password1", "Type the password again:"),
        ("password2", "Those did not match. Choose a password:"),
        ("password3", "Type the password again:"),
    ]:
        assert ada.type(typed) == [reply]
        assert ada.output.hidden
    assert ada.type("password3")[0] == "Welcome, Ada."
    assert not ada.output.hidden


@pytest.mark.parametrize("answer", [PASSWORD, "wrong password", "", "@abort"])
def test_echo_comes_back_on_every_way_out_of_the_prompt(tavern, answer):
    tavern["Ada"].drop_off()
    ada = tavern.visitor()
    assert ada.type("connect ada") == ["Password:"]
    assert ada.output.hidden
    assert (ada.type(answer)[0] == "Welcome back, Ada.") == (answer == PASSWORD)
    assert not ada.output.hidden


@pytest.mark.parametrize("near", ["the big  secret. ", "The Big Secret. "])
def test_the_case_and_inner_spaces_of_a_password_matter(tavern, near):
    tavern.visitor().type("create Ada The Big  Secret. ")
    ada = tavern.visitor()
    assert ada.type(f"connect Ada {near}")[0].startswith("That is the wrong password.")
    assert ada.type("connect ADA The Big  Secret. ")[0] == "Welcome back, Ada."


@pytest.mark.parametrize(
    "name",
    ["A", "A" * 21, "9lives", "Zo\u00eb", "a.b", "me", "An", "Here", "board", "liars-dice", "ADA"],
)
def test_a_bad_or_taken_name_is_refused_in_one_line(tavern, name):
    tavern.log_in("Ada")
    (reply,) = tavern.visitor().type(f"create {name} password1")
    assert "Try another" in reply
    assert len(tavern.world.players) == 1


def test_of_two_people_who_create_one_name_at_once_the_first_gets_it(tavern):
    first, second = tavern.visitor(), tavern.visitor()
    first.client.received("create Ada password1")
    assert second.type("create ada password2")[0].startswith("That name is taken.")
    assert "Welcome, Ada." in first.output.heard


def test_lines_typed_during_a_login_wait_for_it(tavern):
    tavern.hasher.seconds = 1
    ada = tavern.visitor()
    assert ada.type("create Ada password1", "say one", "say two") == []
    tavern.clock.advance(1)
    assert ada.output.heard[-2:] == ['You say, "one"', 'You say, "two"']


def test_dropping_off_during_the_hash_makes_no_character(tavern):
    tavern.hasher.seconds = 1
    ada = tavern.visitor()
    ada.type("create Ada password1")
    ada.drop_off()
    tavern.clock.advance(2)
    assert not tavern.world.players


def test_a_second_login_takes_over_without_the_room_noticing(tavern):
    first = tavern["Ada"]
    tavern.run("""
        (Ada returns)
        Ada: Welcome back, Ada.
        Bo: (nothing)
        Bo> say hello
        Ada: Bo says, "hello"
    """)
    assert first.output.closed
    assert first.output.heard[-1].startswith("You have connected from somewhere else")


def test_a_connection_taken_over_earlier_in_the_batch_runs_nothing(tavern):
    old, bo, new = tavern["Ada"], tavern["Bo"], tavern.visitor()
    tavern.hasher.seconds = 1
    new.type(f"connect Ada {PASSWORD}")
    tavern.clock.call_later(1, lambda: old.client.received("pay Bo 500"))
    tavern.clock.advance(1)
    assert old.output.closed
    assert bo.credits == 1000
    assert new.type("credits") == ["You have 1,000 credits."]


def test_of_two_logins_in_one_batch_the_later_stays(tavern):
    old, first, second = tavern["Ada"], tavern.visitor(), tavern.visitor()
    first.client.received(f"connect Ada {PASSWORD}")
    second.type(f"connect Ada {PASSWORD}")
    assert [one.output.closed for one in (old, first, second)] == [True, True, False]
    assert second.type("who")[0] == "1 player online."


def test_nothing_runs_after_quit(tavern):
    ada, bo = tavern["Ada"], tavern["Bo"]
    assert ada.type("@quit", "pay Bo 5") == ["Goodbye."]
    assert ada.output.closed
    assert bo.output.heard[-1] == "Ada has disconnected."


def test_no_password_reaches_a_log_or_a_reply_wherever_it_is_typed(tavern, caplog):
    caplog.set_level(logging.DEBUG)
    ada, other = tavern.visitor(), tavern.visitor()
    secret = "swordfish99"
    ada.type(f"create Ada {secret}", f"connect Ada {secret}", f"conect Ada {secret}", secret)
    other.type(secret, f"connect {secret} Ada", f"connect Ada {secret}x", f"help {secret}")
    other.type(f"create Ada {secret}", "connect Ada", secret)
    assert "Wrong password for Ada" in caplog.text
    assert secret not in caplog.text + str(ada.output.sent + other.output.sent)


def test_the_claim_code_makes_one_wizard_for_good(tavern):
    code = tavern.app.claim_code
    tavern.run(f"""
        Ada> @claim guess
        Ada: That is not the claim code. ...
        Ada> @claim {code.upper()}
        Ada: You are now a wizard.
        Bo> @claim {code}
        Bo: This world already has a wizard...
        (restart)
        (Ada returns)
        Ada> look me
        Ada: You are a wizard.
    """)
    assert tavern.app.claim_code is None


def test_who_and_the_start_of_a_verb_work_before_login(tavern):
    tavern["Ada"]
    visitor = tavern.visitor()
    assert visitor.type("WHO") == ["1 player online.", "The Tavern: Ada."]
    assert visitor.type("who ada") == ["Ada is in The Tavern."]
    assert "Welcome, Bo." in visitor.type("crea Bo password1")
    assert "Welcome back, Bo." in tavern.visitor().type("conn Bo password1")
