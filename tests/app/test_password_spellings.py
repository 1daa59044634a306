"""One password, however a keyboard spells it, and the hashes of earlier releases."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moo.domain.passwords import normalized, spellings
from tests.support.old_hashes import give_old_hash, is_hash_of
from tests.support.tavern import PASSWORD

NORMAL = "Bo's caf\xe9"
OTHERS = [f"{NORMAL} ", f" {NORMAL}", "Bo\u2019s caf\xe9", "Bo's cafe\u0301"]
ALL_AT_ONCE = "  Bo\u2018s cafe\u0301  "


def logs_in(tavern, password):
    return "Welcome back, Bo." in tavern.visitor().type("connect Bo", password)


def test_a_password_is_the_same_however_it_is_made_and_typed(tavern):
    assert "Welcome, Bo." in tavern.visitor().type("create Bo", ALL_AT_ONCE, OTHERS[0])
    assert is_hash_of(tavern, "Bo", NORMAL)
    assert all(logs_in(tavern, typed) for typed in (NORMAL, ALL_AT_ONCE, *OTHERS))
    client = tavern.visitor()
    client.client.log_in('"Bo"', ALL_AT_ONCE)
    assert "Welcome back, Bo." in client.type()


def test_stray_spaces_do_not_make_a_password_long_enough(tavern):
    assert "8 characters" in tavern.visitor().type("create Bo abc       ")[0]
    assert "Choose another" in tavern.visitor().type("create Bo", "   abc   ")[-1]


@pytest.mark.parametrize(
    "made, typed", [(ALL_AT_ONCE, ALL_AT_ONCE), *((other, NORMAL) for other in OTHERS)]
)
def test_an_old_hash_verifies_and_is_renewed(tavern, made, typed):
    tavern["Bo"]
    give_old_hash(tavern, "Bo", made)
    assert logs_in(tavern, typed)
    assert is_hash_of(tavern, "Bo", NORMAL)


def test_an_old_password_that_was_long_enough_only_by_a_space_still_works(tavern):
    tavern["Bo"]
    give_old_hash(tavern, "Bo", "1234567 ")
    assert logs_in(tavern, "1234567 ") and logs_in(tavern, "1234567 ")


def test_a_failing_disk_puts_off_the_renewal_and_not_the_login(tavern):
    tavern["Bo"]
    give_old_hash(tavern, "Bo", OTHERS[0])
    tavern.disk.full = True
    assert logs_in(tavern, NORMAL)
    tavern.disk.full = False
    assert is_hash_of(tavern, "Bo", OTHERS[0])


def test_a_renewal_refuses_no_login_that_was_begun_before_it(tavern):
    bo = tavern["Bo"]
    give_old_hash(tavern, "Bo", f"{PASSWORD} ")
    tavern.hasher.seconds = 1
    first, second = tavern.visitor(), tavern.visitor()
    first.type(f"connect Bo {PASSWORD}")
    second.type(f"connect Bo {PASSWORD} ")
    tavern.clock.advance(1)
    assert all("Welcome back, Bo." in each.output.heard for each in (first, second))
    assert bo.output.closed


def test_a_renewal_does_not_undo_a_new_password(tavern):
    wiz = tavern["Wiz"]
    wiz.type(f"@claim {tavern.app.claim_code}")
    tavern["Bo"]
    give_old_hash(tavern, "Bo", OTHERS[0])
    tavern.hasher.seconds = 1
    wiz.type("@newpassword Bo battery staple")
    late = tavern.visitor()
    late.type(f"connect Bo {NORMAL}")
    tavern.clock.advance(1)
    assert "wrong password" in late.output.heard[-1]
    assert is_hash_of(tavern, "Bo", "battery staple")


@given(st.text() | st.text(" a'\u2019\u201c\xe9e\u0301\u2000"))
def test_a_guess_costs_at_most_six_hashes_and_each_is_of_the_same_password(typed):
    tried = spellings(typed)
    assert len(tried) <= 6
    assert {normalized(each) for each in tried} == {tried[0]}


def test_a_very_long_run_of_accents_is_left_as_it_is():
    typed = "a" + "\u0301" * 1000 + "\u0316" * 1000
    assert spellings(typed) == [typed, f"{typed} ", f" {typed}"]


def test_a_password_may_start_as_a_clients_own_talk_does(tavern):
    assert "Welcome, Bo." in tavern.visitor().type("create Bo", "#$#secret", "#$#secret")
    assert logs_in(tavern, "#$#secret")
    bo = tavern.visitor()
    bo.type("connect Bo #$#secret", "@password", "#$#secret", "#$#another")
    assert bo.type("#$#another") == ["Your password is changed."]


def test_a_clients_own_talk_is_ignored_anywhere_else_and_is_not_framed(tavern):
    talk = "#$#mcp version: 2.1"
    tavern["Ada"]
    bo = tavern.visitor()
    assert bo.type(talk) == []
    bo.type("create Ada")
    assert bo.type(talk) == []
    bo.type(f"create Bo {PASSWORD}", "PREFIX start", "SUFFIX end")
    assert bo.type(talk, "credits") == ["start", "You have 1,000 credits.", "end"]
