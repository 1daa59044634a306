"""The forms, and the token that they leave in a cookie."""

import logging

import pytest

from moo.app.address_limits import RETURNS_PER_HOUR
from moo.domain.sign_ins import LIFETIME, MOST_PER_PLAYER
from tests.support.old_hashes import give_old_hash, is_hash_of
from tests.support.tavern import PASSWORD
from tests.web.tab import Tab
from tests.web.wire import lines

NEW = {"new": "battery staple", "again": "battery staple"}
FAR = "192.0.2.7"


@pytest.fixture
def ada(site):
    return Tab(site).create("Ada")


@pytest.fixture
def wizard(site):
    tab = Tab(site).create("Merlin")
    tab.type(f"@claim {site.tavern.app.claim_code}")
    return tab


def lets_in(site, cookie):
    return Tab(site, cookie).connect().name is not None


def test_a_new_character_is_welcomed_with_no_banner_and_can_use_telnet_too(site, ada):
    assert lines(ada.items)[0] == "Welcome, Ada."
    assert "Welcome back, Ada." in site.tavern.log_in("Ada").output.heard


@pytest.mark.parametrize(
    "action, fields, about, words",
    [
        ("sign-in", {"name": "Ada", "password": "wrong horse"}, "password", "wrong password"),
        ("sign-in", {"name": "Ada"}, "password", "Type your password"),
        ("sign-in", {"password": PASSWORD}, "name", "Type a name"),
        ("sign-in", {"name": "Adda", "password": PASSWORD}, "name", "No character"),
        ("sign-in", {"name": "Ada Byron", "password": PASSWORD}, "name", "no spaces"),
        ("create", {"name": " ADA ", **NEW}, "name", "taken"),
        ("create", {"name": "Mary Robinson", **NEW}, "name", "no spaces"),
        ("create", {"name": "<b>", **NEW}, "name", "2 to 20 letters"),
        ("create", {"name": "Bo", "new": "short", "again": "short"}, "new", "8 characters"),
        ("create", {"name": "Bo", "new": "two\nlines!", "again": "two\nlines!"}, "new", "typed"),
        ("create", {"name": "Bo", "new": PASSWORD, "again": "other"}, "again", "do not match"),
        ("password", NEW | {"password": PASSWORD}, "", "signed out"),
    ],
)
def test_a_mistake_is_put_down_to_its_field_and_changes_nothing(
    site, ada, action, fields, about, words
):
    tab = Tab(site)
    answer = tab.post(action, **fields)
    assert (answer["about"], tab.cookie) == (about, "")
    assert words in answer["problem"]
    assert (len(site.tavern.world.players), site.tavern.app.connections) == (1, 1)


@pytest.mark.parametrize("name", ["  aDA ", '"Ada"'])
def test_a_name_may_have_stray_spaces_quotes_and_any_case(site, ada, name):
    assert Tab(site).sign_in(name).name == "Ada"


def test_a_password_is_the_same_from_any_keyboard(site):
    tab = Tab(site)
    assert not tab.post("create", name="Bo", new="Bo\u2019s cafe\u0301 ", again="Bo's caf\xe9")[
        "problem"
    ]
    assert Tab(site).sign_in("Bo", " Bo\u2018s caf\xe9").name == "Bo"


def test_a_form_renews_an_old_hash_and_signs_nobody_out(site, ada):
    give_old_hash(site.tavern, "Ada", f"{PASSWORD} ")
    Tab(site).sign_in("Ada")
    assert is_hash_of(site.tavern, "Ada", PASSWORD)
    assert lets_in(site, ada.cookie)


def test_a_renewal_by_telnet_signs_no_browser_out(site, ada):
    give_old_hash(site.tavern, "Ada", f"{PASSWORD} ")
    site.tavern.log_in("Ada")
    assert is_hash_of(site.tavern, "Ada", PASSWORD)
    assert lets_in(site, ada.cookie)


def test_the_forms_give_the_contact_to_whoever_is_locked_out(open_site):
    site = open_site(server={"contact": "op@example.org"}, limits={"failed_logins_per_hour": 1})
    wizard, tab = Tab(site).create("Merlin"), Tab(site).create("Ada")
    wizard.type(f"@claim {site.tavern.app.claim_code}")
    wizard.type("@ban Ada")
    for password, why in [(PASSWORD, "banned"), ("guess", "wrong"), (PASSWORD, "Too many")]:
        problem = tab.post("sign-in", name="Ada", password=password)["problem"]
        assert why in problem and problem.endswith(": op@example.org")


