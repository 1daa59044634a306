"""A game for one that is only an excuse to choose cards and dice. Tests install it as a plug-in."""

from attrs import evolve, frozen

from moo.gamekit.cards import DECK, in_order
from moo.rules import (
    Event,
    Game,
    Grid,
    Offer,
    Option,
    Pick,
    Picture,
    SeatPicture,
    Spot,
    State,
    Step,
)

BOXES = ("ones", "three of a kind", "full house", "small straight", "large straight", "chance")


@frozen
class Public:
    least: int
    most: int
    cards: tuple[str, ...]
    dice: tuple[int, ...]
    boxes: tuple[str, ...]
    resting: bool = False


@frozen
class Did(Event):
    line: str

    def tell(self, listener):
        return f"Done: {self.line}."


class Discard(Game):
    key = "discard"
    title = "Discard"
    rules = "Shed cards, or keep dice and fill boxes. Nobody ever wins."
    verbs = ("shed", "keep", "fill", "rest")
    state_type = State[Public, None, None]
    fewest_seats = most_seats = 1
    board_price = 1
    options = (
        Option("least", "the fewest to choose", 1, 0, 5),
        Option("most", "the most to choose", 1, 0, 5),
        Option("cards", "how many cards, or none for dice", 13, 0, 26),
    )

    def start(self, seats, options, chance):
        cards = in_order((DECK[::-3][:13] * 2)[: options["cards"]])
        dice, boxes = ((), ()) if cards else ((1, 5, 5, 2, 6), BOXES)
        public = Public(options["least"], options["most"], cards, dice, boxes)
        return Step(State(public, (None,), None))

    def parse(self, view, line):
        return line

    def apply(self, state, seat, line, chance):
        verb, _, answer = line.partition(" ")
        cards = list(state.public.cards)
        if verb == "shed":
            for card in answer.split():
                cards.remove(card.capitalize())
        public = evolve(
            state.public,
            cards=tuple(cards),
            dice=tuple(face % 6 + 1 for face in state.public.dice),
            boxes=tuple(box for box in state.public.boxes if box != answer),
            resting=verb == "rest" and not state.public.resting,
        )
        return Step(evolve(state, public=public), (Did(line),))

    def leave(self, state, seat, chance):
        return Step(state)

    def still_in(self, public):
        return (0,)

    waiting_on = still_in

    def offers(self, view):
        public = view.public
        offers = [Offer("Rest", "rest", menu_only=public.resting)]
        if not public.resting:
            pick = Pick(public.least, public.most, dice=public.dice, cards=public.cards)
            label, verb = ("Shed cards", "shed") if public.cards else ("Keep dice", "keep")
            offers.append(Offer(label, verb, "Which?", control=pick))
        if public.boxes:
            spots = tuple(
                Spot(box, place // 4 + 1, place % 4 + 1, label=f"{box.capitalize()}: 25")
                for place, box in enumerate(public.boxes)
            )
            offers.append(Offer("Fill a box", "fill", "Which?", control=Grid(2, 4, spots)))
        return tuple(offers)

    def default_move(self, view):
        return "rest"

    def prompt(self, view):
        return "Choose."

    def picture(self, view):
        return Picture((SeatPicture(),), cards=view.public.cards, table_dice=view.public.dice)


GAME = Discard()
