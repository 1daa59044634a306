"""Every built-in game passes `check_game`, and keeps to a house style that plug-ins need not."""

import json
import re
from math import inf
from random import Random

import pytest
from attrs import evolve
from msgspec.structs import replace

from moo.gamekit.rounds import RoundStart
from moo.games import discover
from moo.rules import CountAndFace, Refused, Slider
from moo.rules.choices import LEVELS
from moo.testing import check_game
from moo.testing.answers import control_commands
from moo.testing.chance import Scripted
from moo.testing.moves import junk
from moo.testing.random_play import heard
from tests.support.matches import random_game, traits_of

STEPS = 150  # At least, for each size of table.
TABLES = [
    pytest.param((game, seats), id=f"{game.key}-{seats}")
    for game in discover().values()
    for seats in sorted({game.fewest_seats, game.most_seats or 12})
]


@pytest.fixture(scope="module", params=TABLES)
def games(request):
    game, seats = request.param
    played = []
    while len(played) < 3 or sum(map(len, played)) < STEPS:
        leaving = (0, 0.02, 0.3)[len(played) % 3]
        played.append(random_game(game, seats, len(played), traits_of(game).options, leaving))
    return played


@pytest.fixture
def game(games):
    return games[0][0].after.game


@pytest.fixture
def matches(games):
    return [turn.after for turns in games for turn in turns]


@pytest.fixture
def running(matches):
    return [match for match in matches if not match.over]


def assert_speakable(line):
    assert line.isascii() and line.isprintable(), line
    assert line == " ".join(line.split()), line
    assert line.endswith((".", "!", "?")) and not line[0].islower(), line


@pytest.mark.parametrize("key", discover())
def test_it_keeps_the_contract_and_its_secrets_at_a_small_table(key):
    game = discover()[key]
    seats = max(game.fewest_seats, 3)
    check_game(game, seats=seats, steps=STEPS, **traits_of(game).for_check_game())


@pytest.mark.slow
@pytest.mark.parametrize("key", discover())
def test_it_keeps_them_at_its_smallest_and_largest(key):
    game = discover()[key]
    check_game(game, **traits_of(game).for_check_game())


def test_the_shares_of_a_finished_game_are_valid_too(game, games):
    for turns in games:
        public = turns[-1].after.state.public
        weights = game.shares(public)
        assert set(weights) == set(game.still_in(public))
        assert min(weights.values()) >= 0 and 0 < sum(weights.values()) < inf


def test_a_game_ends_with_a_winner_who_never_left(games):
    for turns in games:
        end = turns[-1].after
        left = {turn.seat for turn in turns if turn.left}
        assert not left & set(end.still_in)
        assert end.winners or len(left) == len(end.names)
        assert set(end.winners) <= set(end.still_in)
        assert end.waiting_on == ()


def test_an_outcome_places_seats_by_how_long_they_lasted_with_leavers_last(games):
    for turns in games:
        end = turns[-1].after
        if end.outcome is None:  # The engine was not asked.
            assert turns[-1].left and len(end.still_in) < 2
            continue
        places, left = end.outcome.places, {turn.seat for turn in turns if turn.left}
        assert not left or set(places[-1]) == left
        lasted = [
            sum(seat in turn.after.still_in for turn in turns)
            for place in places
            for seat in place
            if seat not in left
        ]
        assert lasted == sorted(lasted, reverse=True)
        weights = end.game.shares(end.state.public)
        best_first = [weights[seat] for place in places for seat in place if seat in weights]
        assert best_first == sorted(best_first, reverse=True)


def test_only_the_start_of_a_round_or_what_follows_it_tells_of_that_round(matches):
    for match in matches:
        starts = [at for at, event in enumerate(match.events) if isinstance(event, RoundStart)]
        before = evolve(match, events=match.events[: min(starts, default=None)])
        for line in before.lines(match.view(None, "full")):
            assert not re.search(r"(First|New|Final) \w+\.|(Round|Hand|Spin) \d|again", line)


def test_every_option_has_words_for_any_value(game):
    for option in game.options:
        values = {option.least, option.default, option.most}
        said = {option.words(value) for value in values}
        assert len(said) == len(values)
        for words in said:
            assert_speakable(f"A game with {words}.")


