"""Players who keep busy until the server dies, and then check it against what they heard."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from moo.rules import Game
from tests.support.client import Client
from tests.support.playing import WAGER, catch_up, make_move
from tests.support.server import Server


class Party(ABC):
    def __init__(self, server: Server, names: Sequence[str]) -> None:
        self.players = [server.create(name) for name in names]
        self.acts = 0

    @abstractmethod
    def act(self) -> None:
        """Change something, and wait to hear that it is done."""

    @abstractmethod
    def losses(self, before: Sequence[Client], saved_steps: Mapping[int, int]) -> Iterator[str]:
        """Whatever the players had heard on their old connections that is no longer so."""

    def keep_busy(self) -> None:
        with suppress(ConnectionError):
            while True:
                self.act()
                self.acts += 1
        for player in self.players:
            # Whatever had left the server counts as heard.
            with suppress(ConnectionError):
                player.read_to_end()
            player.close()

    def come_back(self, server: Server, saved_steps: Mapping[int, int]) -> list[str]:
        before = self.players
        self.players = [server.log_in(player.name) for player in before]
        for player in self.players:
            player.type("credits")
        return list(self.losses(before, saved_steps))


class Payers(Party):
    """The credits go one way, so a lost payment cannot hide behind a later one."""

    def act(self) -> None:
        payer, payee = self.players
        purse = payer.credits
        reply = payer.type(f"pay {payee.name} 1")
        assert payer.credits == purse - 1, reply

    def losses(self, before: Sequence[Client], saved_steps: Mapping[int, int]) -> Iterator[str]:
        for old, new, way in zip(before, self.players, (-1, 1), strict=True):
            # One payment may have been saved, and not yet told.
            if new.credits not in (old.credits, old.credits + way):
                yield f"{new.name} heard of {old.credits} credits and has {new.credits}"


class Table(Party):
    def __init__(self, server: Server, game: Game[Any, Any, Any, Any], number: int) -> None:
        seats = max(game.fewest_seats, min(3, game.most_seats or 3))
        super().__init__(server, [f"Table{number}Seat{seat}" for seat in range(seats)])
        self._key, self._random = game.key, Random(number)
        host = self.players[0]
        if not any(game.title in line for line in host.type("inventory")):
            for line in ("store", f"buy {game.key}", "tavern"):
                host.type(line)
        host.type(f"drop {game.key}")
        self.act()
        self._worth = self._purses_and_pot()

    def act(self) -> None:
        host, *guests = self.players
        if host.state and host.state["phase"] == "playing":
            make_move(self.players, self._random)
            return
        # After a crash part of this is done already, and is refused.
        host.type(f"setup {self._key} {WAGER}")
        for guest in guests:
            guest.type(f"join {host.name} {WAGER}")
        reply = host.type("play")
        assert host.state["phase"] in ("playing", "over"), reply
        catch_up(self.players)

    def losses(self, before: Sequence[Client], saved_steps: Mapping[int, int]) -> Iterator[str]:
        for old, new in zip(before, self.players, strict=True):
            if old.state is None:
                continue
            heard, saved = old.state["step"], saved_steps.get(old.state["board"], 0)
            if saved < heard:
                yield f"{old.name} heard step {heard} of {self._key}, and step {saved} was saved"
            elif saved == heard and _standing(old) != _standing(new):
                yield f"{old.name} heard {_standing(old)} and has {_standing(new)}"
        if (worth := self._purses_and_pot()) != self._worth:
            yield f"those at {self._key} had {self._worth} credits and have {worth}"

    def _purses_and_pot(self) -> int:
        for player in self.players:
            player.type("credits")
        pot = max((player.state["pot"] for player in self.players if player.state), default=0)
        return int(pot + sum(player.credits for player in self.players))


def _standing(player: Client) -> tuple[int, object]:
    """A game that they are out of is not sent again, and coming back raises the step."""
    state = player.state
    playing = state and state["phase"] == "playing" and player.name in state["still_in"]
    return player.credits, {**state, "step": None} if playing else None
