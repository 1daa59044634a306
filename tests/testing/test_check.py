"""`check_game` passes a sound game, and names each fault that is planted in it."""

import random
import re
import subprocess
import sys

import pytest
from attrs import evolve, frozen

from moo.gamekit import by_score, last_step, next_seat, replaced, require_turn, whole_number
from moo.rules import (
    Advice,
    Event,
    Game,
    Grid,
    Offer,
    Option,
    Outcome,
    Picture,
    Refused,
    SeatPicture,
    Slider,
    Spot,
    State,
    Step,
)
from moo.testing import check_game


@frozen
class Public:
    scores: tuple[int, ...]
    still_in: tuple[int, ...]
    target: int
    turn: int = 0


@frozen
class Said(Event):
    text: str

    def tell(self, listener):
        return self.text


class Rattled(Said):
    sound = "rattle"


class Race(Game):
    """Roll one die or two, and the first to the target wins."""

    key = title = "race"
    rules = "The first to the target wins."
    verbs = ("roll",)
    state_type = State[Public, None, None]
    most_seats = 4
    options = (Option("target", "the score that wins", 20, 1, 10**6),)

    def start(self, seats, options, chance):
        public = Public((0,) * seats, tuple(range(seats)), options["target"])
        return Step(State(public, (None,) * seats, None))

    def parse(self, view, line):
        require_turn(view, view.public.turn)
        return self.count(line)

    def count(self, line):
        if (count := whole_number(line.removeprefix("roll "))) not in (1, 2):
            raise Refused("Try roll 1 or roll 2.")
        return count

    def apply(self, state, seat, count, chance):
        public = state.public
        score = public.scores[seat] + sum(chance.randint(1, 6) for _ in range(count))
        scores, turn = replaced(public.scores, seat, score), next_seat(seat, public.still_in)
        state = evolve(state, public=evolve(public, scores=scores, turn=turn))
        if score < public.target:
            return Step(state, (self.news(score),))
        return self.end(state)

    def news(self, score):
        return Said(f"That makes {score}.")

    def end(self, state):
        public = state.public
        return last_step(state, (), by_score({s: public.scores[s] for s in public.still_in}))

    def leave(self, state, seat, chance):
        others = tuple(other for other in state.public.still_in if other != seat)
        public = evolve(state.public, still_in=others, turn=others[0])
        return Step(evolve(state, public=public))

    def still_in(self, public):
        return public.still_in

    def waiting_on(self, public):
        return (public.turn,)

    def offers(self, view):
        return self.on_offer if view.on_turn else ()

    on_offer = (Offer("Roll 1", "roll 1"), Offer("Roll 2", "roll 2"))

    def default_move(self, view):
        return "roll 1"

    def prompt(self, view):
        return "Roll 1 or 2."


def race_with(**changes):
    return type("Changed", (Race,), changes)()


def asking(control):
    return (Offer("Roll", "roll", "How many?", ("roll 1",), control=control),)


def with_a_list(self, seats, options, chance):
    return Step(State(Public([0] * seats, tuple(range(seats)), 20), (None,) * seats, None))


def scoring_in_place(self, state, seat, count, chance):
    object.__setattr__(state.public, "target", state.public.target + 1)
    return Race.apply(self, state, seat, count, chance)


FAULTS = {
    "Its key must be lower-case": {"key": "Race"},
    "needs a private part for each seat": {
        "start": lambda self, *given: evolve(
            step := Race.start(self, *given), state=evolve(step.state, private=(None,) * 9)
        )
    },
    "not the same once saved and loaded": {"start": with_a_list},
    "changed the state that it was given": {"apply": scoring_in_place},
    "same luck had another result": {
        "news": lambda self, score: Said(f"{random.random()}.", only=0)
    },
    "in order and once each": {"still_in": lambda self, public: public.still_in[::-1]},
    "has left, but still_in has it": {"leave": lambda self, state, seat, chance: Step(state)},
    "taken back seats that were out": {
        "apply": lambda self, state, *given: Race.apply(
            self, evolve(state, public=evolve(state.public, still_in=(0, 1, 2, 3))), *given
        ),
        "fewest_seats": 4,
    },
    "waits on nobody": {"waiting_on": lambda self, public: ()},
    "waits on seats that are not still in": {"waiting_on": lambda self, public: (7,)},
    "must have each seat once": {"end": lambda self, state: Step(state, outcome=Outcome(((0,),)))},
    "must have partners in one group": {
        "in_pairs": True,
        "fewest_seats": 4,
        "replaces_leavers": True,
    },
    "The winner 7 is not a seat": {"end": lambda self, state: Step(state, winner=7)},
    "needs a weight": {"shares": lambda self, public: dict.fromkeys(public.still_in, 0)},
    "waits on Ada, who has no offers": {"on_offer": ()},
    "An offer for Ada, 'roll 3', is refused: Try roll 1": {
        "on_offer": (Offer("Roll 1", "roll 3"),)
    },
    "label of an offer for Ada, 'Go', starts with no verb": {"on_offer": (Offer("Go", "roll 1"),)},
    "so it needs examples": {"on_offer": (Offer("Roll", "roll", "How many?"),)},
    "control's answer for Ada, 'roll 3', is refused": {"on_offer": asking(Slider(1, 3))},
    "overlaps another": {"on_offer": asking(Grid(1, 2, (Spot("1", 1, 1), Spot("2", 1, 1))))},
    "default move for Ada, 'roll 0', is refused": {"default_move": lambda self, view: "roll 0"},
    "must end the wait": {"apply": lambda self, state, *_: Step(state, same_turn=True)},
    "easy computer's move for Ada": {"advise": lambda self, *_: Advice("roll 9", "Why not?")},
    "Bo has no offers, but may 'roll 1'": {"parse": lambda self, view, line: self.count(line)},
    "An event or a prompt must be one line": {"prompt": lambda self, view: "Roll.\nNow."},
    "same luck gave other advice": {
        "advise": lambda self, *_: Advice(f"roll {random.randint(1, 2)}", "Why not?")
    },
    "must be an Event": {"news": lambda self, score: "That will do."},
    "is for no seat here": {"news": lambda self, score: Said("Well.", only=9)},
    "The sound of .* is not one of": {"news": lambda self, score: Rattled("Well.")},
    "The fact 'luck' is not one of": {"facts": lambda self, view: {"luck": "Good."}},
    "SeatPicture for each seat": {"picture": lambda self, view: Picture((SeatPicture(),))},
}


