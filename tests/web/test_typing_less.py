"""Aliases and `!` in the browser, where some lines come from buttons."""

import pytest

from tests.web.tab import Tab


@pytest.fixture
def ada(site):
    return Tab(site).create("Ada")


def test_a_button_does_what_its_label_says_and_is_not_repeated(ada):
    ada.type("alias credits smile", typed=True)
    assert ada.type("credits", typed=True) == ["You smile."]
    assert ada.type("credits") == ["You have 1,000 credits."]
    assert ada.type("!", typed=True) == ["You smile."]


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("alias p @password hunter22 hunter23", "alias"),
        ("alias p conect Ada hunter22", "alias"),
        ("alais p @password hunter22 hunter23", ""),
        ("-hunter22", ""),
        ("alias w wave", "alias w wave"),
        ("pb hello", "pb hello"),
        ("wave zed", "wave zed"),
        ("!", ""),
    ],
)
def test_the_receipt_shows_aliases_and_socials_but_no_password(ada, line, shown):
    ada.type("alias pb page Zed", typed=True)
    ada.type(line, typed=True)
    assert ada.latest("Page.Done")["shown"] == shown
    assert "hunter" not in str(ada.items)
