"""All that a game says is one line of text, and all that it draws can be sent."""

import json

from msgspec import to_builtins

from moo.rules import Event, Seat
from moo.rules.game import FACT_WORDS
from moo.rules.match import Match
from moo.rules.state import VERBOSITIES
from moo.testing.random_play import heard
from moo.testing.states import require

_SOUNDS = ("dice", "cards", "chips")


def check(match: Match) -> None:
    for event in match.events:
        require(isinstance(event, Event), f"The event {event!r} must be an Event.")
        require(event.sound in ("", *_SOUNDS), f"The sound of {event} is not one of {_SOUNDS}.")
        require(event.only in (None, *range(len(match.names))), f"{event} is for no seat here.")
    for seat in (None, *range(len(match.names))):
        _check_words(match, seat)
        _check_picture(match, seat)


def check_line(line: object, source: str) -> None:
    require(
        isinstance(line, str) and line.isprintable(),
        f"{source} must be one line of text, but is {line!r}.",
    )


def _check_words(match: Match, seat: Seat | None) -> None:
    for verbosity in VERBOSITIES:
        for line in heard(match, seat, verbosity):
            check_line(line, "An event or a prompt")
    view = match.view(seat)
    for word, line in match.game.facts(view).items():
        require(word in FACT_WORDS, f"The fact {word!r} is not one of {sorted(FACT_WORDS)}.")
        check_line(line, "A fact")
    if not match.over:
        check_line(match.game.odds(view), "The answer to odds")
    for word in match.game.query_words:
        check_line(match.query(seat, word) or "", "The answer to a query")


def _check_picture(match: Match, seat: Seat | None) -> None:
    picture = match.game.picture(match.view(seat))
    require(len(picture.seats) == len(match.names), "A picture needs a SeatPicture for each seat.")
    json.dumps(to_builtins(picture), allow_nan=False)
