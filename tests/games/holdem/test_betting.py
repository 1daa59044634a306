import pytest

from moo.games.holdem import GAME
from moo.games.holdem.betting import legal_raises, to_call
from moo.games.holdem.state import Move
from moo.rules import Refused
from tests.games.holdem.helpers import ADA, BO, CY, DI, Table


def raises(table):
    legal = legal_raises(table.public, table.turn)
    return (legal[0], legal[-1]) if legal else None


def test_betting_opens_after_the_big_blind_and_on_later_streets_after_the_button():
    table = Table(500, 500, 500, 500)
    order = []
    for line in ("call", "call", "call", *["check"] * 5):
        order.append(table.turn)
        table.play(line)
    assert order == [CY, DI, ADA, BO, ADA, BO, CY, DI]


def test_a_round_goes_on_until_everyone_has_matched_the_last_raise():
    table = Table(500, 500, 500).play("call", "call", "raise 60", "call")
    assert (table.turn, table.public.board) == (ADA, ())
    assert len(table.play("call").public.board) == 3


def test_a_bet_is_at_least_the_big_blind_and_a_raise_at_least_the_last_one():
    table = Table(500, 500, 500)
    assert raises(table) == (40, 500)
    assert raises(table.play("raise 70")) == (120, 500)
    assert raises(table.play("call", "call")) == (20, 430)
    assert raises(table.play("bet 45")) == (90, 430)


def test_a_short_all_in_lets_only_those_yet_to_act_raise_and_by_the_last_full_raise():
    table = Table(500, 500, 500, 130).play("raise 100", "all in")
    assert raises(table) == (210, 500)
    table.play("call", "call")
    assert (table.turn, raises(table)) == (CY, None)


def test_short_all_ins_do_not_add_up_to_a_full_raise():
    table = Table(50, 65, 500, 500).play("raise 40", "call", "all in", "all in")
    assert (table.turn, raises(table)) == (CY, None)


def test_a_player_who_checked_cannot_raise_a_short_bet():
    table = Table(100, 25, 100).play("call", "call", "check", "check", "all in", "call")
    assert (table.turn, raises(table)) == (ADA, None)


def test_a_full_raise_lets_everyone_raise_again():
    table = Table(500, 500, 500, 130).play("raise 100", "all in", "raise 210", "call")
    assert (table.turn, raises(table)) == (CY, (290, 500))


def test_against_nothing_but_all_ins_there_is_no_raising():
    assert raises(Table(500, 100).play("all in")) is None


def test_a_short_big_blind_still_costs_callers_the_whole_blind():
    assert to_call(Table(100, 3, 100).public, CY) == 20


def test_a_player_alone_against_all_ins_owes_only_what_they_put_in():
    assert to_call(Table(100, 15, 100).play("fold").public, ADA) == 5
    assert Table(100, 3, 100).play("fold").payouts == [(103, 0, 100)]


@pytest.mark.parametrize(
    ("stack", "line", "total"),
    [(500, "pot", 70), (500, "half", 45), (60, "pot", 60), (30, "half", 30), (30, "min", 30)],
)
def test_pot_and_half_count_the_call_and_stay_within_the_stack(stack, line, total):
    assert Table(500, 500, stack).match.parse(CY, f"raise {line}") == Move("raise", total)


def test_half_is_never_less_than_the_smallest_raise():
    table = Table(500, 500, 500).play("raise 200")
    assert table.match.parse(ADA, "raise half").chips == 410
    table = Table(500, 3, 500)
    assert table.match.parse(CY, "raise half").chips == 40


def test_the_default_move_is_to_check_or_else_fold():
    table = Table(500, 500)
    assert GAME.default_move(table.match.view(BO)) == "fold"
    assert GAME.default_move(table.play("call").match.view(ADA)) == "check"


