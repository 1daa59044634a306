"""The state of a game, and the moves. A seat's private part is its cards."""

from typing import Literal, TypeAlias

from attrs import frozen

from moo.gamekit.cards import Card, Cards, rank_of
from moo.gamekit.points import Scoreboard
from moo.rules import Seat, State, Step, View

TWO, EIGHT, QUEEN = 2, 8, 12
MOST_DRAWS = 5  # In a turn.
# In a hand. With no limit, players could draw and play the same cards for ever.
MOST_SHUFFLES = 5
_MOST_SEATS_FOR_ONE_PACK = 5
_POINTS = {"8": 50, "J": 10, "Q": 10, "K": 10, "A": 1}


def packs_for(seats: int) -> int:
    return 1 if seats <= _MOST_SEATS_FOR_ONE_PACK else 2


def points(cards: Cards) -> int:
    """What these are worth to whoever goes out."""
    return sum(_POINTS.get(card[0]) or rank_of(card) for card in cards)


def eights_in(cards: Cards) -> Cards:
    return tuple([card for card in cards if rank_of(card) == EIGHT])


def plain_in(cards: Cards) -> Cards:
    """All but the eights."""
    return tuple([card for card in cards if rank_of(card) != EIGHT])


@frozen
class Ending:
    """How a hand ended, with the cards that each seat was left holding."""

    hand: int
    winner: Seat
    held: tuple[Cards, ...]

    @property
    def blocked(self) -> bool:
        """Nobody could play or draw, so the lowest hand won."""
        return bool(self.held[self.winner])

    @property
    def gain(self) -> int:
        return sum(points(cards) for seat, cards in enumerate(self.held) if seat != self.winner)


@frozen
class Public(Scoreboard):
    specials: bool
    hand: int  # Its number, from 1.
    opener: Seat
    counts: tuple[int, ...]  # Of the cards that each seat holds.
    discards: Cards  # Since the last shuffle, with the top one last.
    suit: str  # The one to follow. Empty while the player of an eight has yet to choose.
    pack: int  # How many cards are left to draw.
    drew_on: tuple[str, ...]  # By seat, the suit that it last drew on and so may lack, or nothing.
    ending: Ending | None = None  # Of the last hand.
    direction: int = 1  # Or -1, after an odd number of aces.
    owed: int = 0  # The cards that twos will make the seat on turn draw.
    drawn: int = 0  # In this turn.
    passes: int = 0  # In a row, with nothing left to draw.
    shuffles_left: int = MOST_SHUFFLES

    @property
    def top(self) -> Card:
        return self.discards[-1]

    @property
    def choosing(self) -> bool:
        return not self.suit

    @property
    def can_draw(self) -> bool:
        return self.pack > 0 and self.drawn < MOST_DRAWS

    @property
    def draw_or_pass(self) -> str:
        """The move of a player who plays no card."""
        return "draw" if self.can_draw else "pass"

    @property
    def over(self) -> bool:
        return max(self.scores) >= self.target

    def after(self, seat: Seat, steps: int = 1) -> Seat:
        """In the direction of play, from a seat that is still in."""
        seats = self.still_in
        return seats[(seats.index(seat) + steps * self.direction) % len(seats)]

    def playable(self, cards: Cards) -> Cards:
        """Those that could go on the discards now, each once."""
        ranks, suit = ("2", "") if self.owed else ("8" + self.top[0], self.suit)
        return tuple({card: None for card in cards if card[0] in ranks or card[1] == suit})

    def must_play(self, cards: Cards) -> bool:
        """With an empty pack a pass counts toward a block, so only the stuck may pass."""
        return not self.pack and bool(self.playable(cards))


@frozen
class Play:
    card: Card
    suit: str = ""  # Chosen with an eight. Without it, the choice is a move of its own.


@frozen
class Choose:
    suit: str


# `draw` goes on while drawing or passing is all that the player could do. `draw one` does not.
Move: TypeAlias = Play | Choose | Literal["draw", "draw one", "pass"]

EightsState: TypeAlias = State[Public, Cards, None]
EightsStep: TypeAlias = Step[Public, Cards, None]
EightsView: TypeAlias = View[Public, Cards]
