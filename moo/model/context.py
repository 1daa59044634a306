"""What a command works with: the world, the time, and effects that wait for the commit."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from typing import Literal, TypeAlias

from attrs import Factory, define, evolve, field

from moo.model.archive import Archive
from moo.model.chat_state import ChatState
from moo.model.engines import is_programmed, key_for, programmed_engine, title_of_programmed
from moo.model.gate import Gate
from moo.model.ledger import Transfer
from moo.model.program_time import ProgramTime
from moo.model.rates import PAYMENTS
from moo.model.records import Goods
from moo.model.scrollback import Scrollback, Thread
from moo.model.settings import Settings
from moo.model.table import Result
from moo.model.world import Mark, World
from moo.rules import Chance
from moo.rules.game import AnyGame
from moo.sandbox.port import Sandbox

CROWD = 20  # With more people than this, a room's comings and goings are not announced.
MOST_NOTES = 10
MOST_NOTES_BY_PLAYERS = 5  # With this many notes waiting, another player can leave no more.

Kind: TypeAlias = Literal["text", "prompt", Thread]


@define
class Tell:
    players: Sequence[int]
    text: str
    kind: Kind


@define
class Publish:
    """A GMCP message, built from frozen records, for each player whose client wants it."""

    players: Sequence[int]
    package: str
    build: Callable[[int], object]


@define
class Sound:
    player: int
    file: str
    msp: bool  # Whether to send it by MSP, whatever their client has agreed to.


Effect: TypeAlias = Tell | Publish | Sound | Callable[[], object]


@define
class ResultReaders:
    """Each is given the result of every game, in order."""

    before_news: Sequence[Callable[["Context", Result], None]] = ()
    # These find the players and the board free again.
    after_news: Sequence[Callable[["Context", Result], None]] = ()


@define
class Context:
    world: World
    archive: Archive
    settings: Settings
    games: Mapping[str, AnyGame]  # Those installed. `engine` also has those built inside.
    goods: Mapping[str, Goods]
    chance: Chance
    result_readers: ResultReaders
    sandbox: Sandbox
    now: float  # Unix time.
    uptime: float = 0  # Seconds for which the server has been up and able to commit.
    can_save: bool = True
    effects: list[Effect] = Factory(list)
    scrollback: Scrollback = Factory(Scrollback)
    chat: ChatState = Factory(ChatState)
    downtime: float = 0  # What `uptime` lacks of the steady clock, which never stands still.
    shutting_down: bool = False
    gate: Gate = field(init=False, default=Factory(Gate, takes_self=True))
    programs: ProgramTime = field(init=False)

    @programs.default
    def _program_time(self) -> ProgramTime:
        return ProgramTime(self.sandbox, lambda: self.elapsed)

    @property
    def elapsed(self) -> float:
        """For rates, which must neither follow the wall clock nor stand still with the disk."""
        return self.uptime + self.downtime

    def is_muted(self, id: int | None) -> bool:
        """A host or a writer may have been deleted, and the world files have no writer."""
        player = self.world.players.get(id or 0)
        return player is not None and player.muted_until > self.now

    def has_engine(self, game: str) -> bool:
        return game in self.games or is_programmed(game)

    def engine(self, game: str) -> AnyGame:
        if is_programmed(game):
            return programmed_engine(self.world, self.programs, game)
        return self.games[game]

    def games_on_offer(self) -> list[AnyGame]:
        """The installed games, and those that a wizard has published."""
        published = (self.engine(key_for(board)) for board in self.world.things.published[True])
        return [*self.games.values(), *published]

    def title_of(self, game: str) -> str:
        """The engine may be gone, and its games must end all the same."""
        if is_programmed(game):
            return title_of_programmed(self.world, game)
        return self.games[game].title if game in self.games else game

    def mark(self) -> tuple[Mark, int]:
        return self.world.mark(), len(self.effects)

    def undo(self, mark: tuple[Mark, int]) -> None:
        self.world.undo(mark[0])
        del self.effects[mark[1] :]

    def after_commit(self, action: Callable[[], object]) -> None:
        self.effects.append(action)

    def tell(self, player: int, text: str, kind: Kind = "text") -> None:
        if self.gate.spares(player) or self.gate.let_through([player]):
            self.effects.append(Tell((player,), text.rstrip(), kind))

    def tell_all(
        self, players: Iterable[int], text: str, but: Container[int] = (), kind: Kind = "text"
    ) -> list[int]:
        """Returns those who hear it."""
        hearing = self.gate.let_through([id for id in players if id not in but])
        self.effects.append(Tell(hearing, text, kind))
        return hearing

    def tell_room(
        self, room: int, text: str, but: Container[int] = (), kind: Kind = "text"
    ) -> None:
        self.tell_all(self.world.online_in.ids(room), text, but, kind)

    def bystanders(self, room: int, about: int | None = None) -> list[int]:
        """Those who want the room's news. In a game, that is only what is `about` its players."""
        world = self.world
        return [
            id
            for id in world.online_in.ids(room)
            if (table := world.table_of.get(id)) is None
            or table.phase != "playing"
            or not world.players[id].quiet
            or (about is not None and about in table.seated)
        ]

    def tell_bystanders(self, room: int, text: str, but: Container[int] = ()) -> None:
        self.tell_all(self.bystanders(room), text, but)

    def tell_unless_crowded(
        self, room: int, text: str, but: Container[int] = (), about: int | None = None
    ) -> None:
        if len(self.world.online_in.ids(room)) <= CROWD:
            self.tell_all(self.bystanders(room, about), text, but)

    def notify(self, player: int, text: str) -> bool:
        """Tell a player now, or at their next login. Returns whether they will hear it."""
        if player in self.world.online:
            return bool(self.tell_all((player,), text.rstrip()))
        absent = self.world.players[player]
        has_room = self.gate.spares(player) or len(absent.notes) < MOST_NOTES_BY_PLAYERS
        if not (has_room and self.gate.let_through([player])):
            return False
        self.world.players.put(evolve(absent, notes=(*absent.notes, text)[-MOST_NOTES:]))
        return True

    def play(self, sound: Sound) -> None:
        if self.gate.let_through([sound.player]):
            self.effects.append(sound)

    def publish(self, player: int, package: str, payload: object) -> None:
        self.effects.append(Publish((player,), package, lambda _: payload))

    def publish_credits(self, player: int) -> None:
        self.publish(player, "Char.Vitals", {"credits": self.world.balance(player)})

    def transfer(self, source: int, target: int, amount: int, memo: str) -> None:
        if amount:
            if source == self.gate.act.actor:
                self.gate.require(PAYMENTS)
            self.world.transfer(Transfer(self.now, source, target, amount, memo))
            for account in (source, target):
                if account in self.world.online:
                    self.publish_credits(account)
