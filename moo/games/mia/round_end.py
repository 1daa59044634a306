"""A call or a concession, as clients draw it."""

from functools import lru_cache

from moo.gamekit.english import counted
from moo.games.mia.state import Outcome
from moo.games.mia.values import named
from moo.rules import RoundEnd, Seat, SeatResult


@lru_cache(maxsize=16)  # The same for everyone at the table, who are all drawn in a row.
def life_lost(names: tuple[str, ...], outcome: Outcome, lives_left: int | None) -> RoundEnd:
    claim, rolled, loser = outcome.claim, outcome.rolled, outcome.loser

    def result(seat: Seat) -> SeatResult:
        if seat == claim.seat:
            dice, note = divmod(rolled, 10) if rolled else (), f"Announced {named(claim.value)}"
        else:
            dice, note = (), "Called liar" if rolled else "Conceded"
        if seat == loser and lives_left:
            note += f", {counted(lives_left, 'life')} left"
        return SeatResult(seat, dice, note=note, mark="lost" if seat == loser else "won")

    answerer, theirs = names[outcome.answerer], f"{names[claim.seat]}'s {named(claim.value)}"
    cost = "loses a life" if outcome.penalty == 1 else "loses 2 lives"
    if lives_left == 0:
        cost = "is out"
    if rolled:
        headline = f"{answerer} calls {theirs} and finds {named(rolled)}, so {names[loser]} {cost}."
    else:
        headline = f"{answerer} concedes to {theirs} and {cost}."
    return RoundEnd(headline, tuple(map(result, sorted((claim.seat, outcome.answerer)))))