def test_a_menu_is_short_and_each_label_means_its_command(running):
    for match in running:
        for seat in match.still_in:
            offers = match.offers(seat)
            assert len({offer.label for offer in offers}) == len(offers) <= 8
            for offer in offers:
                if offer.question:
                    assert_speakable(offer.question)
                else:
                    assert match.parse(seat, offer.label) == match.parse(seat, offer.command)


def beyond(control):
    """The nearest answers that it does not allow."""
    match control:
        case Slider(least, most):
            return [str(least - 1), str(most + 1)]
        case CountAndFace(least, most):
            return [
                f"{count} {face}"
                for face, fewest in enumerate(least, start=1)
                for count in ((fewest or most + 1) - 1, most + 1)
            ]
    return []


def test_a_control_allows_every_legal_move_and_covers_what_is_left_to_menus(running):
    for match in running:
        seat = match.waiting_on[0]
        offers, reached = match.offers(seat), set()
        for offer in offers:
            assert offer.control or not offer.question
            if any(each.menu_only for each in offers):
                reached.update(match.parse(seat, line) for line in control_commands(offer))
            for answer in beyond(offer.control):
                with pytest.raises(Refused):
                    match.parse(seat, f"{offer.command} {answer}")
        for offer in offers:
            assert not offer.menu_only or match.parse(seat, offer.command) in reached


def test_every_plain_move_has_a_button_of_its_own(game, running):
    places = [label.split()[0].lower() for label in game.button_labels]
    assert len(set(places)) == len(places) and set(places) <= set(game.verbs)
    for match in running:
        for seat in match.still_in:
            plain = [each for each in match.offers(seat) if not (each.control or each.menu_only)]
            verbs = [offer.command.split()[0] for offer in plain]
            assert len(set(verbs)) == len(verbs) and set(verbs) <= set(places)


def test_the_default_move_changes_the_game(game, running):
    for match in running:
        for seat in match.waiting_on:
            after = match.play(seat, game.default_move(match.view(seat)), Scripted())
            assert after.state != match.state


def test_every_level_gives_a_reason_that_can_be_spoken(game, running):
    for seed, match in enumerate(running):
        seat = match.waiting_on[0]
        for level in LEVELS:
            assert_speakable(game.advise(match.view(seat), level, Random(seed)).reason)


def test_there_are_odds_to_hear_for_whoever_must_decide(game, running):
    for match in running:
        assert_speakable(game.odds(match.view(match.waiting_on[0])))
        for seat in (None, *range(len(match.names))):
            if line := game.odds(match.view(seat)):
                assert_speakable(line)


def test_junk_is_a_legal_move_or_a_refusal_of_one_line(game, running):
    random = Random(0)
    for match in running:
        for seat in (match.waiting_on[0], random.choice(match.still_in)):
            for verb in game.verbs:
                text = junk(random)
                try:
                    match.play(seat, game.implied(text) or f"{verb} {text}", Scripted())
                except Refused as refusal:
                    assert_speakable(str(refusal))
                    assert len(str(refusal)) < 200


def test_a_word_that_asks_for_a_fact_never_moves(game, running):
    for match in running:
        for word in {"pot", "bet", "raise", "bid", "board"} & set(game.verbs):
            with pytest.raises(Refused):
                match.parse(match.waiting_on[0], word)


def test_all_that_is_said_is_fit_to_be_spoken(game, matches):
    assert_speakable(game.rules)
    for match in matches:
        for seat in (None, *range(len(match.names))):
            facts = game.facts(match.view(seat))
            for line in facts.values():
                assert_speakable(line)
            for verbosity in ("brief", "normal", "full"):
                for line in heard(match, seat, verbosity):
                    assert_speakable(line)


def test_a_pictures_extra_fields_are_plain_json(game, matches):
    for match in matches:
        for seat in (None, 0, len(match.names) - 1):
            picture = game.picture(match.view(seat))
            assert json.loads(json.dumps(picture.extra)) == picture.extra


def test_the_end_of_a_round_differs_only_in_its_headline_and_stays_to_the_last_picture(game, games):
    for turns in games:
        end = None
        for match in (turn.after for turn in turns):
            was, end = end, game.picture(match.view(None)).round_end
            own = game.picture(match.view(0)).round_end
            assert (own and replace(own, headline=end.headline)) == end
            assert end or not was
            if end:
                assert_speakable(end.headline)
                assert_speakable(own.headline)
                seats = [result.seat for result in end.seats]
                assert seats == sorted(set(seats)) and set(seats) <= set(range(len(match.names)))
        assert end or turns[-1].left
