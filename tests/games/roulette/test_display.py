from moo.games.roulette import GAME
from moo.testing.random_play import heard
from tests.games.roulette.helpers import ADA, BO, Table
from tests.support.tables import set_up


def test_a_game_is_played_to_a_payout(tavern):
    set_up(tavern, "roulette", "Ada", "Bo", terms="50 spins=2")
    tavern.chance.outcomes.extend([17, 0])
    tavern.run("""
        Ada> play
        Ada: It's your turn. Spin 1 of 2. You have 500 chips. Place your bets. ...
        Ada> red 10
        Ada: You bet 10 on red.
        Ada: It's your turn. 490 chips left. Type done betting, bet 5 on red, or play for a menu.
        Bo: (nothing)
        Ada> 5 on 17
        Ada> done
        Ada: Your bets are in.
        Bo: (nothing)
        Bo> play
        Bo> 4
        Bo: On what? ...
        Bo> column 1
        Bo: You bet 25 on column 1.
        Bo> done
        Ada: The ball lands on 17, black. Your bet on 17 pays.
        Ada: You win 165. Bo loses 25.
        Ada: It's your turn. Final spin. You have 665 chips. Place your bets.
        Ada> repeat
        Ada: You bet 10 on red and 5 on 17.
        Ada> done
        Bo> sit out
        Bo: The ball lands on 0, green.
        Bo: Ada loses 15.
        Bo: Game over. Ada has 650 chips, you 475.
        Ada: You win 100 credits at roulette!
    """)


def test_adding_to_a_bet_says_what_it_comes_to():
    match = Table(1).play("10 on 7", "5 on 7").match
    assert heard(match, ADA)[0] == "You bet 5 on 7, making 15."
    assert heard(match, ADA, "full")[0] == "You bet 5 on 7, making 15. It pays 35 to 1."


def test_after_a_bet_only_the_full_turn_line_repeats_the_spin_and_the_felt():
    match = Table(1).play("10 on red").match
    assert match.turn_line(ADA) == "It's your turn. 490 chips left."
    full = "It's your turn. Spin 1 of 10. You have 10 on red, and 490 chips left."
    assert match.turn_line(ADA, "full") == full


def test_bets_repeated_from_before_sitting_out_are_said_to_be_so():
    table = Table(1).play("10 on red", "done", "sit out")
    assert table.menu[-1] == "Repeat earlier bets"
    said = heard(table.play("repeat").match, ADA)[0]
    assert said == "You bet 10 on red, as you did before you sat out."


def test_a_brief_listener_hears_the_number_and_their_own_result():
    match = Table(2, 3).play("10 on red", "done", "10 on black", "done").match
    assert heard(match, BO, "brief")[:-1] == ["3, red.", "You lose 10."]


def test_your_bets_and_the_last_spin_can_be_asked_for():
    table = Table(2, 3).play("10 on red", "10 on even", "done", "5 on 3", "done", "20 on low")
    assert GAME.facts(table.match.view(ADA)) == {
        "hand": "You have 20 on 1 to 18.",
        "board": "Spin 2 of 10. Bets go in steps of 5.",
        "scores": "Bo has 675 chips, you 500.",
        "cups": "The ball last landed on 3, red."
        " You broke even, betting 10 on red and 10 on even. Bo won 175, betting 5 on 3.",
    }


def test_a_picture_shows_only_your_own_stake():
    match = Table(2).play("20 on red").match
    own, other = (GAME.picture(match.view(seat)) for seat in (ADA, BO))
    assert (own.seats[ADA].chips, own.seats[ADA].bet, own.extra["bets"]) == (480, 20, {"red": 20})
    assert (other.seats[ADA].chips, other.seats[ADA].bet, other.extra["bets"]) == (500, None, {})
