"""One game in progress, driven through the contract. Tables, tests and benchmarks share it."""

from collections.abc import Iterator
from typing import Any, Self

from attrs import evolve, frozen
from cattrs.preconf.msgspec import make_converter
from msgspec import json

from moo.rules.choices import Offer, Options
from moo.rules.game import AnyGame
from moo.rules.state import (
    Chance,
    Event,
    Listener,
    Outcome,
    Seat,
    SeatVerbs,
    State,
    Step,
    Verbosity,
    View,
)
from moo.text.typed import plain, words_of

_converter = make_converter()
# A game with no private or no secret part says so with None.
_converter.register_structure_hook(type(None), lambda *_: None)


@frozen
class Match:
    """A game as it stands after a step, with the events of that step."""

    game: AnyGame
    names: tuple[str, ...]
    state: State[Any, Any, Any]
    still_in: tuple[Seat, ...]
    waiting_on: tuple[Seat, ...]
    events: tuple[Event, ...] = ()
    winners: tuple[Seat, ...] = ()
    outcome: Outcome | None = None  # As the engine gave it, right or wrong.
    same_turn: bool = False

    @classmethod
    def start(cls, game: AnyGame, names: tuple[str, ...], options: Options, chance: Chance) -> Self:
        defaults = {option.name: option.default for option in game.options}
        return cls.after(game, names, game.start(len(names), {**defaults, **options}, chance))

    @classmethod
    def after(cls, game: AnyGame, names: tuple[str, ...], step: Step[Any, Any, Any]) -> Self:
        public, outcome = step.state.public, step.outcome
        winners: tuple[Seat, ...] = () if step.winner is None else (step.winner,)
        if outcome is not None:
            winners = tuple(sorted(next(iter(outcome.places), ())))
        still_in = game.still_in(public)
        waiting_on = () if winners or outcome else game.waiting_on(public)
        return cls(
            game,
            names,
            step.state,
            still_in,
            waiting_on,
            step.events,
            winners,
            outcome,
            step.same_turn,
        )

    @classmethod
    def load(cls, game: AnyGame, names: tuple[str, ...], saved: str) -> Self:
        document = json.decode(saved)
        version, state = document["version"], document["state"]
        if version > game.version:
            raise ValueError(f"this {game.key} game was saved by a newer release")
        for older in range(version, game.version):
            state = game.upgrade(older, state)
        return cls.after(game, names, Step(_converter.structure(state, game.state_type)))

    def save(self) -> str:
        return json.encode({"version": self.game.version, "state": self.state}).decode()

    @property
    def over(self) -> bool:
        return bool(self.winners or self.outcome or not self.still_in)

    @property
    def winner(self) -> Seat | None:
        """If there is just one."""
        return self.winners[0] if len(self.winners) == 1 else None

    @property
    def is_sound(self) -> bool:
        """Whether its outcome, if it has one, gives every seat exactly one place."""
        if self.outcome is None:
            return True
        places = self.outcome.places
        seats = sorted(seat for group in places for seat in group)
        return all(places) and seats == list(range(len(self.names)))

    def partner_of(self, seat: Seat) -> Seat | None:
        return (seat + 2) % 4 if self.game.in_pairs else None

    def view(self, seat: Seat | None, verbosity: Verbosity = "normal") -> View[Any, Any]:
        """The one filter between the state and a player."""
        private = None if seat is None else self.state.private[seat]
        on_turn = seat in self.waiting_on
        return View(
            seat, self.names, self.state.public, private, verbosity=verbosity, on_turn=on_turn
        )

    def own_verbs(self, seat: Seat | None) -> tuple[str, ...]:
        """In a game that has no fixed ones."""
        private = None if seat is None else self.state.private[seat]
        return private.verbs if isinstance(private, SeatVerbs) else ()

    def offers(self, seat: Seat | None) -> tuple[Offer, ...]:
        if self.over or seat not in self.still_in:
            return ()
        return self.game.offers(self.view(seat))

    def parse(self, seat: Seat, line: str) -> object:
        return self.game.parse(self.view(seat), self._as_read(line))

    def implied(self, line: str) -> str | None:
        return self.game.implied(self._as_read(line))

    def query(self, seat: Seat | None, line: str) -> str | None:
        return self.game.query(self.view(seat), self._as_read(line))

    def _as_read(self, line: str) -> str:
        return " ".join(words_of(line)) if self.game.keeps_articles else plain(line)

    def play(self, seat: Seat, line: str, chance: Chance) -> Self:
        step = self.game.apply(self.state, seat, self.parse(seat, line), chance)
        return self.after(self.game, self.names, step)

    def leave(self, seat: Seat, chance: Chance) -> Self:
        if self.game.replaces_leavers:
            return evolve(self, events=(), same_turn=True)
        others = tuple(other for other in self.still_in if other != seat)
        if len(others) > 1:
            return self.after(self.game, self.names, self.game.leave(self.state, seat, chance))
        return type(self)(self.game, self.names, self.state, others, (), winners=others)

    def lines(self, listener: Listener) -> Iterator[str]:
        """What this listener hears of the last step."""
        for event in self.events:
            if (event.only is None or event.only == listener.seat) and (
                line := event.tell(listener)
            ):
                yield line

    def prompted(self, mover: Seat | None) -> tuple[Seat, ...]:
        """The seats that get the turn line after this step."""
        if self.same_turn:
            return tuple(seat for seat in self.waiting_on if seat == mover)
        return self.waiting_on

    def turn_line(self, seat: Seat, verbosity: Verbosity = "normal") -> str:
        return f"It's your turn. {self.game.prompt(self.view(seat, verbosity))}".rstrip()
