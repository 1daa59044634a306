"""What can come between an adjourned game and its players."""

from tests.tables.helpers import adjourned, begin, credits


def test_a_banned_player_cannot_be_called_and_loses_nothing_for_it(tavern):
    adjourned(tavern, "Ada", "Bo")
    tavern.run(f"""
        Wiz> @claim {tavern.app.claim_code}
        Ada> resume
        Wiz> @ban Bo for good
        Ada> resume
        Ada: Bo is banned for good. That game must wait, ...
        (31 days pass)
    """)
    assert credits(tavern, "Ada", "Bo") == [1000, 1000]


def test_a_call_from_someone_who_is_then_banned_costs_nobody_the_game(tavern):
    adjourned(tavern, "Ada", "Bo")
    tavern.run(f"""
        Wiz> @claim {tavern.app.claim_code}
        Ada> resume
        Wiz> @ban Ada 20 days spam
        (8 days pass)
        Bo> adjourned
        Bo: 1. Liar's dice for 50 credits, with Ada, ... It is kept for 22 days.
    """)


def test_the_house_does_not_win_a_game_that_a_ban_held_up(tavern):
    tavern.run(f"""
        Wiz> @claim {tavern.app.claim_code}
        Ada> play liars dice 50
        Ada> add computer
        Bo> join Ada 50
        Ada> play
        Ada> adjourn
        Bo> adjourn
        Wiz> @ban Bo 60 days spam
        (31 days pass)
        Ada: Your adjourned game ... Your share is 50 credits.
    """)


def test_games_put_by_do_not_get_round_the_daily_limit_on_winnings(tavern):
    ada = tavern["Ada"]
    ada.type("store", "buy pig", *["play pig 100 vs 5 easy target=10", "adjourn"] * 2)
    tavern.chance.outcomes.extend([6, 6])
    tavern.run("""
        Ada> resume 1
        Ada> roll
        Ada> roll
        Ada> hold
        Ada> resume
        Ada: Ada has won enough from the house for today. That game must wait, ...
        (1 day passes)
        Ada> resume
        Ada: The game of Pig resumes, ...
    """)


def test_walking_off_and_back_does_not_count_as_waiting(tavern):
    adjourned(tavern, "Ada", "Bo")
    tavern["Ada"].type("resume", "snug", "tavern")
    assert tavern["Bo"].type("resume")[0].startswith("You wait here")


def test_nobody_loses_when_all_have_answered_at_different_times(tavern):
    adjourned(tavern, "Ada", "Bo")
    tavern.run("""
        Ada> resume
        (1 day passes)
        Bo> resume
        (8 days pass)
        Ada> adjourned
        Ada: 1. ... It is kept for 22 days.
    """)


def test_accept_answers_a_call(tavern):
    adjourned(tavern, "Ada", "Bo")
    tavern.run("""
        Ada> resume
        Bo> accept
        Ada: The game of liar's dice resumes, with you and Bo.
    """)


def test_a_rematch_is_of_the_resumed_game_and_not_one_played_meanwhile(tavern):
    adjourned(tavern, "Ada", "Bo", terms="5")
    tavern.run("""
        Bo> rematch
        Bo: Your last game is adjourned. ...
    """)
    begin(tavern, "Cy", "Ada", terms="400")
    tavern["Cy"].type("leave", "yes", "rematch")
    tavern["Ada"].type("resume")
    tavern["Bo"].type("resume", "leave", "yes")
    tavern["Ada"].type("rematch")
    assert tavern["Ada"].state["wager"] == 5


def test_a_resumed_game_ends_cleanly_when_everyone_runs_out_of_time(tavern):
    tavern["Ada"].type("play roulette 100", "yes")
    tavern["Bo"].type("join Ada 100")
    tavern["Ada"].type("play", "adjourn")
    tavern["Bo"].type("adjourn", "resume")
    tavern["Ada"].type("resume")
    tavern.clock.advance(1000)
    assert tavern["Bo"].state["phase"] == "over"
    assert not (tavern.faults() or tavern.world.quarantined)


def test_an_answer_does_not_call_the_rest_again(tavern):
    adjourned(tavern, "Ada", "Bo", "Cy")
    tavern.run("""
        Ada> resume
        Cy: You are called back to ...
        Bo> resume
        Ada: Bo is back. Waiting for Cy.
        Cy: (nothing)
        Bo> resume
        Cy: You are called back to ...
    """)
