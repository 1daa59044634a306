from moo.rules import Step
from tests.tables.helpers import begin, credits


def test_after_a_warning_the_default_move_is_made(tavern):
    begin(tavern, "Ada", "Bo")
    tavern.run("""
        (99 seconds pass)
        Ada: (nothing)
        (2 seconds pass)
        Ada: 20 seconds left to move.
        Bo: (nothing)
        (20 seconds pass)
        Ada: Your time is up.
        Bo: Ada's time is up.
        Bo: It's your turn...
    """)


def test_three_misses_in_a_row_give_up_the_seat(tavern):
    begin(tavern, "Ada", "Bo", terms="50 timer=30")
    tavern.run("""
        (31 seconds pass)
        Bo> bid 1 two
        Ada> bid 1 three
        Bo> bid 1 four
        (31 seconds pass)
        Ada: Your time is up.
        Bo> bid 1 six
        (31 seconds pass)
        Ada: Your time is up. Miss another turn and you lose your seat.
        Bo> bid 2 sixes
        (31 seconds pass)
        Ada: You lose your seat after running out of time on 3 turns in a row.
        Bo: You win 100 credits at liar's dice!
    """)


def test_a_game_with_no_timer_waits(tavern):
    begin(tavern, "Ada", "Bo", terms="0 timer=off")
    tavern.run("""
        (2 days pass)
        Ada: (nothing)
        Ada> turn
        Ada: It's your turn.
    """)


def test_the_clock_stands_still_while_only_watchers_are_connected(tavern):
    begin(tavern, "Ada", "Bo")
    tavern.run("""
        Cy> watch
        (90 seconds pass)
        (Ada drops off)
        Bo> quit
        (59 minutes pass)
        Cy: (nothing)
        (Bo returns)
        (29 seconds pass)
        Cy: (nothing)
        (2 seconds pass)
        Cy: Ada's time is up.
    """)


def test_the_clock_stands_still_while_the_disk_is_full(tavern):
    begin(tavern, "Ada", "Bo")
    tavern.disk.full = True
    tavern.run("""
        Ada> bid 1 two
        Ada: The server can't save just now...
        (10 minutes pass)
        Bo: (nothing)
    """)
    tavern.disk.full = False
    tavern.run("""
        (1 minute passes)
        Ada> bid 1 two
        Bo: It's your turn. Ada bid 1 two. ...
    """)


def test_after_an_hour_with_nobody_there_the_game_is_adjourned(tavern):
    begin(tavern, "Ada", "Bo", terms="50")
    tavern.run("""
        Cy> watch
        (Cy drops off)
        (Ada drops off)
        (Bo drops off)
        (61 minutes pass)
        (Bo returns)
        Bo: You have 1 adjourned game. Type resume to go on with it.
        (Cy returns)
        Cy: While you were away: ... is adjourned after 1 hour with nobody there.
    """)
    assert credits(tavern, "Ada", "Bo") == [950, 950]


def test_a_restart_keeps_the_dice_the_bid_and_the_turn(tavern):
    begin(tavern, "Ada", "Bo")
    tavern["Ada"].type("bid 1 six")
    before = tavern["Bo"].state
    tavern.run("""
        (restart)
        (Bo returns)
        Bo: You still have a seat in ...
        Bo: Not connected: Ada.
        Bo: It's your turn. Ada bid 1 six. You have 1 2 3 4 5...
    """)
    assert tavern["Bo"].state == before
    tavern["Bo"].type("liar")
    assert credits(tavern, "Ada", "Bo") == [950, 1050]


def test_someone_knocked_out_while_away_is_told(tavern):
    begin(tavern, "Ada", "Bo", "Cy")
    tavern.run("""
        Ada> bid 1 six
        (Ada drops off)
        Bo> liar
        (Ada returns)
        Ada: While you were away: You were knocked out of liar's dice.
    """)


def test_the_end_of_an_old_game_does_not_hide_the_recap_of_a_newer_one(tavern):
    begin(tavern, "Bo", "Ada", "Cy")
    tavern["Ada"].type("leave", "yes")
    begin(tavern, "Di", "Ada", terms="7")
    tavern.run("""
        (Ada drops off)
        Di> leave
        Di> yes
        Cy> leave
        Cy> yes
        (Ada returns)
        Ada: Your last game: You win 14 credits at liar's dice!
    """)


def test_a_turn_of_two_decisions_is_missed_only_once(tavern):
    tavern["Ada"].type("play pig timer=30")
    tavern["Bo"].type("join Ada")
    tavern.chance.outcomes += [3, 1, 3, 1]
    tavern.run("""
        Ada> play
        (31 seconds pass)
        Ada: You roll 3.
        (31 seconds pass)
        Ada: Your time is up.
        Ada: You bank 3...
        Bo> roll
        (31 seconds pass)
        Ada: Your time is up. Miss another turn and you lose your seat.
        (31 seconds pass)
        Ada: You bank 3...
        Bo> roll
        (31 seconds pass)
        Ada: You lose your seat after running out of time on 3 turns in a row.
    """)


def test_a_draw_and_the_play_that_follows_it_are_one_turn(tavern):
    tavern.run("""
        Ada> play crazy eights vs computer
        (121 seconds pass)
        (125 seconds pass)
        Ada: Your time is up. Miss another turn and you lose your seat.
        Ada: You draw three of spades.
        (121 seconds pass)
        Ada: You play three of spades.
    """)


def test_a_default_move_that_never_ends_the_wait_still_costs_the_seat(tavern, monkeypatch):
    def stuck(game, state, seat, move, chance):
        return Step(state, same_turn=True)

    monkeypatch.setattr(type(tavern.games["pig"]), "apply", stuck)
    tavern["Ada"].type("play pig timer=30")
    tavern["Bo"].type("join Ada")
    tavern.run("""
        Ada> play
        (31 seconds pass)
        Ada: You lose your seat ...
    """)
