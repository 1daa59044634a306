from moo.games.holdem.events import NewHand, Shown, TurnedUp
from tests.support.matches import Traits

OPTIONS = {"chips": 200, "blind": 5, "double": 3}


def in_play(match):
    return sum(match.state.public.chips) + match.state.public.pot


def check(turn):
    public = turn.after.state.public
    if turn.before is None:
        assert in_play(turn.after) == OPTIONS["chips"] * len(public.chips)
    elif turn.after.state is not turn.before.state:  # Unless a leaver ended the game.
        taken = turn.before.state.public.chips[turn.seat] if turn.left else 0
        assert in_play(turn.after) == in_play(turn.before) - taken
    assert min(*public.chips, *public.bets, *public.staked) >= 0
    assert set(public.live) <= set(public.still_in)
    cards = [*public.board, *(card for hand in turn.after.state.private for card in hand)]
    assert len(cards) == len(set(cards))


def shows_hands(turn):
    return any(isinstance(event, Shown) for event in turn.after.events)


def shows_its_own_deal(turn):
    """The last community cards decide who gets cards next, and blinds can force a showdown."""
    events = turn.after.events
    return any(isinstance(event, NewHand | TurnedUp) and not event.has_turn for event in events)


TRAITS = Traits(OPTIONS, check, reveals=shows_hands, reveals_deal=shows_its_own_deal)
