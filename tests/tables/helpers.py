"""Ways into a game, and a tiny engine with all that liar's dice lacks."""

from attrs import evolve, frozen

from moo.games import discover
from moo.rules import Event, Game, Offer, Option, Picture, Refused, State, Step


def gather(tavern, host, *guests, terms="50"):
    for name in (host, *guests):
        tavern[name]  # There in time to hear the wager.
    tavern[host].type("drop board", f"setup my board {terms}")
    for guest in guests:
        tavern[guest].type(f"join {host}")


def begin(tavern, host, *guests, terms="50"):
    """In liar's dice, everyone's first roll is 1 2 3 4 5."""
    gather(tavern, host, *guests, terms=terms)
    if tavern[host].state["game"] == "liars-dice":
        tavern.chance.outcomes.extend([1, 2, 3, 4, 5] * (1 + len(guests)))
    tavern[host].type("play")
    assert tavern[host].state["phase"] == "playing"


def adjourned(tavern, *names, terms="50"):
    begin(tavern, *names, terms=terms)
    for name in names:
        tavern[name].type("adjourn")
    assert tavern[names[0]].state["adjourned"]
    tavern[names[0]].type("get my board")


def credits(tavern, *names):
    return [tavern.credits(name) for name in names]


@frozen
class Public:
    still_in: tuple[int, ...]
    betting: tuple[int, ...]
    rounds_left: int


@frozen
class Did(Event):
    seat: int
    verb: str

    def tell(self, listener):
        return f"{listener.does(self.seat, self.verb)}."


class Auction(Game):
    """All bet at once, in secret, and the most bet in all wins. Anyone may snap to win at once."""

    key = title = "auction"
    rules = "Bet the most."
    verbs = ("bet", "done", "snap", "crash")
    state_type = State[Public, int, None]
    fewest_seats, most_seats = 1, 3
    options = (Option("rounds", "how many rounds are played", default=5, least=1, most=9),)
    default = "done"

    def start(self, seats, options, chance):
        everyone = tuple(range(seats))
        return Step(State(Public(everyone, everyone, options["rounds"]), (0,) * seats, None))

    def parse(self, view, line):
        if line != "snap" and not view.on_turn:
            raise Refused("You are done. Try snap.")
        if line.startswith("bet") and not line[4:].isdigit():
            raise Refused("Bet how much? Try bet 5.")
        return line

    def apply(self, state, seat, move, chance):
        if move == "crash":
            raise RuntimeError("a fault in the engine")
        if move == "snap":
            return Step(state, (Did(seat, "snap"),), winner=seat)
        if move == "done":
            return self._finish(state, seat, (Did(seat, "rest"),))
        bets = list(state.private)
        bets[seat] += int(move[4:])
        told = (Did(seat, "bet", only=seat),)
        return Step(evolve(state, private=tuple(bets)), told, same_turn=True)

    def leave(self, state, seat, chance):
        staying = tuple(other for other in state.public.still_in if other != seat)
        return self._finish(evolve(state, public=evolve(state.public, still_in=staying)), seat, ())

    def _finish(self, state, seat, events):
        public = state.public
        if betting := tuple(other for other in public.betting if other != seat):
            state = evolve(state, public=evolve(public, betting=betting))
            return Step(state, events, same_turn=True)
        if public.rounds_left == 1:
            return Step(state, events, winner=max(public.still_in, key=state.private.__getitem__))
        public = Public(public.still_in, public.still_in, public.rounds_left - 1)
        return Step(evolve(state, public=public), events)

    def still_in(self, public):
        return public.still_in

    def waiting_on(self, public):
        return public.betting

    def offers(self, view):
        betting = (Offer("Bet some chips", "bet", "How many?", ("bet 5",)), Offer("Done", "done"))
        return (*(betting if view.on_turn else ()), Offer("Snap", "snap"))

    def default_move(self, view):
        return self.default

    def prompt(self, view):
        return f"You have bet {view.private}."

    def facts(self, view):
        return {"scores": f"Rounds left: {view.public.rounds_left}."}

    def picture(self, view):
        return Picture(seats=(), extra={"bet": view.private})


def open_auction(open_tavern):
    """Ada's board carries the auction."""
    tavern = open_tavern(games={**discover(), "auction": Auction()})
    tavern.log_in("Ada")
    world = tavern.world
    (board,) = world.things_in[world.player_named.get("ada").id]
    world.things.put(evolve(board, game="auction", name="auction board"))
    tavern["Ada"].type("inventory")
    return tavern
