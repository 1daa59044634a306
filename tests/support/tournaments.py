"""Ways into a tournament, and games that end in one move."""

from attrs import frozen

from moo.games import discover
from moo.rules import Game, Offer, Outcome, State, Step


@frozen
class Public:
    seats: int
    still_in: tuple[int, ...]
    leader: int | None = None


class Snap(Game):
    """Whoever types `win` wins. Computers play the default."""

    key = title = "snap"
    rules = "Be first."
    verbs = ("win", "tie", "lead", "pass", "lose")
    state_type = State[Public, None, None]
    default = "pass"

    def start(self, seats, options, chance):
        return Step(State(Public(seats, tuple(range(seats))), (None,) * seats, None))

    def parse(self, view, line):
        if line not in self.verbs:
            raise RuntimeError("a fault in the engine")
        return line

    def apply(self, state, seat, move, chance):
        seats, still_in = state.public.seats, state.public.still_in
        if move == "pass":
            return self._with(state, (*still_in[1:], still_in[0]), state.public.leader)
        if move == "lead":
            return self._with(state, still_in, seat)
        if move == "lose":
            return self._with(state, (), None)
        best = still_in if move == "tie" else self.side(seat)
        rest = tuple(other for other in range(seats) if other not in best)
        return Step(state, outcome=Outcome(tuple(filter(None, (best, rest)))))

    def _with(self, state, still_in, leader):
        return Step(State(Public(state.public.seats, still_in, leader), state.private, None))

    def side(self, seat):
        return (seat,)

    def leave(self, state, seat, chance):
        staying = tuple(other for other in state.public.still_in if other != seat)
        return self._with(state, staying, state.public.leader)

    def still_in(self, public):
        return tuple(sorted(public.still_in))

    def waiting_on(self, public):
        return public.still_in[:1]

    def shares(self, public):
        return {seat: 9 if seat == public.leader else 1 for seat in public.still_in}

    def offers(self, view):
        return (Offer("Win", "win"), Offer("Tie", "tie"))

    def default_move(self, view):
        return self.default

    def prompt(self, view):
        return "Win or tie."


class Pairs(Snap):
    key = title = "pairs"
    fewest_seats = most_seats = 4

    def side(self, seat):
        return (seat % 2, seat % 2 + 2)


class Solo(Snap):
    key = title = "solo"
    fewest_seats = most_seats = 1


def with_quick_games():
    return {**discover(), **{game.key: game for game in (Snap(), Pairs(), Solo())}}


def entered(tavern, host, *guests, terms="snap 50"):
    for name in (host, *guests):
        tavern[name]  # There in time to hear the fee.
    tavern[host].type(f"tournament new {terms}")
    for guest in guests:
        tavern[guest].type(f"tournament join {host}")


def started(tavern, host, *guests, terms="snap 50"):
    """They are drawn in this order."""
    entered(tavern, host, *guests, terms=terms)
    tavern.chance.outcomes.extend(place / 1000 for place in range(1 + len(guests)))
    tavern[host].type("tournament start")


def ready(tavern, *names):
    for name in names:
        tavern[name].type("ready")


def seated(tavern, *names, terms="snap 50"):
    started(tavern, *names, terms=terms)
    ready(tavern, *names)


def state(tavern, name):
    return tavern[name].messages("Tournament.State")[-1]