@pytest.mark.parametrize("name", ["Ada", "Nobody"])
def test_guesses_are_limited_as_at_any_login(open_site, name):
    site = open_site(limits={"failed_logins_per_hour": 2})
    Tab(site).create("Ada")
    guesser = Tab(site, peer=FAR)
    for _ in range(2):
        guesser.post("sign-in", name=name, password="wrong horse")
    assert "Too many failed" in guesser.post("sign-in", name="Ada", password=PASSWORD)["problem"]


def test_the_token_is_out_of_scripts_reach_and_neither_stored_nor_logged(site, caplog):
    with caplog.at_level(logging.INFO):
        tab = Tab(site).create("Ada")
    assert "HttpOnly" in tab.response.getheader("Set-Cookie")
    stored = b"".join(file.read_bytes() for file in site.tavern.folder.iterdir())
    token = tab.cookie.partition("=")[2]
    assert len(token) > 40 and b"digests" in stored and "Ada was created" in caplog.text
    assert token not in stored.decode("latin-1") + tab.response.body.decode() + caplog.text
    caplog.clear()


def test_a_token_outlasts_a_restart_and_leads_back_to_the_seat(site, ada):
    ada.type("play pig vs computer")
    site.restart()
    assert "You still have a seat in The Tavern." in lines(ada.come_back("&auto=1").items)


def test_a_token_that_has_been_replaced_is_refused_but_not_before_the_new_one_arrives(site, ada):
    first = ada.cookie
    for _ in range(10):
        Tab(site, first).post("renew")  # The answer is lost.
    assert ada.come_back().name == "Ada"
    late = Tab(site, first)
    assert late.post("renew")["out"]
    assert late.response.getheader("Set-Cookie") is None  # It would wipe the newer one.
    assert not lets_in(site, first)


def test_a_token_expires_a_month_after_the_last_visit(site, ada):
    for _ in range(2):
        ada.wire.drop()
        site.clock.advance(LIFETIME - 60)
        assert ada.come_back().name == "Ada"
    ada.wire.drop()
    site.clock.advance(LIFETIME + 1)
    assert Tab(site, ada.cookie).connect().latest("Page.Ended") == "signed-out"


@pytest.mark.parametrize("line", ["@boot Ada", "@ban Ada", f"@ban {FAR}"])
def test_a_boot_or_a_ban_ends_the_token(site, wizard, line):
    ada = Tab(site, peer=FAR).create("Ada")
    wizard.type(line)
    assert ada.latest("Page.Ended") == "signed-out"
    assert not lets_in(site, ada.cookie)


def test_a_player_banned_while_away_cannot_use_the_token_or_the_form(site, wizard, ada):
    ada.wire.drop()
    wizard.type("@ban Ada")
    assert not lets_in(site, ada.cookie)
    assert "is banned" in ada.post("sign-in", name="Ada", password=PASSWORD)["problem"]


def test_quit_and_sign_out_end_only_that_browsers_token(site, ada):
    phone, laptop = Tab(site).sign_in("Ada"), Tab(site).sign_in("Ada")
    laptop.type("quit")
    assert laptop.latest("Page.Ended") == "quit"
    kept = phone.cookie
    phone.post("sign-out")
    assert [lets_in(site, each) for each in (laptop.cookie, kept, ada.cookie)] == [0, 0, 1]


def test_a_new_password_ends_every_token_but_gives_its_chooser_another(site, ada):
    phone = Tab(site).sign_in("Ada")
    before = phone.cookie
    assert phone.post("password", password="wrong horse", **NEW)["about"] == "password"
    assert not phone.post("password", password=PASSWORD, **NEW)["problem"]
    assert phone.name == "Ada" and "Your password is changed." in lines(phone.items)
    assert [lets_in(site, each) for each in (ada.cookie, before, phone.cookie)] == [0, 0, 1]
    assert Tab(site).sign_in("Ada", NEW["new"]).name == "Ada"


def test_a_new_password_sends_away_whoever_plays_with_a_copy_of_the_cookie(site, ada):
    thief = Tab(site, ada.cookie).connect()
    ada.post("password", password=PASSWORD, **NEW)
    assert thief.latest("Page.Ended") == "signed-out"


def test_a_socket_runs_nothing_once_its_token_has_ended(site, ada):
    site.tavern["Bo"]
    Tab(site, ada.cookie).post("sign-out")
    ada.type("pay Bo 500")
    assert (ada.latest("Page.Ended"), site.tavern.credits("Ada")) == ("signed-out", 1000)


def test_a_form_is_answered_however_long_the_queue_of_passwords(site):
    site.tavern.hasher.seconds = 45
    assert Tab(site).post("create", wait=45, name="Ada", **NEW)["problem"] == ""


