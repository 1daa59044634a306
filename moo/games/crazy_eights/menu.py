"""The moves on offer, and the one that is made when time runs out."""

from moo.gamekit.cards import SUITS, Card, Cards, card_name, rank_of
from moo.gamekit.english import listed
from moo.games.crazy_eights.display import choices
from moo.games.crazy_eights.state import EIGHT, Choose, EightsView, Move, Play, points
from moo.games.crazy_eights.strategy import longest_suit, suits_in
from moo.rules import Grid, Offer, Pick, Spot

_MOST_LISTED = 5
_SUIT_NAMES = tuple(reversed(SUITS.values()))
_SUIT_GRID = Grid(
    2,
    2,
    tuple(
        Spot(name, at // 2 + 1, at % 2 + 1, colour="red" if name[0] in "hd" else "black")
        for at, name in enumerate(_SUIT_NAMES)
    ),
)


def command_for(move: Move) -> str:
    match move:
        case Play(card, ""):
            return f"play {card_name(card)}"
        case Play(_, suit):
            return f"play eight for {SUITS[suit]}"
        case Choose(suit):
            return f"choose {SUITS[suit]}"
        case _:
            return move


def offers(view: EightsView) -> tuple[Offer, ...]:
    public = view.public
    if view.seat != public.turn:
        return ()
    if public.choosing:
        return (_suit_offer(view.private or ()),)
    draw = Offer(f"Draw {public.owed}" if public.owed else "Draw", "draw")
    otherwise = draw if public.can_draw else Offer("Pass", "pass")
    cards = public.playable(view.private or ())
    if not cards:
        return (otherwise,)
    # An eight is a whole move too, since its suit is asked for next.
    commands = tuple(f"play {card_name(card)}" for card in cards)
    each_card = (Offer(each.capitalize(), each, menu_only=True) for each in commands[:_MOST_LISTED])
    question, control = f"Which card: {choices(cards)}?", Pick(1, 1, cards=cards)
    plays = (*each_card, Offer("Play a card", "play", question, commands, control=control))
    return plays if public.must_play(cards) else (*plays, otherwise)


def default(view: EightsView) -> str:
    """The card worth most points, keeping eights."""
    public, hand = view.public, view.private or ()
    if public.choosing:
        return command_for(Choose(longest_suit(hand)))
    if not (cards := public.playable(hand)):
        return public.draw_or_pass
    card = max(cards, key=_worth)
    if rank_of(card) == EIGHT:
        return f"play {card_name(card)} for {SUITS[longest_suit(hand)]}"
    return command_for(Play(card))


def _suit_offer(hand: Cards) -> Offer:
    # A beginner is shown the first example, so it is the longest suit.
    suits = sorted(SUITS, key=suits_in(hand).count, reverse=True)
    examples = tuple(command_for(Choose(suit)) for suit in suits)
    question = f"Which suit: {listed(_SUIT_NAMES, 'or')}?"
    return Offer("Choose a suit", "choose", question, examples, control=_SUIT_GRID)


def _worth(card: Card) -> int:
    return 0 if rank_of(card) == EIGHT else points((card,))
