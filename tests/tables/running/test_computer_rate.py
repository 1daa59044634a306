"""Computers that never pause ask no more of the server than their player could by typing."""

import pytest

from moo.tables.running.timeouts import COMPUTER_MOVES

BURST, PER_SECOND = COMPUTER_MOVES.burst, 20


def go_broke(tavern, game="roulette", rounds="spins=100"):
    """Leaves five computers to play on."""
    ada = tavern["Ada"]
    ada.type(f"play {game} vs 5 computers {rounds} pause=0")
    for _ in range(20):
        if ada.state["view"]["seats"][0].get("note") == "Out":
            return
        if game == "roulette":
            ada.type(f"bet {ada.state['view']['seats'][0]['chips']} on 17", "done")
        elif "Ada" in ada.state["waiting_on"]:
            ada.type("hit" if "hit" in ada.state["moves"] else "all in")
        tavern.clock.advance(0.05)
    raise AssertionError("Ada is still in the money.")


def saved_in(tavern, seconds):
    before = tavern.disk.commits
    tavern.clock.advance(seconds)
    return tavern.disk.commits - before


@pytest.mark.parametrize(("game", "rounds"), [("roulette", "spins"), ("blackjack", "rounds")])
def test_after_a_burst_they_move_at_the_rate_of_commands(open_tavern, game, rounds):
    tavern = open_tavern(limits={"exempt": []})
    go_broke(tavern, game, f"{rounds}=100")
    assert saved_in(tavern, 1) <= BURST + PER_SECOND
    assert saved_in(tavern, 8) == pytest.approx(8 * PER_SECOND, abs=2)


def test_a_new_game_brings_no_new_burst(open_tavern):
    tavern = open_tavern(limits={"exempt": []})
    go_broke(tavern)
    tavern.clock.advance(1)
    tavern["Ada"].type("leave", "yes", "play roulette vs 5 computers pause=0")
    assert 0 < saved_in(tavern, 0.5) <= PER_SECOND / 2 + 1


def test_the_game_is_still_played_to_its_end(open_tavern):
    tavern = open_tavern(limits={"exempt": []})
    go_broke(tavern, rounds="spins=12")
    tavern.clock.advance(60)
    assert tavern["Ada"].state["phase"] == "over"


def test_they_answer_a_person_who_takes_a_few_seconds_a_turn_at_once(open_tavern):
    tavern = open_tavern(limits={"exempt": []})
    ada = tavern["Ada"]
    ada.type("play pig vs 5 computers target=500 pause=0")
    for _ in range(10):
        ada.type("roll", "hold")
        tavern.clock.advance(0.1)
        assert ada.state["waiting_on"] == ["Ada"]
        tavern.clock.advance(3)


def test_an_exempt_player_has_no_such_limit(tavern):
    go_broke(tavern)
    assert saved_in(tavern, 0.3) > BURST + PER_SECOND
