import pytest

from moo.gamekit.casino.events import Closed, Ready, Settled, heading
from moo.gamekit.casino.state import CasinoRounds, check_casino_options
from moo.rules import Listener, Refused
from moo.testing.random_play import names

ADA, BO, CY = range(3)


def casino(seats=3, rounds=2):
    return CasinoRounds.open(seats, {"chips": 100, "minimum": 10, "rounds": rounds}, "round")


def hears(event, seat, seats=3, **how):
    return event.tell(Listener(seat, names(seats), **how))


def settled(gains, seats=3):
    return Settled(gains, casino(seats).after_round(gains), "break even")


def test_the_chips_must_cover_two_minimum_bets():
    check_casino_options({"chips": 20, "minimum": 10})
    with pytest.raises(Refused, match="Try chips=20, or minimum=9"):
        check_casino_options({"chips": 19, "minimum": 10})


def test_a_player_below_the_minimum_is_ranked_but_not_waited_for():
    after = casino().after_round({ADA: -91, BO: -90})
    assert after.ranked == {ADA: 9, BO: 10, CY: 100}
    assert after.playing == after.yet_to_bet == (BO, CY)
    assert not after.over


def test_the_most_chips_after_the_last_round_wins():
    assert casino().after_round({BO: 50}).after_round({CY: 51}).places == ((CY,), (BO,), (ADA,))


def test_a_tie_goes_to_the_earlier_seat():
    end = casino(rounds=1).after_round({BO: 5, CY: 5})
    assert end.places == ((BO,), (CY,), (ADA,))
    assert hears(Closed(end), CY) == (
        "Game over. Bo has 105 chips, you 105, Ada 100. The earlier seat wins a tie."
    )


def test_when_nobody_can_bet_the_chips_left_over_decide():
    end = casino().after_round({ADA: -100, BO: -97, CY: -99})
    assert (end.over, end.places, end.yet_to_bet) == (True, ((BO,), (CY,), (ADA,)), ())
    assert hears(Closed(end), BO).startswith("Nobody can cover the minimum bet. You have 3 chips")


def test_a_leaver_cannot_win():
    assert casino().after_round({ADA: 500}).after_leaving(ADA).after_round({}).places == (
        (BO,),
        (CY,),
    )


def test_the_last_round_is_announced_as_the_last():
    assert heading(casino(), "round") == "Round 1 of 2."
    assert heading(casino().after_round({}), "round") == "Final round."


def test_your_own_result_comes_first():
    event = settled({ADA: 20, BO: 0, CY: -10})
    assert hears(event, CY) == "You lose 10. Ada wins 20. Bo breaks even."
    assert hears(event, CY, verbosity="brief") == "You lose 10."


def test_a_big_table_hears_the_leader_instead_of_every_result():
    event = settled({seat: 10 * seat for seat in range(6)}, seats=6)
    assert hears(event, BO, 6) == "You win 10. Flo leads with 150."
    assert "Ed wins 40." in hears(event, BO, 6, verbosity="full")
    assert hears(Ready(ADA, players=6), BO, 6) == ""


def test_everyone_hears_who_is_out():
    event = settled({ADA: -100, BO: -95})
    assert hears(event, CY, verbosity="brief") == "Ada and Bo are out."
    assert hears(event, BO, verbosity="brief") == (
        "You lose 95. You are out, as you can't cover the minimum bet. Ada is out."
    )
