"""The server's own name, and whom to ask when it will not let you in."""

import pytest

from tests.support.tavern import PASSWORD

AWAY = "192.0.2.7"
REACH = "To reach the operator: op@example.org"


@pytest.fixture
def tavern(open_tavern):
    limits = {"exempt": ["127.0.0.1"], "failed_logins_per_hour": 1}
    tavern = open_tavern(server={"name": "The Anchor", "contact": "op@example.org"}, limits=limits)
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}")
    tavern["Ada"].drop_off()
    return tavern


def test_the_banner_has_the_name_and_the_contact(tavern):
    welcome = tavern.visitor().output.heard[0]
    assert welcome == f"Welcome to The Anchor, where the spaceport comes to play. {REACH}"


def test_a_banned_name_or_address_is_given_the_contact(tavern):
    tavern["Wiz"].type("@ban Ada", f"@ban {AWAY}")
    (to_name,) = tavern.visitor().type(f"connect Ada {PASSWORD}")
    (to_address,) = tavern.visitor(address=AWAY).output.heard
    assert all("is banned" in line and line.endswith(REACH) for line in (to_name, to_address))


def test_whoever_has_lost_a_password_is_given_the_contact(tavern):
    wrong, too_many = tavern.visitor(address=AWAY).type("connect Ada one", "connect Ada two")
    assert wrong.endswith("If you have lost it, ask the operator: op@example.org")
    assert too_many.startswith("Too many failed logins") and too_many.endswith(REACH)