def test_a_sound_game_passes():
    check_game(Race())


def test_a_label_may_be_a_move_that_is_implied():
    implied = {"onward": "roll 1"}
    check_game(race_with(on_offer=(Offer("Onward", "roll 1"),), implied=implied.get), steps=0)


@pytest.mark.parametrize("report", FAULTS)
def test_a_fault_is_named(report):
    with pytest.raises(AssertionError, match=report):
        check_game(race_with(**FAULTS[report]))


def test_an_error_in_the_engine_is_raised_as_it_is_with_what_was_typed_and_where():
    def careless(self, line):
        return {"roll 1": 1, "roll 2": 2}[line]

    with pytest.raises(KeyError) as raised:
        check_game(race_with(count=careless))
    typed, where = raised.value.__notes__
    assert re.fullmatch(r"Ada tried .roll .*\.", typed)
    assert where == "In race with 2 seats. The latest steps: start"


def test_a_game_that_does_not_end_asks_for_options(monkeypatch):
    monkeypatch.setattr("moo.testing.random_play.MOST_STEPS", 50)
    with pytest.raises(AssertionError, match=r"not over after 50 steps.*options that shorten it"):
        check_game(Race(), options={"target": 10**6})


def test_an_invariant_may_assert_or_be_false():
    def asserting(turn):
        assert max(turn.after.state.public.scores) < 15

    for invariant in (asserting, lambda turn: int(max(turn.after.state.public.scores) < 15)):
        with pytest.raises(AssertionError, match=r"The latest steps: .*: roll"):
            check_game(Race(), invariant=invariant)


def turns_of(**arguments):
    turns = []
    check_game(Race(), invariant=turns.append, **arguments)
    return turns


def test_it_plays_the_smallest_and_largest_tables_or_the_one_asked_for():
    def sizes(turns, *, played):
        return {len(turn.after.state.private) for turn in turns if turn.after.over == played}

    assert sizes(turns_of(steps=0), played=True) == {2, 4}
    assert sizes(turns_of(steps=0), played=False) == {2, 3, 4}
    assert sizes(turns_of(steps=0, seats=3), played=False) == {3}
    assert sizes(turns_of(steps=0, seats=[2, 3]), played=True) == {2, 3}


def test_play_goes_on_from_a_controls_answers_too():
    turns = []
    game = race_with(on_offer=asking(Slider(1, 2)))
    check_game(game, steps=50, invariant=turns.append)
    assert {turn.line for turn in turns} == {None, "roll 1", "roll 2"}


def test_a_seed_always_plays_the_same_games_for_at_least_the_steps_asked():
    first, again, other = ([t.after.state for t in turns_of(seats=2, seed=n)] for n in (1, 1, 2))
    assert first == again != other
    assert 300 <= len(first) < 350


def test_a_turn_has_what_the_docs_promise():
    start, move, *_ = turns = turns_of(seats=4)
    assert (start.before, start.seat, start.line, start.left) == (None, None, None, False)
    assert (move.before.state, move.seat, move.left) == (start.after.state, 0, False)
    assert move.line in ("roll 1", "roll 2")
    assert move.after.events == (Said(f"That makes {move.after.state.public.scores[0]}."),)
    assert (move.after.still_in, move.after.over) == ((0, 1, 2, 3), False)
    assert {turn.line for turn in turns if turn.left} == {None}


@pytest.mark.parametrize(
    ("arguments", "report"),
    [
        ({"seats": 5}, "race has no table of 5"),
        ({"options": {"goal": 5}}, "race has no option goal"),
        ({"options": {"target": 0}}, "target must be from 1 to"),
    ],
)
def test_a_wrong_argument_is_not_blamed_on_the_game(arguments, report):
    with pytest.raises(ValueError, match=report):
        check_game(Race(), **arguments)


def test_it_needs_no_test_package_and_no_server():
    loaded = "import sys, moo.testing; print({'pytest', 'twisted', 'sqlite3'} & set(sys.modules))"
    assert subprocess.check_output((sys.executable, "-c", loaded), text=True) == "set()\n"
