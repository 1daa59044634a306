"""What one seat is told: its turn line, the lines of `status`, and `odds`."""

from moo.gamekit.cards import by_suit, spoken
from moo.gamekit.english import counted
from moo.gamekit.tricks import queries
from moo.gamekit.tricks.counting import still_out
from moo.gamekit.tricks.state import SEATS
from moo.gamekit.tricks.wording import trick_prompt
from moo.gamekit.wording import standings_in_order, who
from moo.games.hearts.state import MOON, PASSED, QUEEN, Ending, HeartsView, holding
from moo.rules import Listener


def standings(listener: Listener, scores: tuple[int, ...]) -> str:
    """Best first."""
    lowest_first = sorted(SEATS, key=scores.__getitem__)
    return standings_in_order(listener, {seat: scores[seat] for seat in lowest_first}, "point")


def hand_result(listener: Listener, ending: Ending) -> str:
    when = f"in hand {ending.hand_number}"
    if ending.shooter is not None:
        return f"{who(listener, ending.shooter)} shot the moon {when}, so the others take {MOON}."
    if listener.seat is None:
        most = max(ending.taken)
        seat = ending.taken.index(most)
        return f"{who(listener, seat)} took {counted(most, 'point')} {when}."
    taken = ending.taken[listener.seat]
    return f"You took {counted(taken, 'point') if taken else 'no points'} {when}."


def prompt(view: HeartsView) -> str:
    public, hand = view.public, holding(view)
    if public.passing:
        return _passing(view)
    line = trick_prompt(view, public.trick.plays, public.legal(hand.cards))
    return f"{line} {_taken(view)}" if view.verbosity == "full" else line


def _passing(view: HeartsView) -> str:
    hand = holding(view)
    receiver = view.name(view.public.receiver(view.seat or 0))
    if not hand.passed:
        return f"Pass {PASSED} cards to {receiver}. {by_suit(hand.cards)}"
    line = f"Passing the {spoken(hand.passed)}. Choose {PASSED - len(hand.passed)} more, or undo."
    if view.verbosity == "full":
        return f"{line} They go to {receiver}. {by_suit(hand.cards)}"
    return line


def _taken(view: HeartsView) -> str:
    taken = view.public.taken
    parts = [f"{view.name(seat)} {taken[seat]}" for seat in SEATS if taken[seat]]
    return f"Points in this hand: {', '.join(parts) or 'none'}."


def facts(view: HeartsView) -> dict[str, str]:
    public, hand = view.public, holding(view)
    lines = queries.facts(view)
    if public.passing:
        lines["board"] = f"Everyone is passing {PASSED} cards."
        if view.seat is not None:
            lines["board"] += f" Yours go to {view.name(public.receiver(view.seat))}."
    if public.passing and hand.passed:
        lines["hand"] += f" Passing the {spoken(hand.passed)}."
    lines["scores"] = standings(view, public.scores)
    if public.playing:
        lines["scores"] += f" {_taken(view)}"
    return lines


def passes(view: HeartsView) -> str:
    """The answer to `passed`."""
    hand = holding(view)
    if view.seat is None:
        return "You are watching, and each pass is private."
    if not hand.passed:
        return "You have passed no cards in this hand."
    receiver = view.name(view.public.receiver(view.seat or 0))
    if view.public.passing:
        return f"You are passing {receiver} the {spoken(hand.passed)}."
    return f"You passed {receiver} the {spoken(hand.passed)}. You got the {spoken(hand.received)}."


def odds(view: HeartsView) -> str:
    if QUEEN in view.public.played:
        return f"The queen of spades has been played. {still_out(view)}"
    if QUEEN in holding(view).cards:
        return f"You hold the queen of spades. {still_out(view)}"
    return f"The queen of spades has not been played. {still_out(view)}"
