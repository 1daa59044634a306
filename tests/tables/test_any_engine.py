import pytest
from attrs import evolve

from tests.tables.helpers import begin, credits, gather, open_auction


@pytest.fixture
def tavern(open_tavern):
    return open_auction(open_tavern)


def test_options_are_checked_announced_and_kept_for_a_rematch(tavern):
    tavern.run("""
        Ada> drop board
        Ada> setup 5 rounds=10
        Ada: The rounds option takes a whole number from 1 to 9. Try rounds=5.
        Ada> setup 5 rounds=1
        Bo: Ada sets up auction for 5 credits, with rounds set to 1...
        Ada> play
        Ada> done
        Ada: You win 5 credits at auction!
        Ada> rematch
        Ada> options
        Ada: rounds is 1: how many rounds are played, from 1 to 9.
    """)


def test_a_full_table_takes_nobody_else(tavern):
    gather(tavern, "Ada", "Bo", "Cy")
    assert tavern["Di"].type("join") == ["All 3 seats are taken. Type watch Ada to follow it."]


def test_a_pot_that_nobody_is_left_to_win_goes_to_the_house(tavern):
    begin(tavern, "Ada")
    assert tavern["Ada"].type("leave", "yes")[-1].endswith("The pot goes to the house.")
    assert (tavern.credits("Ada"), tavern["Ada"].state["still_in"]) == (950, [])


def test_a_private_bet_raises_the_step_but_disturbs_no_menu_or_clock(tavern):
    begin(tavern, "Ada", "Bo", "Cy")
    step = tavern["Bo"].state["step"]
    tavern.run("""
        Bo> play
        (90 seconds pass)
        Ada> bet 7
        Ada: It's your turn. You have bet 7...
        Bo: (nothing)
    """)
    assert (tavern["Bo"].state["step"], tavern["Bo"].state["view"]["bet"]) == (step + 1, 0)
    tavern.run("""
        Bo> 2
        Bo> turn
        Bo: Waiting for Ada and Cy.
        (31 seconds pass)
        Bo: Ada's time is up.
        Bo: Cy's time is up.
        Bo: It's your turn...
    """)


def test_one_who_is_not_waited_on_may_still_call(tavern):
    begin(tavern, "Ada", "Bo")
    tavern["Ada"].type("done")
    assert (tavern["Ada"].state["waiting_on"], tavern["Ada"].state["moves"]) == (["Bo"], ["snap"])
    tavern.run("""
        Ada> play
        Ada: [1] Snap
        Ada> 1
        Bo: Ada wins 100 credits at auction.
    """)


def test_a_label_that_starts_with_a_verb_asks_its_question(tavern):
    begin(tavern, "Ada", "Bo")
    tavern.run("""
        Ada> play
        Ada> Bet some chips
        Ada: How many?
        Ada> 2
        Ada: It's your turn. You have bet 2...
        Ada> liar
        Ada: That is not a move in this game. Type play for your moves.
    """)


def test_an_exception_in_a_move_undoes_only_that_move(tavern, caplog):
    begin(tavern, "Ada", "Bo")
    tavern.run("""
        Ada> crash
        Ada: Something went wrong in the server...
        Bo: (nothing)
        Ada> snap
        Ada: You win 100 credits at auction!
    """)
    assert "a fault in the engine" in caplog.text
    caplog.clear()


@pytest.mark.parametrize("default", ["crash", "bet nonsense"])
def test_a_game_whose_default_move_fails_is_set_aside_and_refunded(tavern, caplog, default):
    tavern.games["auction"].default = default
    begin(tavern, "Ada", "Bo", "Cy")
    tavern.run("""
        Cy> leave
        Cy> yes
        (121 seconds pass)
        Bo: The game of auction is off because of a fault in the server. You get 50 credits back.
    """)
    assert credits(tavern, "Ada", "Bo", "Cy") == [1000] * 3
    assert [record.game for record in tavern.world.quarantined] == ["auction"]
    assert "is set aside" in caplog.text
    caplog.clear()


@pytest.mark.parametrize("saved", ["{", '{"version": 99, "state": {}}', None])
def test_a_game_that_cannot_be_loaded_is_refunded_and_others_go_on(tavern, caplog, saved):
    begin(tavern, "Ada", "Bo")
    begin(tavern, "Cy", "Di")
    if saved is None:
        del tavern.games["auction"]
    else:
        tables = tavern.world.tables
        tables.put(evolve(tables[tavern["Ada"].state["board"]], saved=saved))
        tavern["Ada"].type("look")
    tavern.run("""
        (restart)
        (Bo returns)
        Bo: Your last game: ... is off because ... You get 50 credits back.
        (Cy returns)
        Cy: It's your turn...
    """)
    assert credits(tavern, "Ada", "Bo") == [1000, 1000]
    assert "cannot be loaded" in caplog.text
    caplog.clear()
