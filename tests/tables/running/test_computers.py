import pytest

from moo.games import discover
from moo.model.ledger import HOUSE
from tests.support.matches import traits_of
from tests.support.tables import set_up
from tests.tables.helpers import gather

SIXES, ONES = [6] * 5, [1] * 5


def begin(tavern, *computers, terms="50", guests=()):
    """Ada holds five sixes, and everyone else five ones."""
    gather(tavern, "Ada", *guests, terms=terms)
    tavern["Ada"].type(*(f"add computer {level}" for level in computers))
    tavern.chance.outcomes.extend(SIXES + ONES * (len(computers) + len(guests)))
    tavern["Ada"].type("play")


def beat_one_computer(tavern, wager):
    """With only ones in its hand, the computer has to call."""
    tavern["Ada"].type(f"setup {wager}", "add computer expert")
    tavern.chance.outcomes.extend(SIXES + SIXES)
    tavern["Ada"].type("play", "bid 10 sixes")
    tavern.clock.advance(3)
    assert tavern["Ada"].state["winner"] == "Ada"


def test_a_host_who_is_alone_is_told_of_computers_and_beats_one(tavern):
    tavern.chance.outcomes.extend(SIXES + SIXES)
    tavern.run("""
        Ada> drop board
        Ada> setup 50
        Ada: You set up ... Waiting for 1 more player to join. Or type add computer.
        Ada> add computer
        Ada: Cog, a normal computer player, joins. Type play to begin.
        Ada> play
        Ada> bid 10 sixes
        (2.4 seconds pass)
        Ada: (nothing)
        (0.2 seconds pass)
        Ada: Cog calls liar. There are 10 sixes. Cog is out.
        Ada: You win 100 credits at liar's dice!
        Ada> rematch
        Ada: You set up liar's dice for 50 credits.
        Ada: Cog, a normal computer player, joins. Type play to begin.
    """)


def test_what_a_computer_wins_goes_to_the_house(tavern):
    begin(tavern, "easy", terms="50 pause=0.5")
    tavern.run("""
        Ada> bid 10 sixes
        (0.6 seconds pass)
        Ada: Cog wins 100 credits at liar's dice.
    """)
    assert (tavern.credits("Ada"), tavern.world.balance(HOUSE)) == (950, -950)


def test_only_the_host_seats_and_removes_computers_and_only_before_the_start(tavern):
    gather(tavern, "Ada", "Bo")
    tavern.run("""
        Bo> add computer
        Bo: Only the host can do that. Ask Ada.
        Ada> add computer genius
        Ada: Type add computer, followed by easy, normal or expert if you like.
        Ada> Add an easy computer.
        Bo: Cog, an easy computer player, joins.
        Ada> add computer expert
        Ada> remove cog
        Bo: Cog leaves the table.
        Ada> remove cog
        Ada: Nobody of that name has a seat. ...
        Ada> play
        Ada> remove computer
        Ada: The game has begun, so its seats are settled. ...
    """)
    assert (tavern["Bo"].state["seats"], tavern["Bo"].state["pot"]) == (["Ada", "Bo", "Gizmo"], 150)


def test_a_person_hosts_next_and_the_last_one_to_leave_closes_the_table(tavern):
    tavern.run("""
        Ada> drop board
        Ada> setup 50
        Ada> add computer
        Bo> join
        Ada> leave
        Bo: You host now. Type play to begin.
        Bo> leave
        Bo: The game of liar's dice is off now that the table is empty. You get 50 credits back.
    """)
    assert tavern.world.balance(HOUSE) == -2000


def test_the_house_stakes_five_computers_at_wagers_up_to_100(tavern):
    gather(tavern, "Ada", terms="101")
    assert "add computer" not in tavern["Ada"].output.heard[-1]
    tavern.run("""
        Ada> add computer
        Ada: Computers play for at most 100 credits. Type leave, and then setup 0.
        Ada> leave
        Ada> setup 100
    """)
    assert tavern["Ada"].type(*["add computer"] * 6)[-1].startswith("The house seats at most 5")
    assert tavern["Ada"].state["pot"] == 600


def test_after_winning_500_in_a_day_a_player_gets_only_friendly_games(tavern):
    tavern["Ada"].type("drop board")
    for _ in range(5):
        beat_one_computer(tavern, 100)
    tavern.run("""
        (restart)
        (Ada returns)
        Ada> rematch
        Ada: Ada has won enough from the house for today. ...
        Ada> leave
        (Bo returns)
        Bo> setup 10
        Bo> add computer
        Ada> join
        Ada: Ada has won enough from the house for today. ...
        Bo> leave
    """)
    beat_one_computer(tavern, 0)
    tavern.clock.advance(86_400)
    tavern["Ada"].type("drop board")
    beat_one_computer(tavern, 100)
    assert tavern.credits("Ada") == 1600


def test_a_game_with_no_person_left_ends_at_once(tavern):
    begin(tavern, "easy", "easy")
    tavern.run("""
        Ada> leave
        Ada> yes
        Ada: The game of liar's dice ends, as no person is left in it. The pot goes to the house.
    """)
    assert tavern["Ada"].state["phase"] == "over"


def test_computers_never_agree_to_stop(tavern):
    begin(tavern, "easy")
    tavern.run("""
        Ada> unbolt
        Ada: Computer players never agree to stop. You can play on, adjourn, or leave.
        Ada> yes
        Ada: You stop the game, and lose it. You get no share.
    """)
    assert tavern.credits("Ada") == 950


def test_a_computer_waits_for_people_and_carries_on_after_a_restart(tavern):
    begin(tavern, "expert")
    tavern.run("""
        Ada> bid 10 sixes
        (restart)
        (10 minutes pass)
        (Ada returns)
        Ada: It's Cog's turn.
        (3 seconds pass)
        Ada: Cog calls liar. ...
    """)


def test_a_computer_never_calls_out_of_turn(tavern):
    set_up(tavern, "tavern-dice", "Ada", "Bo")
    tavern.run("""
        Ada> add computer expert
        Ada> play
        Ada> bid 15 sixes
        (60 seconds pass)
        Ada: (nothing)
    """)


def test_no_player_can_take_a_computers_name(tavern):
    assert "means something else" in tavern.visitor().type("create cOG password")[-1]


def test_a_hint_is_for_friendly_games_and_games_against_computers(tavern):
    begin(tavern, "easy", guests=["Bo"])
    tavern.run("""
        Ada> hint
        Ada: There are no hints when other people's credits are at stake. Try odds.
        Ada> odds
        Ada: ... percent...
    """)


@pytest.mark.parametrize("game", discover().values(), ids=discover())
def test_following_the_hints_finishes_a_game_against_every_level(tavern, game):
    options = " ".join(f"{name}={value}" for name, value in traits_of(game).options.items())
    set_up(tavern, game.key, "Ada", terms=f"10 {options}")
    ada = tavern["Ada"]
    ada.type("add computer easy", "add computer normal", "add computer expert", "play")
    for _ in range(3000):
        if ada.state["phase"] != "playing":
            break
        if "Ada" not in ada.state["waiting_on"]:
            tavern.clock.advance(2.6)
            continue
        step, (advice, again) = ada.state["step"], ada.type("hint", "hint")
        assert advice == again
        ada.type(advice.removeprefix("Try ").partition(". ")[0])
        assert ada.state["step"] > step
    assert ada.state["phase"] == "over"
