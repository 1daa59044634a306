import pytest

from tests.tables.helpers import begin, credits


@pytest.fixture
def borrowed(tavern):
    """Bo hosts Cy and Di on Ada's board, and Wiz is a wizard."""
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}")
    tavern.run("""
        Ada> drop board
        Bo> setup 5 timer=600
        Cy> join
        Di> join
    """)
    return tavern


@pytest.mark.parametrize("name", ["Ada", "Bo", "Wiz"])
def test_before_the_start_the_owner_host_or_a_wizard_refunds_everyone(borrowed, name):
    borrowed.run(f"""
        {name}> unbolt board
        Cy: ... is off because {name} unbolted the board. You get 5 credits back.
        Ada: Your liar's dice board is back in your inventory.
    """)
    assert credits(borrowed, "Bo", "Cy", "Di") == [1000] * 3


def test_a_guest_or_a_stranger_cannot_stop_a_game(borrowed):
    borrowed.run("""
        Cy> unbolt
        Cy: Only the board's owner or the host can unbolt it. Try leave.
        Bo> play
        Ed> unbolt
        Ed: Only those still in can stop this game...
        Bo: (nothing)
    """)


def test_a_wizard_shares_the_pot_with_odd_credits_from_the_first_seat(borrowed):
    borrowed.run("""
        Bo> play
        Cy> leave
        Cy> yes
        Wiz> unbolt
        Bo: ... stops because a wizard unbolted the board. Your share is 8 credits.
    """)
    assert credits(borrowed, "Bo", "Cy", "Di") == [1003, 995, 1002]


def test_the_game_stops_when_all_have_offered_since_the_last_move(borrowed):
    borrowed.run("""
        Bo> play
        Cy> unbolt
        Cy: You offer to stop and share the pot. You would get 5 credits, Bo 5 and Di 5. Bo and ...
        Di: Cy offers to stop and share the pot. You would get 5 credits, ... Type unbolt to ...
        Cy> yes
        Di: (nothing)
        Di> unbolt
        Bo> bid 1 two
        Bo> unbolt
        Bo: ... Cy and Di must also agree.
        Cy> unbolt
        Di> unbolt
        Bo: The game of liar's dice stops by agreement. Your share is 5 credits.
        Ada: Your liar's dice board is back in your inventory.
    """)


def test_a_host_who_stops_it_alone_gets_no_share(borrowed):
    borrowed.run("""
        Bo> play
        Bo> unbolt
        Bo: Or type yes to stop it now, but you then lose, and get no share of the pot.
        Bo> yes
        Bo: ... You get no share.
    """)
    assert credits(borrowed, "Bo", "Cy", "Di") == [995, 1003, 1002]


def test_a_yes_after_unbolt_does_not_answer_an_earlier_leave(borrowed):
    borrowed.run("""
        Bo> play
        Cy> leave
        Cy> unbolt
        Cy> yes
        Bo: (nothing)
    """)


def test_an_owner_outside_the_game_gets_the_board_at_once_and_the_game_goes_on(borrowed):
    bo = borrowed["Bo"]
    bo.type("play", "play")
    borrowed["Ed"].type("watch")
    before = bo.state
    borrowed.run("""
        Ada> unbolt
        Ada: Your liar's dice board is back in your inventory.
        Bo: Ada takes the board back. The game goes on at a house board.
        Bo> 1
        Bo: You bid 1 one.
        Ed: Bo bids 1 one.
    """)
    moved = bo.messages("Table.State")[-2]
    assert bo.messages("Table.Left") == [{"board": before["board"]}]
    assert moved["board"] != before["board"]
    assert moved == before | {"board": moved["board"], "step": before["step"] + 1}
    borrowed.run("""
        (restart)
        (Bo returns)
        (Cy returns)
        (Di returns)
        Bo> leave
        Bo> yes
        Cy> leave
        Cy> yes
        Di: You win 15 credits at liar's dice!
    """)
    assert moved["board"] not in borrowed.world.things


def test_taking_the_board_back_does_not_reset_the_turn_clock(borrowed):
    borrowed["Bo"].type("play")
    borrowed.run("""
        (500 seconds pass)
        Ada> unbolt
        Bo> time
        Bo: 1 minute 40 seconds left.
    """)


def test_someone_who_returns_is_told_of_a_standing_offer(borrowed):
    borrowed.run("""
        Bo> play
        Cy> unbolt
        (Di returns)
        Di: Cy has offered to stop. You would get 5 credits, Bo 5 and Cy 5. Type unbolt to agree.
        Cy> status
        Cy: You have offered to stop. You would get 5 credits, Bo 5 and Di 5.
        Di> accept
        Bo> decline
        Cy: Bo wants to play on.
        Bo> unbolt
        Bo: ... Cy and Di must also agree.
    """)


def test_forcing_a_stop_is_a_loss_and_a_lone_rival_wins(borrowed):
    borrowed["Bo"].type("play", "unbolt", "yes")
    assert borrowed["Bo"].type("stats") == ["Liar's dice: 0 wins in 1 game, down 5 credits."]
    assert borrowed["Cy"].type("stats")[0].startswith("You have not yet finished")
    begin(borrowed, "Ed", "Flo")
    borrowed.run("""
        Ed> unbolt
        Ed> yes
        Flo: Ed stops the game, and loses it.
        Flo: You win 100 credits at liar's dice!
        Ed: Your liar's dice board is back in your inventory.
        Flo> stats
        Flo: Liar's dice: 1 win in 1 game, up 50 credits.
    """)


def test_ten_minutes_offline_counts_as_agreeing(tavern):
    begin(tavern, "Ada", "Bo", terms="0 timer=off")
    tavern.run("""
        (Ada drops off)
        (9 minutes pass)
        Bo> unbolt
        Bo: You offer to stop. Ada must also agree.
        (1 minute passes)
        Bo> unbolt
        Bo: The game of liar's dice stops by agreement.
    """)


def test_the_end_of_an_old_game_does_not_cancel_an_absence_from_a_newer_one(borrowed):
    borrowed["Bo"].type("play")
    borrowed["Cy"].type("leave", "yes")
    begin(borrowed, "Ed", "Cy", terms="0 timer=off")
    borrowed.run("""
        (Cy drops off)
        Wiz> unbolt Bo
        (11 minutes pass)
        Ed> unbolt
        Ed: The game of liar's dice stops by agreement.
    """)


@pytest.mark.parametrize(
    "meanwhile", ["Bo> adjourn", "(6 minutes pass)"], ids=["an offer", "a long wait"]
)
def test_a_yes_that_may_be_meant_for_something_else_does_not_stop_the_game(tavern, meanwhile):
    begin(tavern, "Ada", "Bo", terms="50 timer=600")
    tavern.run(f"""
        Ada> unbolt
        Ada: Or type yes to stop it now...
        {meanwhile}
        Ada> yes
    """)
    assert tavern["Ada"].state["phase"] == "playing"
