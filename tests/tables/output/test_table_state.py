"""What is made once for a whole table must carry nothing from one seat's message to another's."""

from random import Random

import pytest
from attrs import evolve
from msgspec import json

from moo.games import discover
from moo.model.table import Occupant, Table
from moo.tables.output.table_state import TableStates
from tests.support.matches import random_game, traits_of

WATCHER = 99


def states_of(match):
    """With a copy of the public part, so that nothing drawn before can be used again."""
    match = evolve(match, state=evolve(match.state, public=evolve(match.state.public)))
    chairs = tuple(Occupant(seat + 1, name) for seat, name in enumerate(match.names))
    table = Table(1, match.game.key, 0, {}, 0, chairs, phase="playing", match=match)
    return TableStates(table, match.game.title, pot=0, adjourned=False)


@pytest.mark.parametrize("game", discover().values(), ids=discover())
def test_a_state_is_the_same_made_alone_as_after_those_of_others(game):
    random, players = Random(0), [1, 2, 3, 4, WATCHER]
    for turn in random_game(game, 4, 0, traits_of(game).options)[:100]:
        states, order = states_of(turn.after), random.sample(players, len(players))
        made = {player: states.build(player) for player in order}
        for player in players:
            assert json.encode(made[player]) == json.encode(states_of(turn.after).build(player))
