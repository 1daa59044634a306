"""Tiny games for exactly four, in which a computer plays on for whoever leaves."""

from attrs import evolve, frozen

from moo.games import discover
from moo.rules import Event, Game, Offer, Outcome, Picture, Refused, State, Step

SEATS = (0, 1, 2, 3)


@frozen
class Public:
    scores: tuple[int, ...] = (0, 0, 0, 0)
    moves: int = 0


@frozen
class Took(Event):
    seat: int
    count: int

    def tell(self, listener):
        return f"{listener.does(self.seat, 'take')} {self.count}."


@frozen
class Reminded(Event):
    word: str

    def tell(self, listener):
        return f"Your word is {self.word}."


class Tokens(Game):
    """Each takes tokens in turn, twice, and the most wins. A computer always takes 1."""

    key = title = "tokens"
    rules = "Take the most."
    verbs = ("take",)
    query_words = ("word",)
    state_type = State[Public, str, None]
    fewest_seats = most_seats = 4
    replaces_leavers = True
    board_price = 10

    def start(self, seats, options, chance):
        return Step(State(Public(), tuple(f"secret{seat}" for seat in SEATS), None))

    def parse(self, view, line):
        if not view.on_turn or line not in ("take 0", "take 1", "take 5"):
            raise Refused("On your turn, take 0, 1 or 5.")
        return int(line[-1])

    def apply(self, state, seat, move, chance):
        scores = tuple(old + move * (at == seat) for at, old in enumerate(state.public.scores))
        public = Public(scores, state.public.moves + 1)
        events = (Took(seat, move), Reminded(state.private[seat], only=seat))
        totals = self.totals(public)
        best_first = sorted(set(totals), reverse=True)
        places = tuple(tuple(s for s in SEATS if totals[s] == total) for total in best_first)
        outcome = Outcome(places) if public.moves == 8 else None
        return Step(evolve(state, public=public), events, outcome=outcome)

    def totals(self, public):
        return public.scores

    def still_in(self, public):
        return SEATS

    def waiting_on(self, public):
        return (public.moves % 4,)

    def offers(self, view):
        return tuple(Offer(f"Take {n}", f"take {n}") for n in (0, 1, 5) if view.on_turn)

    def default_move(self, view):
        return "take 1"

    def prompt(self, view):
        return "Take some."

    def facts(self, view):
        return {"hand": f"Your word is {view.private}."} if view.private else {}

    def odds(self, view):
        return view.private or ""

    def query(self, view, line):
        return view.private or "You have no word."

    def picture(self, view):
        return Picture(seats=(), extra={"word": view.private})

    def shares(self, public):
        return {seat: total + 1 for seat, total in enumerate(self.totals(public))}


class Doubles(Tokens):
    key = title = "doubles"
    in_pairs = True

    def totals(self, public):
        return [public.scores[seat] + public.scores[seat - 2] for seat in SEATS]


GAMES = {**discover(), "tokens": Tokens(), "doubles": Doubles()}
FOUR = ("Ada", "Bo", "Cy", "Di")


def play_out(tavern, **takes):
    """Those who are named take that many on each turn, and everyone else 1."""
    while playing := list(tavern.world.tables_in_phase["playing"]):
        [table] = playing
        occupant = table.chairs[table.running.waiting_on[0]]
        if occupant.plays_itself:
            tavern.clock.advance(3)
        else:
            heard = tavern[occupant.name].type(f"take {takes.get(occupant.name, 1)}")
            assert heard[0].startswith("You take"), heard