def test_a_password_changed_by_telnet_ends_the_tokens(site, ada):
    site.tavern.log_in("Ada").type("@password", PASSWORD, *NEW.values())
    assert not lets_in(site, ada.cookie)


def test_only_a_wizard_can_set_anothers_password_which_signs_them_out(site, wizard, ada):
    assert "Only a wizard" in ada.post("reset", name="Merlin", **NEW)["problem"]
    wizard.type("@newpassword ada")
    assert wizard.latest("Page.Form") == {"form": "reset", "name": "Ada"}
    wizard.post("reset", name="Ada", **NEW)
    assert (ada.latest("Page.Ended"), wizard.name) == ("signed-out", "Merlin")
    assert Tab(site).sign_in("Ada", NEW["new"]).name == "Ada"


def test_deleting_takes_the_right_password_and_signs_every_browser_out(site, ada):
    ada.type("@delete me")
    assert ada.latest("Page.Form") == {"form": "delete"}
    assert "signed out" in Tab(site).post("delete", name="Ada", password=PASSWORD)["problem"]
    for wrong in ("", "wrong horse", "x" * 5000):
        assert ada.post("delete", password=wrong)["about"] == "password"
    assert ada.name == "Ada"
    assert not ada.post("delete", password=PASSWORD)["problem"]
    assert (ada.latest("Page.Ended"), ada.cookie) == ("signed-out", "")
    assert not site.tavern.world.players and not site.tavern.world.sign_ins
    assert site.tavern.faults() == []


def test_a_form_deletes_someone_whose_socket_is_down_but_not_the_last_wizard(site, wizard, ada):
    ada.wire.drop()
    assert not ada.post("delete", password=PASSWORD)["problem"]
    assert "needs a wizard" in wizard.post("delete", password=PASSWORD)["problem"]
    assert [player.name for player in site.tavern.world.players] == [wizard.name]


@pytest.mark.parametrize("verb", ["@delete me", "@DELETE  me", "delete me", "@delete", "@delte me"])
def test_a_password_typed_with_the_command_to_delete_is_not_sent_back(ada, wizard, verb):
    for tab in (ada, wizard):
        tab.type(f"{verb} swordfish")
        assert "swordfish" not in str(tab.items)


def test_closed_registration_is_explained_in_the_form(site, wizard):
    wizard.type("@registration off")
    assert "not taking new characters" in Tab(site).post("create", name="Bo", **NEW)["problem"]


def test_only_the_latest_browsers_stay_signed_in(site, ada):
    for _ in range(MOST_PER_PLAYER):
        site.clock.advance(1)
        Tab(site).sign_in("Ada")
    assert len(site.tavern.world.sign_ins) == MOST_PER_PLAYER
    assert not lets_in(site, ada.cookie)


def test_coming_back_is_limited_by_address(site):
    ada = Tab(site, peer=FAR).create("Ada")
    answers = [ada.post("renew")["problem"] for _ in range(RETURNS_PER_HOUR)]
    assert "Too many reconnections" in answers[-1]
    assert "Too many reconnections" in lines(ada.connect().items)[0]


@pytest.mark.parametrize("origin", ["http://evil.example", "http://localhost:8000", "null", None])
def test_a_page_from_another_origin_can_neither_sign_in_nor_use_the_token(site, ada, origin):
    other = Tab(site, ada.cookie)
    other.headers = {} if origin is None else {"Origin": origin}
    for action in ("sign-in", "renew", "sign-out"):
        other.post(action, name="Ada", password=PASSWORD)
        assert other.response.status == 403
    assert (other.connect().wire.status, ada.name) == (403, "Ada")


def test_the_released_socket_ignores_the_cookie(site, ada):
    wire = site.websocket(ada.headers | {"Cookie": ada.cookie})
    assert "not logged in" in lines(wire.type("look"))[0]


def test_a_form_sent_before_its_script_has_come_still_works(site, ada):
    tab = Tab(site)
    tab.headers["Accept"] = "text/html"
    tab.post("sign-in", name="Ada", password="wrong horse")
    assert b"wrong password" in tab.response.body
    tab.post("sign-in", name="Ada", password=PASSWORD)
    assert tab.response.getheader("Location") == "/"
    assert b'data-view="connecting"' in site.get("/", {"Cookie": tab.cookie}).body
    assert b'data-view="sign-in"' in site.get("/").body


def test_while_the_disk_fails_a_token_still_lets_its_player_in(site, ada, caplog):
    site.tavern.disk.full = True
    assert "can't save" in Tab(site).post("sign-in", name="Ada", password=PASSWORD)["problem"]
    assert ada.come_back().name == "Ada"
    site.tavern.disk.full = False
    assert site.tavern.faults() == []
    caplog.clear()
