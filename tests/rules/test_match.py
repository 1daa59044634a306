import json

import pytest

from moo.gamekit.turns import next_seat
from moo.games.liars_dice import GAME
from moo.rules import Listener, Offer
from moo.rules.choices import complete_commands
from moo.rules.match import Match
from moo.testing.chance import Scripted


@pytest.fixture
def match():
    return Match.start(GAME, ("Ada", "Bo"), {}, Scripted([1] * 5 + [2] * 5))


def test_a_view_holds_one_seats_private_part_and_a_watchers_holds_none(match):
    assert [match.view(seat).private for seat in (0, 1, None)] == [(1,) * 5, (2,) * 5, None]


def test_when_all_the_others_have_left_the_last_player_wins(match):
    after = match.leave(0, Scripted())
    assert (after.over, after.winner, after.waiting_on, after.offers(1)) == (True, 1, (), ())


def test_an_older_save_is_upgraded_a_version_at_a_time(match):
    class Third(type(GAME)):
        version = 3

        def upgrade(self, version, saved):
            saved["private"][0][version] = 6
            return saved

    assert Match.load(Third(), match.names, match.save()).view(0).private == (1, 6, 6, 1, 1)


def test_a_save_from_a_newer_release_is_refused(match):
    saved = json.dumps({**json.loads(match.save()), "version": GAME.version + 1})
    with pytest.raises(ValueError, match="newer release"):
        Match.load(GAME, match.names, saved)


def test_the_next_seat_skips_the_empty_ones_and_wraps_round():
    assert [next_seat(seat, (1, 3)) for seat in range(5)] == [1, 3, 3, 1, 1]


def test_a_listener_hears_themselves_as_you():
    ada = Listener(0, ("Ada", "Bo"))
    assert [ada.does(0, "are"), ada.does(1, "are"), ada.does(1, "bid")] == [
        "You are",
        "Bo is",
        "Bo bids",
    ]
    assert [ada.whose(0), ada.whose(1)] == ["your", "Bo's"]


@pytest.mark.parametrize(
    ("verb", "said"),
    {
        **{"pass": "passes", "fix": "fixes", "buzz": "buzzes", "match": "matches"},
        **{"push": "pushes", "try": "tries", "play": "plays", "do": "does", "go": "goes"},
        **{"veto": "vetoes", "boo": "boos", "have": "has", "can": "can", "can't": "can't"},
        **{"don't": "doesn't", "sit out": "sits out", "are out": "is out", "quiz": "quizzes"},
    }.items(),
)
def test_any_verb_agrees_with_a_name(verb, said):
    ada = Listener(0, ("Ada", "Bo"))
    assert (ada.does(0, verb), ada.does(1, verb)) == (f"You {verb}", f"Bo {said}")


def test_complete_commands_are_listed_once_each():
    offers = [Offer("Bet 1", "bet 1"), Offer("Bet", "bet", "How much?", ("bet 1", "bet 2"))]
    assert complete_commands(offers) == ["bet 1", "bet 2"]
