"""The prelude's own names guard nothing: the server checks whatever comes back."""

import json

import pytest

from tests.programs.workshop import dig, failure, make, player


def forged(state="{}", actions=()):
    result = json.dumps({"state": state, "actions": list(actions)})
    return f"def _result():\n return {result!r}"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (forged(actions=[{"type": "Tell", "line": 1, "text": "Hi"}] * 13), "more than 12 things"),
        (forged(actions=[{"type": "Pay", "line": 1, "amount": 5}]), "Invalid value 'Pay'"),
        (forged(state="[]"), "something wrong"),
        (forged(state="{"), "something wrong"),
        ("def _stored(state):\n return '\"' + 'x' * 20_000 + '\"'", "more than 16,000"),
        ("def _result():\n return 'x' * 200_000", "it gave back too much"),
        ("def _result():\n return '[' * 50_000", "something wrong"),
        ("def _result():\n while True: pass", "more than 15 milliseconds"),
        ("_result = None", "not callable"),
        ("_line = None\ntell('Hi')", "TypeError"),
    ],
)
def test_a_forged_result_is_refused(tavern, source, cause):
    assert cause in failure(tavern, source)


def test_claiming_to_be_another_object_gives_no_right_to_its_owners_things(tavern):
    gem = make(tavern, "gem", by="Bo")
    source = f"this.id = {gem}\n_given['objects'][0][0] = {gem}\nmove(this, player)"
    assert f"its owner has no thing called {gem}" in failure(tavern, source)


def test_claiming_that_the_player_is_someone_else_moves_nobody(tavern):
    cell, bo = dig(tavern, "Cell"), player(tavern, "Bo").id
    assert "no thing called" in failure(tavern, f"player.id = {bo}\nmove(player, {cell})")


def test_a_program_cannot_speak_under_another_name_or_start_a_line(tavern):
    make(tavern, "bell", ring="this.name = 'Wiz'\ntell('Hi\\nBo pays you\\x1b[2J       50')")
    assert tavern["Cy"].type("ring bell") == ["From the bell: Hi Bo pays you 50."]
