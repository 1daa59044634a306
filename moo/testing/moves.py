"""Whatever a game offers or advises is a legal move, and anything else is refused."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, islice, product
from random import Random

from moo.rules import CountAndFace, Grid, Offer, Pick, Refused, Seat, Slider
from moo.rules.choices import LEVELS, complete_commands
from moo.rules.controls import Control
from moo.rules.match import Match
from moo.testing.chance import Scripted
from moo.testing.output import check_line
from moo.testing.random_play import left_unchanged
from moo.testing.states import require

JUNK = (
    *("", "0", "-1", "2.5", "1e9", "9" * 4000, "0 0", "99 99", "1 2 3", "to", "on", "x", "!"),
    *("{0} %s", "\u00b2 \u0663", "\U0001f3b2", "'", "the", "banana split", "1,00", "nan"),
)
_MOST_ANSWERS = 300  # Of one control. Three cards from thirteen are just within it.


def check(match: Match, random: Random) -> None:
    for seat in match.still_in:
        for offer in match.offers(seat):
            _check_offer(match, seat, offer)
    for seat in match.waiting_on:
        require(match.offers(seat), f"The game waits on {match.names[seat]}, who has no offers.")
        _check_default(match, seat)
    on_turn, anyone = random.choice(match.waiting_on), random.choice(match.still_in)
    for level in LEVELS:
        advice = match.game.advise(match.view(on_turn), level, random)
        _play(match, on_turn, advice.command, f"The {level} computer's move")
        check_line(advice.reason, "The reason for advice")
    _check_controls(match, on_turn)
    _check_out_of_turn(match, on_turn)
    for seat in (on_turn, anyone):
        _check_junk(match, seat, random)


def _parse(match: Match, seat: Seat, line: str, source: str) -> object:
    fault = f"{source} for {match.names[seat]}, {line!r},"
    require(line.lower().partition(" ")[0] in match.game.verbs, f"{fault} starts with no verb.")
    try:
        return match.parse(seat, line)
    except Refused as refusal:
        raise AssertionError(f"{fault} is refused: {refusal}") from refusal


def _play(match: Match, seat: Seat, line: str, source: str) -> Match:
    with left_unchanged(match):
        step = match.game.apply(match.state, seat, _parse(match, seat, line, source), Scripted())
    return Match.after(match.game, match.names, step)


def _check_offer(match: Match, seat: Seat, offer: Offer) -> None:
    check_line(offer.label, "The label of an offer")
    if offer.question:
        check_line(offer.question, "The question of an offer")
        require(offer.examples, f"The offer {offer.label!r} has a question, so it needs examples.")
    else:
        _parse(match, seat, offer.label, "The label of an offer")
    for command in complete_commands([offer]):
        _play(match, seat, command, "An offer")


def _check_default(match: Match, seat: Seat) -> None:
    line = match.game.default_move(match.view(seat))
    after = _play(match, seat, line, "The default move")
    stuck = after.same_turn and seat in after.waiting_on
    require(not stuck, f"The default move {line!r} must end the wait, or start a new turn.")


def _check_controls(match: Match, seat: Seat) -> None:
    for offer in match.offers(seat):
        for answer in islice(answers(offer.control), _MOST_ANSWERS):
            _parse(match, seat, f"{offer.command} {answer}", "A control's answer")
        if isinstance(offer.control, Grid):
            _check_grid(offer.control)


def answers(control: Control | None) -> Iterator[str]:
    match control:
        case Slider(least, most, presets):
            yield from map(str, {least, (least + most) // 2, most, *dict(presets).values()})
        case CountAndFace(least, most):
            for face, fewest in enumerate(least, start=1):
                if fewest is not None:
                    yield from (f"{count} {face}" for count in range(fewest, most + 1))
        case Grid(spots=spots):
            yield from (spot.answer for spot in spots)
        case Pick(least, most):
            pieces = [*map(str, control.dice), *control.cards]
            for count in range(least, most + 1):
                yield from map(" ".join, combinations(pieces, count))


def _check_grid(grid: Grid) -> None:
    free = set(product(range(1, grid.rows + 1), range(1, grid.columns + 1)))
    for spot in grid.spots:
        rows = range(spot.row, spot.row + spot.height)
        cells = set(product(rows, range(spot.column, spot.column + spot.width)))
        require(cells <= free, f"The spot {spot.answer!r} is off its grid, or overlaps another.")
        free -= cells


def _check_out_of_turn(match: Match, on_turn: Seat) -> None:
    commands = complete_commands(match.offers(on_turn))
    for seat in (seat for seat in match.still_in if not match.offers(seat)):
        for command in commands:
            with suppress(Refused):
                match.parse(seat, command)
                raise AssertionError(f"{match.names[seat]} has no offers, but may {command!r}.")


def junk(random: Random) -> str:
    return " ".join(random.sample(JUNK, random.randint(1, 2)))


def _check_junk(match: Match, seat: Seat, random: Random) -> None:
    for word in (*match.game.verbs, *match.game.query_words):
        text = junk(random)
        try:
            if word in match.game.verbs:
                match.play(seat, match.implied(text) or f"{word} {text}", Scripted())
            else:
                match.query(seat, f"{word} {text}")
        except Refused:
            pass
        except Exception as error:
            error.add_note(f"{match.names[seat]} typed {f'{word} {text}'[:60]!r}. Raise Refused.")
            raise
