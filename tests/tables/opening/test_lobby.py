import pytest

from tests.tables.helpers import begin, credits, gather


def test_a_game_goes_from_drop_to_payout(tavern):
    tavern.run("""
        Ada> drop board
        Ada> setup 50
        Ada: You set up liar's dice for 50 credits. Waiting for 1 more player to join. ...
        Cy: Ada sets up liar's dice for 50 credits. Type join Ada to play.
        Ada> play
        Ada: You need 1 more player. Wait, or type add computer.
        Bo> join
        Ada: Bo joins. Type play to begin.
        Bo> play
        Ada: Bo is ready. Type play to begin.
        Ada> play
        Ada: It's your turn. Open the bidding...
        Bo: Liar's dice begins for 50 credits, with Ada and you. Ada goes first.
        Cy: Liar's dice begins for 50 credits, with Ada and Bo.
        Ada> bid 10 sixes
        Bo: It's your turn. Ada bid 10 sixes. ...
        Cy: (nothing)
        Bo> liar
        Bo: You win 100 credits at liar's dice!
        Ada: Bo wins 100 credits at liar's dice.
        Cy: Bo wins 100 credits at liar's dice.
        Ada> get board
        Ada: You pick up your liar's dice board.
    """)
    assert credits(tavern, "Ada", "Bo", "Cy") == [950, 1050, 1000]


@pytest.mark.parametrize(
    ("line", "wager"),
    [
        ("setup board 50", 50),
        ("Setup the board for 50 credits.", 50),
        ("setup 1,000", 1000),
        ("setup twenty five", 25),
        ("setup 1.board 7", 7),
        ("setup it 7", 7),
        ("setup liars-dice timer = 60 7", 7),
        ("SETUP 0 TIMER=OFF", 0),
    ],
)
def test_a_wager_is_taken_as_people_type_it(tavern, line, wager):
    tavern["Ada"].type("drop board", line)
    assert (tavern["Ada"].state["pot"], tavern.credits("Ada")) == (wager, 1000 - wager)


@pytest.mark.parametrize(
    ("terms", "why"),
    [
        ("-5", "can't be negative"),
        ("2.5", "not a whole number"),
        ("1e3", "not a whole number"),
        ("50 60", "not a whole number"),
        ("9" * 40, "far too many"),
        ("1001", "You have only 1,000 credits"),
        ("lots", "Try setup 50"),
        ("50 timer", "timer=60"),
        ("50 timer=29", "from 30 to 600. Try timer=60."),
        ("50 timer=601", "from 30 to 600"),
        ("50 timer=off", "Only a friendly game"),
        ("50 timer=30 timer=40", "given twice"),
        ("50 colour=red", "You can set timer"),
    ],
)
def test_bad_terms_get_one_line_and_change_nothing(tavern, terms, why):
    tavern["Ada"].type("drop board")
    (reply,) = tavern["Ada"].type(f"setup {terms}")
    assert why in reply
    assert (tavern.credits("Ada"), len(tavern.world.tables)) == (1000, 0)


def test_a_bare_setup_asks_until_it_has_a_wager(tavern):
    tavern.run("""
        Ada> setup
        Ada: You are still holding your liar's dice board. Type drop board first.
        Ada> drop board
        Ada> setup timer=60
        Ada: What wager for liar's dice? You have 1,000 credits, and 0 is a friendly game.
        Ada> -5
        Ada: An amount can't be negative...
        Ada> say hmm
        Bo: Ada says...
        Ada> 20 credits
        Bo: Ada sets up liar's dice for 20 credits, with 1 minute a turn. Type join Ada to play.
    """)


def test_a_board_taken_during_the_wager_question_costs_nothing(tavern):
    tavern.run("""
        Ada> drop board
        Bo> setup
        Ada> setup 10
        Bo> 50
        Bo: Ada has a game on that board. Type join Ada.
    """)
    assert tavern.credits("Bo") == 1000


def test_a_seat_is_paid_for_once_and_only_by_those_who_can(tavern):
    gather(tavern, "Ada", "Bo")
    tavern.run("""
        Bo> join
        Bo: You already have a seat. At the table: Ada and you. Waiting for Ada to begin.
        Bo> setup 5
        Bo: You already have a seat...
        Cy> pay Ada 990
        Cy> join
        Cy: The wager is 50 credits, and you have 10...
        Di> join
        Ada: Di joins.
        Ada> start
        Ed> join
        Ed: That game has begun. Type watch Ada to follow it.
    """)
    assert credits(tavern, "Bo", "Cy", "Ed") == [950, 10, 1000]


def test_leaving_before_the_start_refunds_and_passes_on_the_hosting(tavern):
    gather(tavern, "Ada", "Bo")
    tavern.run("""
        Ada> leave
        Ada: You leave the table and get 50 credits back.
        Bo: You host now. Waiting for 1 more player to join. Or type add computer.
        Bo> leave
        Bo: The game of liar's dice is off... You get 50 credits back.
    """)
    assert credits(tavern, "Ada", "Bo") == [1000, 1000]


def test_a_guest_is_told_when_the_host_cannot_hear_them(tavern):
    gather(tavern, "Ada", "Bo")
    tavern.run("""
        (Ada drops off)
        Bo> play
        Bo: Ada is not connected...
    """)


@pytest.mark.parametrize("line", ["get board", "give board to Bo", "drop board"])
def test_a_bolted_board_stays_where_it_is(tavern, line):
    gather(tavern, "Ada", "Bo")
    (reply,) = tavern["Ada"].type(line)
    assert reply.endswith("is bolted down for a game. Type unbolt to get it back.")


def test_a_table_that_never_starts_refunds_and_its_idle_board_goes_home(tavern):
    gather(tavern, "Ada", "Bo")
    tavern.run("""
        (29 minutes pass)
        Bo: (nothing)
        (1 minute passes)
        Bo: The game of liar's dice is off because it never began. You get 50 credits back.
        (restart)
        (31 minutes pass)
        (Ada returns)
        Ada: While you were away: Your liar's dice board is back in your inventory.
    """)


def test_a_rematch_has_the_same_terms_and_charges_only_who_asks(tavern):
    begin(tavern, "Ada", "Bo", terms="50 timer=30")
    tavern.run("""
        Ada> bid 1 six
        Bo> liar
        Bo> rematch
        Ada: Bo sets up liar's dice for 50 credits, with 30 seconds a turn. Type join Bo to play.
    """)
    assert credits(tavern, "Ada", "Bo") == [950, 1000]
    tavern.run("""
        Cy> rematch board
        Cy: Bo has a game on that board. Type join Bo.
        Ada> rematch board
        Ada: You join liar's dice for 50 credits, with 30 seconds a turn. ...
    """)


def test_a_rematch_needs_an_earlier_game(tavern):
    tavern.run("""
        Ada> drop board
        Ada> rematch
        Ada: No game has been played on that board. Type setup to open one.
    """)
