"""The adapter that makes a program a `Game`. Only `start` and `apply` run it."""

from collections.abc import Callable, Mapping

from attrs import evolve

from moo.programmed import reply
from moo.programmed.reply import Reply, one_line, with_names
from moo.programmed.rules import Rules, about
from moo.programmed.state import Private, ProgrammedState, Public, Said, Secret
from moo.rules import Advice, Chance, Game, Level, Offer, Options, Outcome, Seat, State, Step, View
from moo.sandbox.port import Fault, Script
from moo.sandbox.values import as_heard, encoded
from moo.text.english import capitalised, listed, sentence
from moo.text.numbers import whole_number
from moo.text.refusal import Refused
from moo.text.typed import plain

MOST_MOVES_TOLD = 6
LONGEST_GAME, SHORTEST_STEP = 100_000, 50  # In characters.

SeatView = View[Public, Private]
NextStep = Step[Public, Private, Secret]


class ProgrammedGame(Game[Public, Private, Secret, str]):
    verbs = ()  # Each seat has its own.
    state_type = ProgrammedState

    def __init__(
        self, key: str, title: str, rules: Rules, run: Callable[[Script, int], str], published: bool
    ) -> None:
        self.key, self.title = key, title
        self._rules, self._run, self._is_published = rules, run, published
        self.fewest_seats, self.most_seats = rules.seats
        self.paragraphs = rules.about or ("Its author has written no help.",)
        self.rules = self.paragraphs[0]

    def as_begun(self, state: ProgrammedState) -> "ProgrammedGame":
        """With the program of a running game, which its board may no longer have."""
        source = state.secret.source
        if source == self._rules.source:
            return self
        rules = evolve(self._rules, source=source, about=about(source))
        return ProgrammedGame(self.key, self.title, rules, self._run, self._is_published)

    def as_its_own(self, words: str) -> str:
        """An author's words never start a line, where they could pass for the server's."""
        return words and f"{capitalised(self.title)}: {words}"

    def start(self, seats: int, options: Options, chance: Chance) -> NextStep:
        secret = Secret(self._rules.source, self._rules.program, chance.randint(1, 2**53))
        empty = State(Public(tuple(range(seats))), (Private(()),) * seats, secret)
        return self._step(empty, None, encoded(names=reply.stand_ins(seats)), chance)

    def parse(self, view: SeatView, line: str) -> str:
        moves = {plain(with_names(move, view.names)): move for move in _own(view).moves}
        if not moves:
            raise Refused("It's not your turn. Type status to hear whose it is.")
        in_digits = " ".join(str(whole_number(word) or word) for word in line.split())
        fits = [move for move in moves if f"{move} ".startswith(f"{in_digits} ")]
        for typed in (line, in_digits, fits[0] if len(fits) == 1 else ""):
            if typed in moves:
                return moves[typed]
        few = f"Try {listed(moves, 'or')}." if len(moves) <= MOST_MOVES_TOLD else ""
        raise Refused(f"That is not one of your moves. {few or 'Type play to hear them.'}")

    def apply(self, state: ProgrammedState, seat: Seat, move: str, chance: Chance) -> NextStep:
        given = encoded(state=state.secret.state, seat=seat, command=move)
        step = self._step(state, seat, given, chance)
        if any(isinstance(e, Said) and e.line and e.only in (None, seat) for e in step.events):
            return step
        # Silence would sound like a move that had not been taken.
        receipt = Said(sentence(f"Your move is {as_heard(move)}"), only=seat)
        return evolve(step, events=(receipt, *step.events))

    def leave(self, state: ProgrammedState, seat: Seat, chance: Chance) -> NextStep:
        """The program is not told. The table plays that seat as a computer would."""
        others = tuple(other for other in state.public.still_in if other != seat)
        return Step(evolve(state, public=evolve(state.public, still_in=others)), same_turn=True)

    def still_in(self, public: Public) -> tuple[Seat, ...]:
        return public.still_in

    def waiting_on(self, public: Public) -> tuple[Seat, ...]:
        return public.waiting_on

    def offers(self, view: SeatView) -> tuple[Offer, ...]:
        moves = (with_names(move, view.names).strip() for move in _own(view).moves)
        return tuple(Offer(capitalised(move), plain(move)) for move in moves)

    def default_move(self, view: SeatView) -> str:
        return self.offers(view)[0].command

    def advise(self, view: SeatView, level: Level, chance: Chance) -> Advice:
        why = "Computers pick at random in this game."
        return Advice(chance.choice(self.offers(view)).command, why)

    def prompt(self, view: SeatView) -> str:
        own = _own(view)
        recap = (view.public.said, own.told) if view.verbosity == "full" else ()
        line = " ".join(filter(None, (*recap, own.prompt)))
        return with_names(line if self._is_published else self.as_its_own(line), view.names)

    def facts(self, view: SeatView) -> Mapping[str, str]:
        own = _own(view)
        lines = {"board": f"{view.public.said} {own.prompt}".strip(), "hand": own.told}
        return {
            word: with_names(self.as_its_own(line), view.names)
            for word, line in lines.items()
            if line
        }

    def _step(
        self, before: ProgrammedState, mover: Seat | None, given: str, chance: Chance
    ) -> NextStep:
        secret, seats = before.secret, len(before.private)
        script = Script(reply.PRELUDE, secret.source, "_result()", given, chance.randint(0, 2**53))
        answer = reply.read_reply(self._run(script, secret.budget), seats)
        said = one_line(answer.say)
        told = {seat: one_line(lines) for seat, lines in sorted(answer.tell.items())}
        events = (
            Said(self.as_its_own(said)),
            *(Said(self.as_its_own(line), only=seat) for seat, line in told.items()),
        )
        private = tuple(
            _after(own, answer, seat, told.get(seat, "")) for seat, own in enumerate(before.private)
        )
        waiting = tuple(seat for seat, own in enumerate(private) if own.moves)
        public = Public(before.public.still_in, waiting, said or before.public.said)
        length = secret.length + max(len(said), SHORTEST_STEP)
        if length > LONGEST_GAME:  # Its replay is stored, and computers never tire.
            moves = LONGEST_GAME // SHORTEST_STEP
            raise Fault(f"a game may last {moves:,} moves, and say {LONGEST_GAME:,} characters")
        state = State(public, private, evolve(secret, state=answer.state, length=length))
        if answer.winners is not None:
            return Step(state, events, outcome=_outcome(answer.winners, seats))
        others_wait_on = all(
            seat != mover and private[seat] == before.private[seat] for seat in waiting
        )
        return Step(state, events, same_turn=others_wait_on)


def _own(view: SeatView) -> Private:
    return view.private or Private(())


def _after(own: Private, answer: Reply, seat: Seat, told: str) -> Private:
    moves = tuple(dict.fromkeys(answer.moves.get(seat, ()) if answer.winners is None else ()))
    # Those of earlier turns stay, so that a move out of turn is not taken for a command.
    verbs = dict.fromkeys((*(plain(move).partition(" ")[0] for move in moves), *own.verbs))
    prompt = one_line(answer.prompt.get(seat, ""))
    return Private(tuple(verbs)[: reply.MOST_MOVES], moves, prompt, told or own.told)


def _outcome(winners: list[Seat], seats: int) -> Outcome:
    places = (sorted(set(winners)), sorted(set(range(seats)).difference(winners)))
    return Outcome(tuple(tuple(place) for place in places if place))
