"""Every record, and the unit of work over them."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from attrs import define, frozen

from moo.model.alarms import Alarm, AlarmQueue
from moo.model.clubs import Clubs
from moo.model.friends import Friendships
from moo.model.ledger import HOUSE, Account, Transfer
from moo.model.moderation import Ban, ClosedRegistration, Gag, Report, WizardAction
from moo.model.news import News
from moo.model.objects import Things, Timers
from moo.model.records import Absence, Counter, Exit, Player, Presence, Room, SignIn
from moo.model.repository import Journal, MultiIndex, Record, Repository, SharedIndex, UniqueIndex
from moo.model.reserved_names import SOMEONE
from moo.model.stats import GameStats
from moo.model.table import (
    AdjournedGame,
    FinalState,
    LastGame,
    QuarantinedGame,
    Table,
    TurnClock,
    Waiting,
)
from moo.model.tournament import Tournaments
from moo.model.traits import Draft, Properties
from moo.text.refusal import Refused

# The key of the room where characters start, and where whatever has lost its room goes.
TAVERN = "tavern"


@define
class Mark:
    """A point in the unit of work that can be gone back to."""

    changes: int = 0
    transfers: int = 0
    writes: int = 0


@frozen
class Changes:
    """What a commit must write. Records are by stored kind and id; None is a removal."""

    records: dict[tuple[str, int], Record | None]
    transfers: list[Transfer]
    writes: Sequence[object] = ()  # To the archive.


class CommitFailed(Exception):
    """Nothing was written."""


class Storage(Protocol):
    def commit(self, changes: Changes) -> None:
        """Write and sync all of it, or raise `CommitFailed`. Even no changes test the disk."""


def can_commit(storage: Storage) -> bool:
    try:
        storage.commit(Changes({}, []))
    except CommitFailed:
        return False
    return True


class Players(Repository[Player]):
    def __getitem__(self, id: int) -> Player:
        """An open question, such as a menu of names, may outlast a player whom it mentions."""
        try:
            return self._records[id]
        except KeyError:
            raise Refused("That character has been deleted. Type who to hear who is on.") from None

    def name_of(self, id: int) -> str:
        """Of one who may have been deleted."""
        player = self.get(id)
        return player.name if player else SOMEONE

    def __reversed__(self) -> Iterator[Player]:
        return reversed(self._records.values())


class World:
    def __init__(self) -> None:
        journal: Journal = []
        self._journal = journal
        self.transfers: list[Transfer] = []  # Not yet committed.
        self.writes: list[object] = []  # Likewise, for the archive, which reads them by type.

        self.counters = Repository(journal, Counter, "counter")
        self.rooms = Repository(journal, Room, "room")
        self.exits = Repository(journal, Exit, "exit")
        self.things = Things(journal)
        self.players = Players(journal, Player, "player")
        self.accounts = Repository(journal, Account, "account")
        self.tables = Repository(journal, Table, "table")
        self.quarantined = Repository(journal, QuarantinedGame, "set_aside")
        self.stats = Repository(journal, GameStats, "tally")
        self.gags = Repository(journal, Gag, "gag")
        self.bans = Repository(journal, Ban, "ban")
        self.reports = Repository(journal, Report, "report")
        self.closed_registration = Repository(journal, ClosedRegistration, "closed_registration")
        self.wizard_actions = Repository(journal, WizardAction, "act")
        self.adjourned = Repository(journal, AdjournedGame, "adjourned")
        self.last_games = Repository(journal, LastGame, "last_game")
        self.sign_ins = Repository(journal, SignIn, "sign_in")
        self.friendships = Friendships(journal)
        self.clubs = Clubs(journal)
        self.news = News(journal)
        self.tournaments = Tournaments(journal)
        self.properties = Repository(journal, Properties, "properties")
        self.timers = Timers(journal)
        self.drafts = Repository(journal, Draft, "draft")
        self.waiting = Repository(journal, Waiting)
        self.final_states = Repository(journal, FinalState)
        self.online = Repository(journal, Presence)
        self.absences = Repository(journal, Absence)
        self.clocks = Repository(journal, TurnClock)
        self.alarms = Repository(journal, Alarm)
        self.stored = {
            repository.stored_as: repository
            for repository in vars(self).values()
            if isinstance(repository, Repository) and repository.stored_as
        }

        self.room_by_key = UniqueIndex(self.rooms, lambda room: (room.key,) if room.key else ())
        self.exits_from = MultiIndex(self.exits, lambda exit_: exit_.room)
        self.exits_to = MultiIndex(self.exits, lambda exit_: exit_.to)
        self.rooms_of = MultiIndex(self.rooms, lambda room: room.owner)
        self.exits_of = MultiIndex(self.exits, lambda exit_: exit_.owner)
        self.gags_by = MultiIndex(self.gags, lambda gag: gag.player)
        self.gags_against = MultiIndex(self.gags, lambda gag: gag.gagged)
        self.things_in = MultiIndex(self.things, lambda thing: thing.place)
        self.things_made_by = MultiIndex(self.things, lambda thing: thing.maker)
        self.things_of = MultiIndex(self.things, lambda thing: thing.owner)
        self.player_named = UniqueIndex(
            self.players, lambda player: (player.name.lower(), *player.former_names)
        )
        self.sign_ins_of = MultiIndex(self.sign_ins, lambda sign_in: sign_in.player)
        self.sign_in_by_digest = UniqueIndex(self.sign_ins, lambda sign_in: sign_in.digests)
        self.wizards = MultiIndex(self.players, lambda player: player.role == "wizard" or None)
        self.members = MultiIndex(self.players, lambda player: player.club)
        self.watchers = MultiIndex(self.players, lambda player: player.watching)
        self.online_in = MultiIndex(self.online, lambda presence: presence.room)
        self.table_of = UniqueIndex(self.tables, lambda table: table.seated)
        self.tables_in_phase = MultiIndex(
            self.tables, lambda table: table.phase if table.bolted else None
        )
        self.rematches = MultiIndex(
            self.tables, lambda table: table.rematch_of if table.phase == "joining" else None
        )
        self.adjourned_of = SharedIndex(self.adjourned, lambda game: game.table.seated)
        self.stats_of = UniqueIndex(
            self.stats, lambda stats: ((stats.player, stats.game, stats.with_computers),)
        )
        self.alarm_queue = AlarmQueue(self.alarms)

    @property
    def tavern(self) -> Room:
        room = self.room_by_key.get(TAVERN)
        assert room is not None, "the world files are checked for a tavern"
        return room

    @property
    def has_wizard(self) -> bool:
        return bool(self.wizards.ids(True))

    def home_of(self, player: Player) -> Room:
        return (self.rooms.get(player.home) if player.home else None) or self.tavern

    def new_id(self) -> int:
        counter = self.counters.get(0) or Counter(0, last=HOUSE)
        return self.counters.put(Counter(0, counter.last + 1)).last

    def bolted_table(self, board: int) -> Table | None:
        table = self.tables.get(board)
        return table if table is not None and table.bolted else None

    def is_playing(self, player: int) -> bool:
        table = self.table_of.get(player)
        return table is not None and table.phase == "playing"

    def balance(self, account: int) -> int:
        record = self.accounts.get(account)
        return 0 if record is None else record.balance

    def transfer(self, transfer: Transfer) -> None:
        """The only way that a balance changes. Only the house may go below zero."""
        source, target, amount = transfer.source, transfer.target, transfer.amount
        if amount <= 0 or source == target or (source != HOUSE and amount > self.balance(source)):
            raise ValueError(f"impossible transfer: {transfer}")
        for account, change in ((source, -amount), (target, amount)):
            if balance := self.balance(account) + change:
                self.accounts.put(Account(account, balance))
            else:
                self.accounts.remove(account)
        self.transfers.append(transfer)

    def mark(self) -> Mark:
        return Mark(len(self._journal), len(self.transfers), len(self.writes))

    def undo(self, mark: Mark) -> None:
        while len(self._journal) > mark.changes:
            repository, id, old = self._journal.pop()
            repository.restore(id, old)
        del self.transfers[mark.transfers :]
        del self.writes[mark.writes :]

    def needs_commit(self, since: Mark) -> bool:
        if len(self.writes) > since.writes:
            return True
        return any(repository.stored_as for repository, _, _ in self._journal[since.changes :])

    def changes(self) -> Changes:
        records = {
            (repository.stored_as, id): repository.get(id)
            for repository, id, _ in self._journal
            if repository.stored_as
        }
        return Changes(records, list(self.transfers), list(self.writes))

    def forget_undo(self) -> None:
        """Forget how to undo, once the changes are on disk."""
        self._journal.clear()
        self.transfers.clear()
        self.writes.clear()
