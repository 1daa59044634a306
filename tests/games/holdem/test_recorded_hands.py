"""Hands from outside, one JSON object to a line, replayed by typed commands."""

import json
import os
from pathlib import Path

import pytest

from moo.games.holdem import GAME
from moo.rules import Refused
from tests.games.holdem.helpers import Table


def recorded(path):
    for file in sorted(path.glob("*.jsonl")) if path.is_dir() else [path]:
        lines = file.read_text(encoding="utf-8-sig").splitlines()
        yield from (json.loads(line) for line in lines if line.strip())


def smallest_raise(table):
    try:
        least = table.match.parse(table.turn, "raise min").chips
    except Refused:
        return None
    with pytest.raises(Refused):
        table.match.parse(table.turn, f"raise to {least - 1}")
    return least


def replay(hand):
    blind = hand["blinds"][0]
    table = Table(*hand["stacks"], hole=hand["hole"], community=hand["board"], blind=blind)
    assert GAME.picture(table.match.view(None)).extra["blinds"] == hand["blinds"]
    for index, (seat, verb, *total) in enumerate(hand["actions"]):
        assert not table.payouts, f"the hand ended before action {index}"
        assert table.turn == seat, f"the turn at action {index}"
        if "min_raises" in hand:
            assert smallest_raise(table) == hand["min_raises"][index], f"action {index}"
        table.play(f"raise to {total[0]}" if total else verb)
    assert table.payouts[:1] == [tuple(hand["final"])]


def test_recorded_hands():
    if not (path := os.environ.get("HOLDEM_HANDS")):
        pytest.skip("HOLDEM_HANDS does not name a .jsonl file or a folder of them")
    hands = list(recorded(Path(path)))
    assert hands, f"there are no hands in {path}"
    for hand in hands:
        try:
            replay(hand)
        except BaseException as failure:
            failure.add_note(f"In the hand {hand['id']}.")
            raise
