"""Every record, and the unit of work over them."""

from typing import NamedTuple, Protocol

from attrs import frozen

from moo.model.alarms import Agenda, Alarm
from moo.model.ledger import HOUSE, Account, History, Transfer
from moo.model.moderation import Act, Ban, Gag, Report
from moo.model.records import Absence, Counter, Exit, Player, Presence, Room, Thing
from moo.model.repository import Groups, Journal, Lookup, Record, Shelf
from moo.model.stats import Ranking, Tally
from moo.model.table import SetAside, Table, TurnClock

# The key of the room where characters start, and where whatever has lost its room goes.
TAVERN = "tavern"


class Mark(NamedTuple):
    """A point in the unit of work that can be gone back to."""

    changes: int = 0
    transfers: int = 0


@frozen
class Changes:
    """What a commit must write. Records are by shelf name and id; None is a removal."""

    records: dict[tuple[str, int], Record | None]
    transfers: list[Transfer]


class CommitFailed(Exception):
    """Nothing was written."""


class Storage(History, Protocol):
    def commit(self, changes: Changes) -> None:
        """Write and sync all of it, or raise `CommitFailed`. Even no changes test the disk."""


class World:
    def __init__(self) -> None:
        journal: Journal = []
        self._journal = journal
        self.transfers: list[Transfer] = []  # Not yet committed.

        self.counters = Shelf(journal, Counter, "counter")
        self.rooms = Shelf(journal, Room, "room")
        self.exits = Shelf(journal, Exit, "exit")
        self.things = Shelf(journal, Thing, "thing")
        self.players = Shelf(journal, Player, "player")
        self.accounts = Shelf(journal, Account, "account")
        self.tables = Shelf(journal, Table, "table")
        self.set_aside = Shelf(journal, SetAside, "set_aside")
        self.tallies = Shelf(journal, Tally, "tally")
        self.gags = Shelf(journal, Gag, "gag")
        self.bans = Shelf(journal, Ban, "ban")
        self.reports = Shelf(journal, Report, "report")
        self.acts = Shelf(journal, Act, "act")
        self.online = Shelf(journal, Presence)
        self.absences = Shelf(journal, Absence)
        self.clocks = Shelf(journal, TurnClock)
        self.alarms = Shelf(journal, Alarm)
        self.stored = {
            shelf.stored_as: shelf
            for shelf in vars(self).values()
            if isinstance(shelf, Shelf) and shelf.stored_as
        }

        self.room_by_key = Lookup(self.rooms, lambda room: (room.key,) if room.key else ())
        self.exits_from = Groups(self.exits, lambda way: way.room)
        self.exits_to = Groups(self.exits, lambda way: way.to)
        self.rooms_of = Groups(self.rooms, lambda room: room.owner)
        self.exits_of = Groups(self.exits, lambda way: way.owner)
        self.gags_by = Groups(self.gags, lambda gag: gag.player)
        self.gags_against = Groups(self.gags, lambda gag: gag.gagged)
        self.things_in = Groups(self.things, lambda thing: thing.place)
        self.things_made_by = Groups(self.things, lambda thing: thing.maker)
        self.things_of = Groups(self.things, lambda thing: thing.owner)
        self.player_named = Lookup(self.players, lambda player: (player.name.lower(),))
        self.wizards = Groups(self.players, lambda player: player.role == "wizard" or None)
        self.watchers = Groups(self.players, lambda player: player.watching)
        self.online_in = Groups(self.online, lambda presence: presence.room)
        self.table_of = Lookup(self.tables, lambda table: table.seated)
        self.tables_in_phase = Groups(
            self.tables, lambda table: table.phase if table.bolted else None
        )
        self.tally_of = Lookup(
            self.tallies, lambda tally: ((tally.player, tally.game, tally.with_computers),)
        )
        self.ranking = Ranking(self.tallies)
        self.agenda = Agenda(self.alarms)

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
        return Mark(len(self._journal), len(self.transfers))

    def undo(self, mark: Mark) -> None:
        while len(self._journal) > mark.changes:
            shelf, id, old = self._journal.pop()
            shelf.restore(id, old)
        del self.transfers[mark.transfers :]

    def needs_commit(self, since: Mark) -> bool:
        return any(shelf.stored_as for shelf, _, _ in self._journal[since.changes :])

    def changes(self) -> Changes:
        records = {
            (shelf.stored_as, id): shelf.get(id)
            for shelf, id, _ in self._journal
            if shelf.stored_as
        }
        return Changes(records, list(self.transfers))

    def settle(self) -> None:
        """Forget how to undo, once the changes are on disk."""
        self._journal.clear()
        self.transfers.clear()
