"""A call or a concession, as clients draw it."""

from functools import lru_cache

from moo.gamekit.english import counted
from moo.gamekit.rounds import Endings
from moo.gamekit.wording import agreeing, then_does
from moo.games.mia.state import Outcome
from moo.games.mia.values import named
from moo.rules import Listener, RoundEnd, Seat, SeatResult


@lru_cache(maxsize=16)  # It is drawn again at every move of the next round.
def life_lost(names: tuple[str, ...], outcome: Outcome, lives_left: int | None) -> Endings:
    claim, rolled, loser = outcome.claim, outcome.rolled, outcome.loser
    answerer = outcome.answerer

    def result(seat: Seat) -> SeatResult:
        if seat == claim.seat:
            dice, note = divmod(rolled, 10) if rolled else (), f"Announced {named(claim.value)}"
        else:
            dice, note = (), "Called liar" if rolled else "Conceded"
        if seat == loser and lives_left:
            note += f", {counted(lives_left, 'life')} left"
        return SeatResult(seat, dice, note=note, mark="lost" if seat == loser else "won")

    def headline(viewer: Listener) -> str:
        theirs = f"{viewer.whose(claim.seat)} {named(claim.value)}"
        lives = "a life" if outcome.penalty == 1 else "2 lives"
        cost = "are out" if lives_left == 0 else f"lose {lives}"
        if rolled:
            call = f"{viewer.does(answerer, 'call')} {theirs}"
            finds = f"{agreeing(viewer, answerer, 'find')} {named(rolled)}"
            return f"{call} and {finds}, so {then_does(viewer, loser, cost)}."
        concedes = f"{viewer.does(answerer, 'concede')} to {theirs}"
        return f"{concedes} and {agreeing(viewer, answerer, cost)}."

    seats = sorted((claim.seat, answerer))
    return Endings(names, seats, headline, RoundEnd("", tuple(map(result, seats))))
