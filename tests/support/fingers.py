"""A tiny plug-in that often ends in a draw or a shared win."""

from attrs import evolve, frozen

from moo.rules import Game, Offer, Outcome, Refused, State, Step


@frozen
class Public:
    still_in: tuple[int, ...]
    shown: tuple[int, ...]  # 0 until a seat has shown.


class Fingers(Game):
    key = title = "fingers"
    rules = "Everyone shows one finger or two, and the most fingers wins."
    verbs = ("show",)
    state_type = State[Public, None, None]
    board_price = 10

    def start(self, seats, options, chance):
        return Step(State(Public(tuple(range(seats)), (0,) * seats), (None,) * seats, None))

    def parse(self, view, line):
        if not view.on_turn or line not in ("show 1", "show 2"):
            raise Refused("Type show 1 or show 2, once.")
        return int(line[-1])

    def apply(self, state, seat, move, chance):
        shown = tuple(move if at == seat else old for at, old in enumerate(state.public.shown))
        return self._step(state, shown=shown)

    def leave(self, state, seat, chance):
        return self._step(state, still_in=tuple(s for s in state.public.still_in if s != seat))

    def _step(self, state, **changes):
        state = evolve(state, public=evolve(state.public, **changes))
        return Step(state, same_turn=True) if self.waiting_on(state.public) else self.end(state)

    def end(self, state):
        """It takes no notice of who has left, which the table must see to."""
        shown = state.public.shown
        groups = (tuple(s for s, count in enumerate(shown) if count == n) for n in (2, 1, 0))
        return Step(state, outcome=Outcome(tuple(filter(None, groups))))

    def still_in(self, public):
        return public.still_in

    def waiting_on(self, public):
        return tuple(seat for seat in public.still_in if not public.shown[seat])

    def offers(self, view):
        return (Offer("Show 1", "show 1"), Offer("Show 2", "show 2")) if view.on_turn else ()

    def default_move(self, view):
        return "show 1"

    def prompt(self, view):
        return "Show 1 or 2."