@pytest.mark.parametrize(
    ("move", "lines"),
    [
        (Move("raise", 60), ["raise 60", "Raise to 60.", "bet 60 chips", "raise it to sixty"]),
        (Move("raise", 60), ["raise by 40"]),
        (Move("raise", 45), ["bet half", "raise half the pot", "raise to half"]),
        (Move("raise", 1000), ["raise 1,000", "all in!", "raise to all-in", "bet max"]),
        (Move("call", 20), ["call", "call 20", "call the bet"]),
        (Move("fold"), ["fold", "fold my hand"]),
    ],
)
def test_a_move_is_taken_as_people_type_it(move, lines):
    match = Table(1000, 1000, 1000).match
    assert {match.parse(CY, line) for line in lines} == {move}


def test_going_all_in_needs_no_verb_but_an_amount_does():
    assert {GAME.implied(line) for line in ("All-in", "allin", "go all in", "shove")} == {"all in"}
    assert {GAME.implied(line) for line in ("60", "pot")} == {None}


def test_all_in_is_a_call_when_the_chips_go_no_further():
    assert Table(500, 500, 15).match.parse(CY, "all in") == Move("call", 15)


RANGE = "Your total can be from 40 to 500."


@pytest.mark.parametrize(
    ("before", "line", "refusal"),
    [
        ((), "raise 39", f"That is too small. {RANGE} Try raise to 40."),
        ((), "raise 501", f"That is too much. {RANGE} Try raise to 500."),
        ((), "raise 50.5", f"That is not a whole number of chips. {RANGE}"),
        ((), "raise", f"Say how much, such as raise to 40. {RANGE}"),
        ((), "check", "You can't check with 20 to call. Try call or fold."),
        ((), "call 30", "It is 20 to call. Try call."),
        ((), "call all in", "It is 20 to call. Try call."),
        ((), "all in 50", "All your chips make a bet of 500. Try all in."),
        ((), "all", "That is not a move. Try all in by itself."),
        (("call", "call"), "call", "There is nothing to call. Try check."),
        (("call", "call"), "check my cards", "That is not a move. Try check by itself."),
        (
            ("raise 80",),
            "raise 90",
            "That is too small. You can only go all in, for 100. Try all in.",
        ),
        (
            ("raise 200",),
            "raise 400",
            "Calling takes all your chips, so you can't raise. Try call or fold.",
        ),
        (
            ("raise 80", "all in", "call"),
            "all in",
            "Nobody has made a full raise since you acted, so you can't raise. Try call or fold.",
        ),
        (
            ("fold", "all in"),
            "all in",
            "Everyone else in the hand is all in, so you can't raise. Try call or fold.",
        ),
    ],
)
def test_a_refusal_says_why_and_what_would_work(before, line, refusal):
    table = Table(100, 500, 500).play(*before)
    with pytest.raises(Refused) as caught:
        table.play(line)
    assert str(caught.value) == refusal


@pytest.mark.parametrize(
    ("seat", "why"), [(CY, "You have folded"), (DI, "You are all in"), (BO, "It's Ada's turn")]
)
def test_nobody_moves_out_of_turn(seat, why):
    with pytest.raises(Refused, match=why):
        Table(500, 500, 500, 100).play("fold", "all in").match.parse(seat, "fold")


def test_the_menu_keeps_its_order_and_takes_short_answers():
    def labels(table):
        return [offer.label for offer in table.match.offers(table.turn)]

    table = Table(500, 500, 500)
    more = "Choose another amount"
    assert labels(table) == ["Call 20", "Fold", "Raise to 40", more, "All in for 500"]
    table.play("call", "call", "check")
    assert labels(table) == ["Check", "Fold", "Bet 20", more, "All in for 480"]
    offer = table.match.offers(ADA)[3]
    answers = [table.match.parse(ADA, f"{offer.command} {it}") for it in ("55", "half", "pot")]
    assert [move.chips for move in answers] == [55, 30, 60]
    assert labels(table.play("all in")) == ["Call 480, all in", "Fold"]
