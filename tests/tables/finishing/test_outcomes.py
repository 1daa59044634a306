import pytest
from attrs import evolve

from moo.games import discover
from moo.rules import Outcome, Step
from tests.support.fingers import Fingers
from tests.support.tables import set_up
from tests.tables.helpers import begin, credits

NAMES = ("Ada", "Bo", "Cy")


@pytest.fixture
def start(open_tavern):
    """Three play fingers for 5 credits, with any of its methods replaced."""

    def start(**methods):
        tavern = open_tavern(games={**discover(), "fingers": type("Odd", (Fingers,), methods)()})
        set_up(tavern, "fingers", *NAMES, terms="5")
        tavern["Ada"].type("play")
        return tavern

    return start


def show(tavern, *counts):
    for name, count in zip(NAMES, counts, strict=True):
        tavern[name].type(f"show {count}")


def results_of(tavern):
    results = []
    tavern.ctx.result_readers.before_news += (lambda _, result: results.append(result),)
    return results


def test_several_winners_share_the_pot_with_odd_credits_from_the_earliest_seat(start):
    tavern = start()
    show(tavern, 1, 2, 2)
    assert credits(tavern, *NAMES) == [995, 1003, 1002]
    assert tavern["Ada"].output.heard[-2] == "Bo and Cy share the win at fingers."
    assert (
        "You and Cy share the win at fingers. Your share is 8 credits." in tavern["Bo"].output.heard
    )
    assert (tavern["Ada"].state["winners"], tavern["Ada"].state["winner"]) == (["Bo", "Cy"], None)
    assert tavern["Cy"].type("stats") == ["Fingers: 1 win in 1 game, up 2 credits. Rated 511."]


def test_one_winner_is_named_in_both_fields(start):
    tavern = start()
    show(tavern, 1, 2, 1)
    assert (tavern["Ada"].state["winners"], tavern["Ada"].state["winner"]) == (["Bo"], "Bo")


def nobody_is_left(_, state):
    return Step(evolve(state, public=evolve(state.public, still_in=())))


@pytest.mark.parametrize("methods", [{}, {"end": nobody_is_left}])
def test_a_draw_gives_everyone_their_share_and_nobody_a_win(start, methods):
    tavern = start(**methods)
    show(tavern, 1, 1, 1)
    assert (
        tavern["Ada"].output.heard[-2] == "The game of fingers is a draw. Your share is 5 credits."
    )
    assert tavern["Ada"].state["winners"] == list(NAMES)
    assert tavern["Ada"].type("stats") == ["Fingers: 0 wins in 1 game. Rated 504."]


def test_someone_who_left_comes_last_whatever_the_engine_says(start):
    tavern = start()
    results = results_of(tavern)
    tavern["Ada"].type("show 2", "leave", "yes")
    tavern["Bo"].type("show 1")
    tavern["Cy"].type("show 1")
    assert results[0].places == ((1, 2), (0,))
    assert credits(tavern, *NAMES) == [995, 1003, 1002]


def test_when_all_but_one_have_gone_the_table_places_them(tavern):
    begin(tavern, "Ada", "Bo", "Cy", "Di")
    results = results_of(tavern)
    tavern["Ada"].type("bid 1 six")
    tavern["Bo"].type("liar")
    tavern["Di"].type("leave", "yes")
    tavern["Bo"].type("leave", "yes")
    assert results[0].places == ((2,), (0,), (1,), (3,))


@pytest.mark.parametrize(
    "places", [((0, 1),), ((0, 1), (1, 2)), ((0, 1, 2, 3),), ((), (0, 1, 2)), ()]
)
def test_an_outcome_that_repeats_or_omits_a_seat_is_refunded(start, places, caplog):
    tavern = start(end=lambda _, state: Step(state, outcome=Outcome(places)))
    show(tavern, 1, 2, 2)
    assert tavern["Bo"].output.heard[-1].endswith("a fault in the server. You get 5 credits back.")
    assert credits(tavern, *NAMES) == [1000] * 3
    assert "repeats or omits a seat" in caplog.text


@pytest.mark.parametrize(
    ("weights", "shares"),
    [
        ({0: 0.2, 1: 0.68, 2: 0.12}, [3, 10, 2]),
        ({0: 0, 1: 0, 2: 4}, [0, 0, 15]),
        ({0: 0, 1: 0, 2: 0}, [5, 5, 5]),
        ({0: -1, 1: 3, 2: 3}, [5, 5, 5]),
        ({0: float("nan"), 1: 1, 2: 1}, [5, 5, 5]),
        ({0: 1}, [5, 5, 5]),
    ],
)
def test_a_stopped_pot_goes_by_the_weights_or_equally_if_they_are_unusable(
    start, weights, shares, caplog
):
    tavern = start(shares=lambda *_: weights)
    for name in NAMES:
        tavern[name].type("unbolt")
    assert credits(tavern, *NAMES) == [995 + share for share in shares]
    caplog.clear()


def test_a_stopped_game_of_holdem_is_divided_by_chips(tavern):
    set_up(tavern, "holdem", *NAMES, terms="100 chips=100")
    tavern["Ada"].type("play")
    tavern["Cy"].type("raise 60")
    tavern["Ada"].type("fold")
    tavern["Bo"].type("fold")
    for name in NAMES:
        tavern[name].type("unbolt")
    assert credits(tavern, *NAMES) == [990, 980, 1030]


def test_forcing_a_stop_takes_nothing_from_a_pig_player_whose_hold_would_win(tavern):
    set_up(tavern, "pig", "Ada", "Vic", "Cy", "Di", "Ed", terms="100 target=10")
    tavern.chance.outcomes.extend([1, 6, 6])
    tavern["Ada"].type("play", "roll")
    tavern["Vic"].type("roll", "roll")
    tavern["Ada"].type("unbolt", "yes")
    assert credits(tavern, "Ada", "Vic", "Cy") == [900, 1400, 900]


def test_a_round_that_no_person_will_play_is_not_announced(tavern):
    tavern.chance.outcomes.extend([1] * 15)
    tavern["Ada"].type("play cheat vs 2 computers", "bid 15 sixes")
    tavern.clock.advance(3)
    called, ended = tavern["Ada"].output.heard[-2:]
    assert called.endswith("You are out.")
    assert ended == "The game of liar's dice ends, as no person is left in it."
