"""The expert's whole range in one spot: what its bets give away, and how often it defends."""

from collections import Counter
from random import Random

import pytest
from attrs import evolve

from moo.gamekit.cards import DECK
from moo.games.holdem import GAME
from moo.games.holdem.computer import heads_up, reasons
from moo.games.holdem.computer.decision import Decision
from moo.games.holdem.computer.strength import Strength
from tests.games.holdem.helpers import Table, cards

DEALS = 300
# At three seats the button folds, which leaves the blinds to the rules of thumb.
TO_THE_FLOP = {2: ("call", "check"), 3: ("fold", "call", "check")}


def after(seats, *moves):
    return Table(*[1000] * seats).play(*moves)


def range_of(table):
    """The advice for the seat on turn, with fresh cards in its hand and on the table each time."""
    random, view = Random(0), table.match.view(table.turn)
    for _ in range(DEALS):
        first, second, *board = random.sample(DECK, 2 + len(view.public.board))
        public = evolve(view.public, board=tuple(board))
        dealt = evolve(view, public=public, private=(first, second))
        yield dealt, GAME.advise(dealt, "expert", random)


def commands(table):
    return Counter(advice.command for _, advice in range_of(table))


def beaten(view):
    return Strength(view.private, view.public.board).beaten


@pytest.mark.parametrize("seats", TO_THE_FLOP)
@pytest.mark.parametrize("later", [(), ("check",), ("bet 20",), ("check",) * 5])
def test_every_hand_that_bets_or_raises_after_the_flop_uses_one_size(seats, later):
    made = commands(after(seats, *TO_THE_FLOP[seats], *later))
    assert len(made.keys() - {"check", "call", "fold"}) == 1


@pytest.mark.parametrize("seats", [2, 3, 6])
@pytest.mark.parametrize("earlier", [(), ("call",), ("raise to 50",)])
def test_every_hand_that_raises_before_the_flop_uses_one_size(seats, earlier):
    assert len(commands(after(seats, *earlier)).keys() - {"check", "call", "fold"}) == 1


def test_a_river_bet_is_mostly_a_good_hand_and_sometimes_a_bluff():
    river = after(2, *TO_THE_FLOP[2], *["check"] * 5)
    bets = [beaten(view) for view, advice in range_of(river) if advice.command != "check"]
    assert 0.1 < sum(share > reasons.WEAK for share in bets) / len(bets) < 0.45


@pytest.mark.parametrize("seats", TO_THE_FLOP)
def test_a_check_is_sometimes_a_strong_hand(seats):
    flop = after(seats, *TO_THE_FLOP[seats])
    strong = {advice.command for view, advice in range_of(flop) if beaten(view) < reasons.STRONG}
    assert "check" in strong and len(strong) == 2


@pytest.mark.parametrize("seats", TO_THE_FLOP)
@pytest.mark.parametrize("bet", [20, 40, 80])
def test_it_folds_to_a_bet_about_as_seldom_as_makes_a_bluff_break_even(seats, bet):
    table = after(seats, *TO_THE_FLOP[seats], *["check"] * 4, f"bet {bet}")
    assert commands(table)["fold"] / DEALS < bet / table.public.pot + 0.08


@pytest.mark.parametrize("total", [40, 60, 100])
def test_it_defends_its_big_blind_so_that_raising_any_two_cards_does_not_pay_at_once(total):
    table = after(2, f"raise to {total}")
    assert commands(table)["fold"] / DEALS < (total - 10) / table.public.pot


def test_the_smallest_bet_into_a_big_pot_has_a_solved_answer_and_seldom_wins_it():
    table = after(2, "raise to 60", "raise to 200", "call", "bet 20")
    assert heads_up.expert(Decision(table.public, ("Ah", "Kh")), Random(0))
    assert commands(table)["fold"] / DEALS < 0.2


def test_hint_calls_a_bet_a_bluff_only_when_most_hands_are_ahead():
    river = after(2, *TO_THE_FLOP[2], *["check"] * 5)
    bluffs = [beaten(view) for view, advice in range_of(river) if advice.reason == reasons.BLUFF]
    assert min(bluffs) > 0.5


def test_stacks_far_deeper_than_were_solved_still_get_a_legal_answer():
    table = Table(100_000, 100_000).play("all in")
    assert 0.9 < commands(table)["fold"] / DEALS < 1


def test_every_line_of_the_table_is_found_by_its_name_and_no_other_is():
    rows = dict(line.split(" ", 1) for line in heads_up.TABLE.read_text().splitlines())
    assert all(heads_up.row_for(name) == row for name, row in rows.items())
    assert [heads_up.row_for(name) for name in ("0", "0B,0", "9")] == [None] * 3


@pytest.mark.parametrize(
    ("hole", "community", "name"),
    [
        ("Ah5c", "5d4s4h", "two pair"),
        ("Th9c", "8d7s6h", "a straight"),
        ("Th3c", "Td7s2h", "a pair"),
        ("Kh3c", "TdTs2h", "these cards"),
        ("Kh3c", "Td7s2h", "these cards"),
    ],
)
def test_hint_names_a_hand_briefly_and_never_by_what_is_shared(hole, community, name):
    assert Strength(tuple(cards(hole)), tuple(cards(community))).name == name


def test_hint_says_that_a_hand_to_fold_falls_short():
    table = after(2, *TO_THE_FLOP[2], "bet 40")
    [reason] = {advice.reason for _, advice in range_of(table) if advice.command == "fold"}
    assert "too weak" in reason


@pytest.mark.parametrize("hands", [0, 3])
@pytest.mark.parametrize("leaver", range(3))
def test_it_plays_out_a_hand_that_was_dealt_to_three_when_one_has_left(leaver, hands):
    table = Table(1000, 1000, 1000, hands=hands).leave(leaver)
    while table.public.hand == 1 and not table.match.over:
        table.play(GAME.advise(table.match.view(table.turn), "expert", Random(0)).command)
    assert table.payouts


def test_hint_calls_a_price_fair_only_if_the_draw_covers_it():
    def reason(bet):
        table = Table(1000, 1000, hole=("KsQd", "KhQc"), community="8cJh9d2c2d")
        table.play("raise to 100", "call", f"bet {bet}")
        now = Decision(table.public, tuple(cards("6s5d")))
        return reasons.to_call(now, Strength(now.hole, now.community))

    assert reason(20).startswith("The price is fair")
    assert reason(200) == reasons.DEFEND
