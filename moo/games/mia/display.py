"""What one seat is shown: its turn line, the lines of `status`, and the picture for clients."""

from msgspec.structs import replace

from moo.gamekit.dice import Dice
from moo.gamekit.drawing import Draw, shared_drawing
from moo.gamekit.english import counted
from moo.gamekit.turns import replaced
from moo.gamekit.wording import standings, who
from moo.games.mia.round_end import life_lost
from moo.games.mia.state import Claim, MiaView, Outcome, Public
from moo.games.mia.values import MIA, beats, named, value_of
from moo.rules import Listener, Picture, Seat, SeatPicture


def under_cup(listener: Listener, outcome: Outcome) -> str:
    """`Bo had only 43.`"""
    if outcome.rolled is None:
        return "The dice stayed hidden."
    had = "had only" if outcome.caught else "had"
    return f"{who(listener, outcome.claim.seat)} {had} {named(outcome.rolled)}."


def prompt(view: MiaView) -> str:
    public = view.public
    lives = f"You have {counted(public.lives[public.turn], 'life')}."
    if public.standing == MIA:
        choice = "Concede 1, or call liar and risk 2?"
        return f"{_announced(view, public.claims[-1])} {lives} {choice}"
    if not public.answering:
        return f"{_holding(view)} {lives}" if view.verbosity == "full" else _holding(view)
    claim = _announced(view, public.claims[-1])
    if view.verbosity == "brief":
        return claim
    news = f"{claim} {lives}" if view.verbosity == "full" else claim
    return f"{news} Believe, or call liar?"


def facts(view: MiaView) -> dict[str, str]:
    public = view.public
    lives = public.lives_still_in
    lines = {"dice": _cup(view), "bid": _standing(view), "scores": standings(view, lives, "life")}
    if outcome := public.last_round:
        answer = "conceded" if outcome.rolled is None else "called liar"
        lines["cups"] = (
            f"Last life lost: {_announced(view, outcome.claim)}"
            f" {who(view, outcome.answerer)} {answer}. {under_cup(view, outcome)}"
        )
    return lines


def _announced(listener: Listener, claim: Claim) -> str:
    return f"{who(listener, claim.seat)} announced {named(claim.value)}."


def _holding(view: MiaView) -> str:
    rolled, standing = value_of(view.private or ()), view.public.standing
    if standing is None:
        return f"You rolled {named(rolled)}, with nothing to beat."
    if beats(rolled, standing):
        return f"You rolled {named(rolled)}, which beats {named(standing)}."
    return f"You rolled {named(rolled)}, so you must bluff to beat {named(standing)}."


def _cup(view: MiaView) -> str:
    if view.private:
        return f"You rolled {named(value_of(view.private))}."
    return f"{view.does(view.public.holder, 'have')} the cup."


def _standing(view: MiaView) -> str:
    public = view.public
    if not public.claims:
        return "Nothing has been announced this round."
    claim = _announced(view, public.claims[-1])
    return claim if public.answering else f"{claim} {who(view, public.turn)} believed it."


@shared_drawing
def draw(watcher: MiaView) -> Draw[Public, Dice]:
    public, names = watcher.public, watcher.names
    claim = public.claims[-1] if public.claims else None
    last = public.last_round
    holder = public.holder if len(public.still_in) != 1 else None
    end = life_lost(names, last, public.loser_lives) if last else None

    def place(seat: Seat) -> SeatPicture:
        note = counted(public.lives[seat], "life") if public.lives[seat] else "Out"
        return SeatPicture(hidden_dice=2 if seat == holder else 0, note=note)

    announced = f"{named(claim.value)} by {names[claim.seat]}" if claim else "Nothing yet"
    shared = Picture(
        seats=tuple(map(place, range(len(names)))),
        facts={"Announced": announced, "Cup": names[public.holder]},
        extra={
            "lives": list(public.lives),
            "claim": _claim(watcher, claim) if claim else None,
            "answering": public.answering,
            "reveal": _reveal(watcher, last) if last else None,
        },
    )

    def own(view: MiaView) -> Picture:
        seats, dice = shared.seats, (view.private or ())[::-1]
        if dice and holder is not None:
            seats = replaced(seats, holder, replace(seats[holder], dice=dice, hidden_dice=0))
        return replace(shared, seats=seats, dice=dice, round_end=end and end.seen_by(view))

    return own


def _claim(view: MiaView, claim: Claim) -> dict[str, object]:
    return {"value": claim.value, "by": view.names[claim.seat]}


def _reveal(view: MiaView, outcome: Outcome) -> dict[str, object]:
    return {
        "claim": _claim(view, outcome.claim),
        "answerer": view.names[outcome.answerer],
        "rolled": outcome.rolled,
        "loser": view.names[outcome.loser],
    }
