"""What every game must do, checked at each step of seeded random play."""

import json
import re
from itertools import combinations, product
from math import isfinite
from random import Random

import pytest
from attrs import evolve
from msgspec import to_builtins
from msgspec.structs import replace

from moo.gamekit.rounds import RoundStart
from moo.games import discover
from moo.rules import CountAndFace, Grid, Pick, Refused, Slider
from moo.rules.choices import LEVELS, complete_commands
from moo.rules.game import FACT_WORDS
from moo.rules.match import Match
from tests.support.chance import Scripted
from tests.support.matches import heard, random_game, traits_of
from tests.support.secrecy import check_secrecy

STEPS = 150  # At least, for each size of table.
JUNK = (
    *("", "0", "-1", "2.5", "1e9", "9" * 5000, "0 0", "99 99", "1 2 3", "to", "on", "x", "!"),
    *("{0} %s", "\u00b2 \u0663", "\U0001f3b2", "'", "the", "banana split", "1,00", "nan"),
)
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


def test_a_running_game_waits_on_someone_who_is_still_in(running):
    for match in running:
        assert match.waiting_on
        assert set(match.waiting_on) <= set(match.still_in)
        assert list(match.still_in) == sorted(set(match.still_in))


def test_a_game_ends_with_a_winner_who_never_left(games):
    for turns in games:
        end = turns[-1].after
        left = {turn.seat for turn in turns if turn.left}
        assert not left & set(end.still_in)
        assert end.winners or len(left) == len(end.names)
        assert set(end.winners) <= set(end.still_in)
        assert end.waiting_on == ()


def test_an_outcome_places_every_seat_once_by_how_long_it_lasted_with_leavers_last(games):
    for turns in games:
        end = turns[-1].after
        if end.outcome is None:  # The engine was not asked.
            assert turns[-1].left and len(end.still_in) < 2
            continue
        places, left = end.outcome.places, {turn.seat for turn in turns if turn.left}
        assert all(places) and sorted(sum(places, ())) == list(range(len(end.names)))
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


def test_every_seat_still_in_has_a_share_and_they_are_never_all_zero(game, matches):
    for match in matches:
        weights = game.shares(match.state.public)
        assert set(weights) == set(game.still_in(match.state.public))
        assert all(isfinite(weight) and weight >= 0 for weight in weights.values())
        assert sum(weights.values()) > 0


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


def test_nobody_who_is_out_comes_back(games):
    for turns in games:
        for turn in turns[1:]:
            assert set(turn.after.still_in) <= set(turn.before.still_in)


def test_the_games_own_invariant_holds(game, games):
    for turns in games:
        for turn in turns:
            traits_of(game).check(turn)


def test_a_state_survives_saving(game, running):
    for match in running:
        loaded = Match.load(game, match.names, match.save())
        assert loaded == evolve(match, events=(), same_turn=False)


def test_the_same_move_with_the_same_luck_has_the_same_result(games):
    for turns in games:
        for turn in turns:
            luck = Scripted(outcome for outcome, _ in turn.draws)
            assert turn.redo(turn.before, luck) == turn.after


def test_whatever_is_offered_is_accepted(game, running):
    for match in running:
        assert all(match.offers(seat) for seat in match.waiting_on)
        for seat in match.still_in:
            offers = match.offers(seat)
            assert len({offer.label for offer in offers}) == len(offers) <= 8
            for offer in offers:
                if offer.question:
                    assert_speakable(offer.question)
                    assert offer.examples
                else:
                    assert match.parse(seat, offer.label) == match.parse(seat, offer.command)
            for command in complete_commands(offers):
                assert command.split()[0] in game.verbs
                match.play(seat, command, Scripted())


