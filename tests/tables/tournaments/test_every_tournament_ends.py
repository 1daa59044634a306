"""Whole tournaments on a whole server, whose players do as they please."""

from random import Random

import pytest

from tests.support.tournaments import with_quick_games

FEE = 7
FORMS = ("snap", "snap", "snap tables of 5", "pairs", "solo", "snap series 2 tables of 2")
MOST_TURNS = 60


def play_out(tavern, names, form, chance):
    world = tavern.world
    tavern[names[0]].type(f"tournament new {form} for {FEE} timer=30")
    for name in names[1:]:
        tavern[name].type(f"tournament join {names[0]} {FEE}")
    tavern[names[0]].type("tournament start")
    (id,) = world.tournaments.in_phase.ids("playing")
    for _ in range(MOST_TURNS):
        for player in world.players.all_of(world.tournaments[id].still_in):
            visitor, whim = tavern[player.name], chance.random()
            if player.id not in world.online:
                continue
            if whim < 0.03:
                visitor.type("tournament leave", "yes")
            elif whim < 0.06:
                visitor.drop_off()
            elif world.table_of.get(player.id):
                visitor.type(chance.choice(("win", "win", "win", "tie")))
        tavern.clock.advance(61)
        if world.tournaments[id].has_ended:
            return world.tournaments[id]
    tavern.clock.advance(3600)  # Everyone may have dropped off.
    return world.tournaments[id]


@pytest.mark.parametrize(
    "counts", [range(2, 25), pytest.param(range(25, 65), marks=pytest.mark.slow)], ids=str
)
def test_every_tournament_of_2_to_64_ends_and_pays_out_exactly_its_fees(open_tavern, counts):
    tavern, chance = open_tavern(games=with_quick_games()), Random(0)
    for count in counts:
        names = [f"Pilot{number}" for number in range(count)]
        for name in names:
            if (
                player := tavern.world.player_named.get(name.lower())
            ) is None or player.id not in tavern.world.online:
                tavern.log_in(name).client.want_data(False)
        before = {name: tavern.credits(name) for name in names}
        ended = play_out(tavern, names, FORMS[count % len(FORMS)], chance)
        assert ended.phase == "over" and not tavern.world.tables, count
        paid = {name: tavern.credits(name) - before[name] + FEE for name in names}
        winners = {tavern.world.players[id].name for id in ended.winners}
        assert sum(paid.values()) == FEE * count
        assert {name for name in names if paid[name]} == winners
        assert max(paid.values()) - min(paid[name] for name in winners) <= 1
