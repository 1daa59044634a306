import pytest

BOARD = "liar's dice board"


def test_a_thing_is_dropped_picked_up_and_given(tavern):
    tavern.run(f"""
        Ada> drop board
        Bo: Ada drops a {BOARD}.
        Ada> inventory
        Ada: You have 1,000 credits.
        Ada: Your {BOARD} is in The Tavern.
        Ada> give board to Bo
        Ada: Your {BOARD} is lying here. Pick it up first, with get.
        Ada> pick up the board
        Bo: Ada picks up a {BOARD}.
        Ada> give Bo the board
        Bo: Ada gives you a {BOARD}.
        Cy: Ada gives a {BOARD} to Bo.
        Ada> get bar
        Ada: The long bar belongs here. You can look at it.
        Ada> give 50 credits to Bo
        Ada: To hand over credits, type pay NAME AMOUNT.
    """)


@pytest.mark.parametrize("line", ["get board", "give board to Bo", "sell board", "drop board"])
def test_a_bolted_board_stays_where_it_is(tavern, line):
    tavern.log_in("Bo").type("store")
    tavern["Ada"].type("store", "drop board", "setup 50")
    commits = tavern.disk.commits
    assert tavern["Ada"].type(line) == [
        f"Your {BOARD} is bolted down for a game. Type unbolt to get it back."
    ]
    assert tavern.disk.commits == commits


def test_a_thing_left_idle_goes_back_to_its_owner(tavern):
    tavern.run(f"""
        Ada> drop board
        Ada> quit
        (31 minutes pass)
        (Ada returns)
        Ada: While you were away: Your {BOARD} is back in your inventory.
    """)


def test_players_and_rooms_hold_only_so_much(open_tavern):
    open_tavern(limits={"things_owned": 1, "things_in_room": 2}).run("""
        Bo> look
        Ada> give board to Bo
        Ada: Bo owns too many things, and must sell one first.
        Ada> drop board
        Ada: There is no space left here. Try another room.
        Ada> store
        Ada> buy liars-dice
        Ada: You own as many things as you can. Sell one first.
    """)


def test_a_shop_pays_back_half_and_nothing_for_the_starter_board(tavern):
    tavern.run(f"""
        Ada> buy liars-dice
        Ada: This is not a shop. Type store to go to one.
        Ada> store
        Ada> list
        Ada: Liar's dice board, 50 credits.
        Ada> sell board
        Ada: You sell your {BOARD} for nothing.
        Ada> buy liars-dice
        Ada: You buy a {BOARD} for 50 credits.
        Ada> sell board
        Ada: You sell your {BOARD} for 25 credits.
        Ada> inventory
        Ada: You have 975 credits.
    """)


def test_goods_can_be_looked_at_and_a_shop_never_guesses(tavern):
    tavern["Ada"].type("out", "market", "curios")
    tavern.run("""
        Ada> examine compass
        Ada: Brass compass, 60 credits. Out here its needle ...
        Ada> buy po
        Ada: Which one?
        Ada: [1] Postcard, 4 credits
        Ada: [2] Pocket meteorite, 20 credits
        Ada> buy orrery
        Ada: That costs 2,500 credits, and you have 1,000. ...
        Ada> buy spaceship
        Ada: That is not sold here. ...
    """)
    assert tavern.credits("Ada") == 1000
    assert tavern["Ada"].type("buy po", "1")[-1] == "You buy a postcard for 4 credits."


def test_someone_seated_elsewhere_is_told_how_to_unbolt_their_own_board(tavern):
    tavern.run(f"""
        Ada> drop board
        Bo> setup 0 on Ada's board
        Ada> play pig
        Ada> get my {BOARD}
        Ada: ... Type unbolt my {BOARD} to get it back.
        Ada> unbolt my {BOARD}
        Bo: The game of liar's dice is off because Ada unbolted the board...
        Ada> status
        Ada: Pig as a friendly game.
    """)