def answers(control):
    match control:
        case Slider(least, most, presets):
            assert least <= most and all(least <= value <= most for _, value in presets)
            some = {least, (least + most) // 2, most, *(value for _, value in presets)}
            return list(map(str, some))
        case CountAndFace(least, most):
            faces = [(face, fewest) for face, fewest in enumerate(least, start=1) if fewest]
            return [f"{n} {face}" for face, fewest in faces for n in range(fewest, most + 1)]
        case Grid(spots=spots):
            return [spot.answer for spot in spots]
        case Pick(least, most):
            pieces = list(map(str, control.dice or control.cards))
            picks = (combinations(pieces, count) for count in range(least, most + 1))
            return list({" ".join(pick): None for some in picks for pick in some})
    return []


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


def test_a_control_allows_the_legal_moves_and_covers_what_is_left_to_menus(running):
    for match in running:
        seat = match.waiting_on[0]
        offers, reached = match.offers(seat), set()
        for offer in offers:
            assert offer.control or not offer.question
            for answer in answers(offer.control):
                reached.add(match.parse(seat, f"{offer.command} {answer}"))
            for answer in beyond(offer.control):
                with pytest.raises(Refused):
                    match.parse(seat, f"{offer.command} {answer}")
        for offer in offers:
            assert not offer.menu_only or match.parse(seat, offer.command) in reached


def test_the_spots_of_a_grid_lie_inside_it_and_never_overlap(running):
    controls = {offer.control for match in running for offer in match.offers(match.waiting_on[0])}
    for grid in (control for control in controls if isinstance(control, Grid)):
        free = set(product(range(1, grid.rows + 1), range(1, grid.columns + 1)))
        for spot in grid.spots:
            for down, across in product(range(spot.height), range(spot.width)):
                free.remove((spot.row + down, spot.column + across))


def test_every_plain_move_has_a_button_of_its_own(game, running):
    places = [label.split()[0].lower() for label in game.button_labels]
    assert len(set(places)) == len(places) and set(places) <= set(game.verbs)
    for match in running:
        for seat in match.still_in:
            plain = [each for each in match.offers(seat) if not (each.control or each.menu_only)]
            verbs = [offer.command.split()[0] for offer in plain]
            assert len(set(verbs)) == len(verbs) and set(verbs) <= set(places)


def test_the_default_move_is_legal_for_every_waiting_seat(game, running):
    for match in running:
        for seat in match.waiting_on:
            after = match.play(seat, game.default_move(match.view(seat)), Scripted())
            assert after.state != match.state
            assert not (after.same_turn and seat in after.waiting_on)


def test_every_level_advises_a_legal_move_with_a_reason(game, running):
    for seed, match in enumerate(running):
        seat = match.waiting_on[0]
        for level in LEVELS:
            advice = game.advise(match.view(seat), level, Random(seed))
            match.parse(seat, advice.command)
            assert_speakable(advice.reason)


def test_there_are_odds_to_hear_for_whoever_must_decide(game, running):
    for match in running:
        assert_speakable(game.odds(match.view(match.waiting_on[0])))
        for seat in (None, *range(len(match.names))):
            if line := game.odds(match.view(seat)):
                assert_speakable(line)


def test_a_seat_with_nothing_on_offer_cannot_move(running):
    for match in running:
        for seat in (seat for seat in match.still_in if not match.offers(seat)):
            for command in complete_commands(match.offers(match.waiting_on[0])):
                with pytest.raises(Refused):
                    match.parse(seat, command)


def test_junk_is_a_legal_move_or_a_refusal_of_one_line(game, running):
    random = Random(0)
    for match in running:
        for seat in (match.waiting_on[0], random.choice(match.still_in)):
            for verb in game.verbs:
                junk = " ".join(random.sample(JUNK, random.randint(1, 2)))
                try:
                    match.play(seat, game.implied(junk) or f"{verb} {junk}", Scripted())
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
            assert set(facts) <= FACT_WORDS
            for line in facts.values():
                assert_speakable(line)
            for verbosity in ("brief", "normal", "full"):
                for line in heard(match, seat, verbosity):
                    assert_speakable(line)


def test_a_picture_has_every_seat_and_is_ready_for_json(game, matches):
    for match in matches:
        for seat in (None, 0, len(match.names) - 1):
            picture = game.picture(match.view(seat))
            assert len(picture.seats) == len(match.names)
            assert json.loads(json.dumps(to_builtins(picture), allow_nan=False))["seats"]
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


def test_hidden_things_stay_hidden(game, games, matches):
    compared = check_secrecy(games, traits_of(game), Random(0))
    hidden = {repr((match.state.private, match.state.secret)) for match in matches}
    assert compared or len(hidden) == 1 or len(matches[0].names) == 1
