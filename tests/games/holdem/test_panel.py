"""What a client with buttons is given."""

from moo.games.holdem import GAME
from moo.rules import RoundEnd, SeatResult, Slider
from tests.games.holdem.helpers import ADA, BO, COMMUNITY, CY, WATCHER, Table, cards

CHECKED_DOWN = ("call", *["check"] * 7)


def picture(table):
    return GAME.picture(table.match.view(WATCHER))


def test_a_showdown_shows_the_board_and_the_hands_that_stayed_but_no_folded_one():
    shown = picture(Table(500, 500, 500).play("call", "fold", *["check"] * 7))
    assert shown.round_end == RoundEnd(
        "Hand 1: Bo wins 50 with a pair of kings.",
        (
            SeatResult(ADA, note="Folded", gain=-10, mark="lost"),
            SeatResult(BO, cards=("Ks", "Kd"), note="A pair of kings", gain=30, mark="won"),
            SeatResult(CY, cards=("Qs", "Qd"), note="A pair of queens", gain=-20, mark="lost"),
        ),
        table_cards=tuple(cards(COMMUNITY)),
    )
    assert list(shown.facts) == ["Hand", "Blinds"]


def test_a_win_by_folds_replaces_an_earlier_showdown_and_shows_no_cards():
    assert picture(Table(100, 100).play(*CHECKED_DOWN, "fold")).round_end == RoundEnd(
        "Hand 2: Bo wins 20, unopposed.",
        (
            SeatResult(ADA, note="Folded", gain=-10, mark="lost"),
            SeatResult(BO, note="Unopposed", gain=10, mark="won"),
        ),
    )


def test_the_winner_of_each_pot_is_named_and_gains_are_less_stakes():
    shown = picture(Table(50, 200, 200).play("all in", "all in", "all in")).round_end
    assert shown.headline == "Hand 1: Ada wins 150 and Bo wins 300."
    assert [result.gain for result in shown.seats] == [100, 100, -200]


def test_many_who_tie_are_counted():
    table = Table(*[50] * 4, community="5h6h7h8h9h").play(*["all in"] * 4)
    assert picture(table).round_end.headline == "Hand 1: 4 players share 200."


def test_a_kicker_that_decides_is_named():
    table = Table(100, 100, hole=("AsKd", "AdQs"), community="Ac7h9c3h4d").play(*CHECKED_DOWN)
    assert [result.note for result in picture(table).round_end.seats] == [
        "A pair of aces, with a king",
        "A pair of aces, with a queen",
    ]


def test_one_slider_covers_every_raise_and_its_presets_stay_in_range():
    table = Table(500, 500, 60)
    _, _, least, other, all_in = table.match.offers(CY)
    assert other.control == Slider(40, 60, (("Min", 40), ("Half", 45), ("Pot", 60), ("All in", 60)))
    assert least.menu_only and all_in.menu_only


def test_a_stack_too_short_for_a_full_raise_goes_all_in_by_the_same_slider():
    all_in = Table(500, 500, 30).match.offers(CY)[-1]
    presets = (("Min", 30), ("Half", 30), ("Pot", 30), ("All in", 30))
    assert (all_in.control, all_in.menu_only) == (Slider(30, 30, presets), False)


def test_the_cards_in_the_middle_are_labelled_once_there_are_any():
    table = Table(100, 100)
    assert picture(table).table_label == ""
    assert picture(table.play("call", "check")).table_label == "Board"


def test_the_headline_says_you_to_a_winner():
    def headline(table):
        return GAME.picture(table.match.view(BO)).round_end.headline

    all_in = Table(50, 200, 200).play("all in", "all in", "all in")
    assert headline(all_in) == "Hand 1: Ada wins 150 and you win 300."
    assert headline(Table(100, 100).play(*CHECKED_DOWN, "fold")) == "Hand 2: you win 20, unopposed."
