"""Spoof: everyone hides a few coins, and the first to guess the total wins."""

from attrs import evolve, frozen

from moo.rules import Advice, Event, Game, Offer, Refused, Slider, State, Step

MOST_COINS = 3
HELP = """\
summary: Guess how many coins are hidden in all the fists.

# Rules

1. Each player is dealt 0 to 3 coins, which nobody else sees.
2. In turn, you guess the total, and everyone hears whether that is too high or too low.
3. The first to guess it takes the pot. The coins of a player who leaves still count.

# Commands

- `guess 4` makes a guess, and `hand` tells you your own coins.
"""


@frozen
class Public:
    queue: tuple[int, ...]  # The seats still in. The first is on turn.
    low: int
    high: int


@frozen
class Guessed(Event):
    seat: int
    guess: int
    verdict: str

    def tell(self, listener):
        return f"{listener.does(self.seat, 'say')} {self.guess}. {self.verdict}"


class Spoof(Game):
    key = "spoof"
    title = "Spoof"
    rules = "Everyone hides 0 to 3 coins. Take turns to guess the total. The first to hit it wins."
    verbs = ("guess",)
    state_type = State[Public, int, None]  # A seat's private part is its number of coins.
    most_seats = 6
    help_page = HELP
    board_price = 25

    def start(self, seats, options, chance):
        fists = tuple(chance.randint(0, MOST_COINS) for _ in range(seats))
        return Step(State(Public(tuple(range(seats)), 0, MOST_COINS * seats), fists, None))

    def parse(self, view, line):
        public = view.public
        if view.seat != public.queue[0]:
            raise Refused(f"It's {view.whose(public.queue[0])} turn. Wait for yours.")
        if line not in guesses(public):
            raise Refused(f"{bounds(public)} Try guess {public.low}.")
        return guesses(public)[line]

    def apply(self, state, seat, guess, chance):
        public, total = state.public, sum(state.private)
        if guess == total:
            return Step(state, (Guessed(seat, guess, "That's it!"),), winner=seat)
        if guess < total:
            public, verdict = evolve(public, low=guess + 1), "Too low."
        else:
            public, verdict = evolve(public, high=guess - 1), "Too high."
        public = evolve(public, queue=(*public.queue[1:], seat))
        return Step(evolve(state, public=public), (Guessed(seat, guess, verdict),))

    def leave(self, state, seat, chance):
        queue = tuple(other for other in state.public.queue if other != seat)
        public = evolve(state.public, queue=queue)
        return Step(evolve(state, public=public), same_turn=seat != state.public.queue[0])

    def still_in(self, public):
        return tuple(sorted(public.queue))

    def waiting_on(self, public):
        return public.queue[:1]

    def offers(self, view):
        public = view.public
        if view.seat != public.queue[0]:
            return ()
        examples, slider = tuple(guesses(public)), Slider(public.low, public.high)
        return (Offer("Guess the total", "guess", "How many?", examples, control=slider),)

    def default_move(self, view):
        return f"guess {view.public.low}"

    def prompt(self, view):
        return f"{fist(view)} {bounds(view.public)}"

    def facts(self, view):
        own = {} if view.seat is None else {"hand": fist(view)}
        return {**own, "board": bounds(view.public)}

    def advise(self, view, level, chance):
        if level == "easy":
            return Advice(chance.choice(list(guesses(view.public))), "It might be right.")
        expected = view.private + MOST_COINS * (len(view.names) - 1) // 2
        guess = min(max(expected, view.public.low), view.public.high)
        return Advice(f"guess {guess}", "It is the likeliest total, given your coins.")


def guesses(public):
    return {f"guess {total}": total for total in range(public.low, public.high + 1)}


def bounds(public):
    if public.low == public.high:
        return f"The total must be {public.low}."
    return f"The total is from {public.low} to {public.high}."


def fist(view):
    return f"You hold {view.private} {'coin' if view.private == 1 else 'coins'}."


GAME = Spoof()
