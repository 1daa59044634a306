import pytest

from moo.games.holdem import GAME
from moo.rules import Refused
from moo.rules.match import Match
from moo.testing.chance import Scripted
from moo.testing.random_play import heard, names
from tests.games.holdem.helpers import ADA, BO, CY, DI, WATCHER, Table, cards


def test_everyone_starts_with_the_same_chips_and_the_last_seat_has_the_button():
    public = Match.start(GAME, names(4), {}, Scripted()).state.public
    assert (public.button, public.bets) == (DI, (10, 20, 0, 0))
    assert public.chips == (990, 980, 1000, 1000)


def test_a_starting_stack_must_cover_two_big_blinds():
    GAME.check_options({"chips": 40, "blind": 10})
    with pytest.raises(Refused, match=r"Try chips=40, or blind=9\."):
        GAME.check_options({"chips": 39, "blind": 10})


def test_of_two_players_the_button_posts_the_small_blind_and_acts_first_only_before_the_flop():
    table = Table(500, 500)
    assert (table.public.button, table.public.bets, table.turn) == (BO, (20, 10), BO)
    assert table.play("call", "check").turn == ADA


def test_the_button_moves_on_to_the_next_player_still_in():
    table = Table(50, 500, 500, 500, hole=("8s5d", "AsAd", "QsQd", "JsJd"))
    table.play("fold", "fold", "all in", "call")
    assert (table.match.still_in, table.public.button) == ((BO, CY, DI), BO)
    assert table.public.bets == (0, 0, 10, 20)


@pytest.mark.parametrize(
    ("double", "blinds"), [(0, [10] * 5), (1, [10, 20, 40, 80, 160]), (2, [10, 10, 20, 20, 40])]
)
def test_the_blinds_double_after_the_chosen_number_of_hands(double, blinds):
    table = Table(5000, 5000, double=double)
    for blind in blinds:
        assert table.public.blind == blind
        table.play("fold")


def test_the_blinds_stop_doubling_once_they_are_more_than_all_the_chips():
    assert Table(*[20] * 5, blind=100, double=1).play(*["fold"] * 3).public.blind == 100


def test_a_blind_that_cannot_be_covered_is_all_in():
    table = Table(4, 100, 100)
    assert (table.public.bets, table.public.chips[ADA]) == ((4, 20, 0), 0)


def test_a_hand_with_nothing_to_decide_plays_itself():
    assert Table(3, 100).payouts[0] == (6, 97)


def test_the_shared_cards_come_three_then_one_then_one():
    table = Table(500, 500).play("call", "check")
    for community in ("2c7h9c", "2c7h9c3h", "2c7h9c3h4c"):
        assert list(table.public.board) == cards(community)
        table.play("check", "check")
    assert table.payouts == [(520, 480)]


def test_the_last_player_not_to_fold_takes_the_pot_without_showing():
    table = Table(500, 500, 500).play("raise 100", "fold", "fold")
    assert (table.payouts, table.public.showdown) == ([(490, 480, 530)], None)


def test_a_showdown_shows_every_live_hand_and_no_folded_one():
    showdown = Table(500, 100, 100).play("all in", "fold", "call").public.showdown
    assert showdown.hands == ((), ("Ks", "Kd"), ("Qs", "Qd"))


def test_an_all_in_player_acts_no_more_while_the_others_bet_on():
    table = Table(50, 500, 500).play("raise 50", "call", "call")
    assert [table.turn, table.play("check").turn, table.play("check").turn] == [BO, CY, BO]


def test_an_all_in_wins_only_what_it_matched_and_an_unmatched_bet_goes_back():
    table = Table(50, 200, 500).play("all in", "call", "call")
    assert table.payouts == [(150, 300, 300)]


def test_equal_hands_split_whatever_their_suits_and_odd_chips_go_left_of_the_button():
    table = Table(11, 11, 11, 11, 11, hole=("Qs5d", "AsKd", "AhKs", "Js5h", "AdKh"), blind=1)
    table.play("all in", "call", "call", "call", "call")
    assert table.payouts == [(0, 19, 18, 0, 18)]


def test_each_pot_has_its_own_odd_chip():
    table = Table(3, 3, 1, 2, 3, hole=("AsKd", "AdKs", "QsJd", "JsTd", "QdTs"), blind=1)
    assert table.play("call", "call", "all in", "call", "call").payouts[0] == (7, 5, 0, 0, 0)


def test_a_folded_stake_cuts_no_side_pot():
    table = Table(100, 100, 100).play("all in", "fold", "call")
    assert [pot.chips for pot in table.public.showdown.pots] == [210]


def test_the_last_player_with_chips_wins():
    assert Table(100, 100, 100).play("all in", "call", "call").match.winner == ADA


def test_a_leaver_on_turn_folds_and_the_turn_passes():
    table = Table(500, 500, 500, 500).play("call", "call").leave(ADA)
    assert (table.turn, table.public.pot, table.match.same_turn) == (BO, 70, False)
    assert table.match.still_in == (BO, CY, DI)


@pytest.mark.parametrize("leaver", [CY, DI, BO], ids=["folded", "raiser", "yet to act"])
def test_a_bystanders_leaving_keeps_the_turn_and_the_bet(leaver):
    table = Table(500, 500, 500, 500).play("fold", "raise 60").leave(leaver)
    assert (table.turn, table.match.same_turn, table.public.pot) == (ADA, True, 90)
    assert table.match.parse(ADA, "call").chips == 50


def test_a_leaver_who_was_last_to_act_ends_the_round():
    table = Table(500, 500, 500).play("call", "call").leave(BO)
    assert (len(table.public.board), table.turn) == (3, ADA)


def test_a_leavers_unmatched_bet_stays_in_for_the_last_player_in_the_hand():
    table = Table(500, 500, 500).play("all in", "fold").leave(CY)
    assert table.payouts == [(490, 1010, 0)]


def test_an_all_in_leaver_cannot_win():
    table = Table(50, 100, 100).play("all in", "call").leave(ADA).play("call")
    assert table.payouts == [(0, 250, 0)]


def test_a_turn_starts_afresh_when_a_leaver_changes_what_is_owed():
    table = Table(50, 500, 500).play("raise 200", "call").leave(CY)
    assert (table.turn, table.match.same_turn) == (BO, False)
    assert table.match.parse(BO, "call").chips == 30


def test_a_pot_with_nobody_left_to_win_it_joins_the_one_below():
    table = Table(50, 50, 500, 500, 500)
    table.play("raise 50", "call", "call", "call", "call", "bet 100").leave(CY).leave(DI)
    assert table.payouts[0] == (350, 0, 0, 0, 450)
    assert "Ada wins the pot of 350" in " ".join(heard(table.match, WATCHER))
