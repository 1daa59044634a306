"""Whatever a game offers or advises is a legal move, and anything else is refused."""

from contextlib import suppress
from itertools import product
from random import Random

from moo.rules import Grid, Offer, Refused, Seat
from moo.rules.choices import LEVELS, complete_commands
from moo.rules.match import Match
from moo.testing.answers import control_commands
from moo.testing.chance import Scripted
from moo.testing.output import check_line
from moo.testing.random_play import left_unchanged, noted
from moo.testing.states import require

JUNK = (
    *("", "0", "-1", "2.5", "1e9", "9" * 4000, "0 0", "99 99", "1 2 3", "to", "on", "x", "!"),
    *("{0} %s", "\u00b2 \u0663", "\U0001f3b2", "'", "the", "banana split", "1,00", "nan"),
)


def check(match: Match, random: Random) -> None:
    for seat in match.still_in:
        for offer in match.offers(seat):
            _check_offer(match, seat, offer)
    for seat in match.waiting_on:
        require(match.offers(seat), f"The game waits on {match.names[seat]}, who has no offers.")
        _check_default(match, seat)
    on_turn, anyone = random.choice(match.waiting_on), random.choice(match.still_in)
    _check_advice(match, on_turn, random.random())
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
    move = _parse(match, seat, line, source)
    with noted(f"{match.names[seat]} tried {line!r}."), left_unchanged(match):
        step = match.game.apply(match.state, seat, move, Scripted())
        return Match.after(match.game, match.names, step)


def _check_offer(match: Match, seat: Seat, offer: Offer) -> None:
    check_line(offer.label, "The label of an offer")
    if offer.question:
        check_line(offer.question, "The question of an offer")
        require(offer.examples, f"The offer {offer.label!r} has a question, so it needs examples.")
    else:
        with noted("Players type what they hear, so a label must work as a command."):
            has_verb = offer.label.lower().partition(" ")[0] in match.game.verbs
            line = offer.label if has_verb else match.implied(offer.label) or offer.label
            _parse(match, seat, line, "The label of an offer")
    for command in complete_commands([offer]):
        _play(match, seat, command, "An offer")


def _check_default(match: Match, seat: Seat) -> None:
    line = match.game.default_move(match.view(seat))
    after = _play(match, seat, line, "The default move")
    stuck = after.same_turn and seat in after.waiting_on
    require(not stuck, f"The default move {line!r} must end the wait, or start a new turn.")


def _check_advice(match: Match, seat: Seat, seed: float) -> None:
    for level in LEVELS:
        advice, again = (match.game.advise(match.view(seat), level, Random(seed)) for _ in range(2))
        require(advice == again, "The same luck gave other advice. Take all luck from chance.")
        _play(match, seat, advice.command, f"The {level} computer's move")
        check_line(advice.reason, "The reason for advice")


def _check_controls(match: Match, seat: Seat) -> None:
    for offer in match.offers(seat):
        for command in control_commands(offer):
            _parse(match, seat, command, "A control's answer")
        if isinstance(offer.control, Grid):
            _check_grid(offer.control)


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
        line = f"{word} {text}"
        with noted(f"{match.names[seat]} tried {line[:60]!r}."), suppress(Refused):
            if word in match.game.verbs:
                match.play(seat, match.implied(text) or line, Scripted())
            else:
                match.query(seat, line)
