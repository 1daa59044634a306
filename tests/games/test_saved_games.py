"""Games of four as a release saved them. Lines may be added to the file, but never edited."""

import json
from pathlib import Path
from random import Random

import pytest

from moo.games import discover
from moo.rules.match import Match
from moo.testing.random_play import names

LINES = Path(__file__).with_name("saved_games.jsonl").read_text().splitlines()


@pytest.mark.parametrize("line", list(map(json.loads, LINES)), ids=lambda line: line["game"])
def test_a_game_that_a_release_saved_is_played_to_its_end(line):
    game, chance = discover()[line["game"]], Random(0)
    match = Match.load(game, names(4), line["saved"])
    while not match.over:
        seat = match.waiting_on[0]
        match = match.play(seat, game.advise(match.view(seat), "normal", chance).command, chance)
    assert match.winners
