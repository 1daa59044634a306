"""What must hold after every step.

Records are frozen, so comparing a repository with its last copy shows cheaply what changed in
memory, and triggers report each row that is written. Only those are looked at again.
"""

import json
from collections import Counter

from cattrs import Converter

from moo.model.engines import is_programmed
from moo.model.invariants import ledger_problems, problems
from moo.model.ledger import HOUSE, Account
from moo.model.repository import MultiIndex, UniqueIndex
from tests.simulation.belongings import Belongings

WHY_THE_HOUSE_PAYS = ("Starting", "Daily", "Sold", "Grant", "Stake for computer")
_converter = Converter(detailed_validation=False)


class Auditor:
    """For one life of the server. Its first audit covers everything."""

    def __init__(self, tavern):
        self._tavern = tavern
        self._world = world = tavern.world
        self._db = tavern.db
        parts = (vars(world) | vars(world.things) | vars(world.timers)).items()
        self._copies = {
            repository: ([], {}) for repository in (*world.stored.values(), world.online)
        }
        self._indexes = [
            (name, part) for name, part in parts if isinstance(part, MultiIndex | UniqueIndex)
        ]
        self._rebuilt = {}
        self._belongings = Belongings(tavern)
        self._net = Counter()
        self._last_transfer = 0
        self._written = set(self._db.execute("SELECT kind, id FROM records"))
        self._written.update(self._db.execute("SELECT 'account', id FROM accounts"))
        self._written.add(("ledger", 0))
        self._watch_writes()

    def _watch_writes(self):
        self._db.create_function("written", 2, lambda *row: self._written.add(row))
        kinds = {"records": "{}.kind", "accounts": "'account'", "ledger": "'ledger'"}
        for table, kind in kinds.items():
            for event, row in (("INSERT", "new"), ("UPDATE", "new"), ("DELETE", "old")):
                self._db.execute(
                    f"CREATE TEMP TRIGGER IF NOT EXISTS {table}_{event} AFTER {event} ON {table}"
                    f" BEGIN SELECT written({kind.format(row)}, {row}.id); END"
                )

    def findings(self):
        changed = self._changes()
        written, self._written = self._written, set()
        ledger = {row for row in written if row[0] == "ledger"}
        if ledger or self._world.accounts in changed:
            yield from (f"credits: {fault}" for fault in self._credits())
        if self._more_than_moves(changed):
            yield from (f"world: {fault}" for fault in problems(self._world))
        yield from (f"places: {fault}" for fault in self._places(changed))
        yield from (f"disk: {fault}" for fault in self._disk(changed, written - ledger))
        yield from (f"stuck: {fault}" for fault in self._stuck(changed))
        yield from (f"things: {fault}" for fault in self._belongings.findings(self._uptime()))

    def _changes(self):
        """For each repository that changed, the old and the new record under each id that did."""
        changed = {}
        for repository, (records, before) in self._copies.items():
            if (now := list(repository)) != records:
                after = {record.id: record for record in now}
                self._copies[repository] = now, after
                changed[repository] = {
                    id: (before.get(id), after.get(id))
                    for id in before.keys() | after.keys()
                    if before.get(id) is not after.get(id)
                }
        return changed

    def _more_than_moves(self, changed):
        tables = self._world.tables
        return changed.keys() - {tables} or any(
            not (old and new)
            or (old.phase, old.chairs, old.wager) != (new.phase, new.chairs, new.wager)
            for old, new in changed.get(tables, {}).values()
        )

    def _credits(self):
        query = "SELECT id, source, target, amount, memo FROM ledger WHERE id > ? ORDER BY id"
        for id, source, target, amount, memo in self._db.execute(query, (self._last_transfer,)):
            self._last_transfer = id
            self._net[source] -= amount
            self._net[target] += amount
            if source == HOUSE and not memo.startswith(WHY_THE_HOUSE_PAYS):
                yield f"The house paid {amount} for {memo!r}."
        yield from ledger_problems(self._world, self._net)

    def _places(self, changed):
        world = self._world
        for name, index in self._indexes:
            if index._repository in changed or name not in self._rebuilt:
                self._rebuilt[name] = _rebuilt(index)
            if self._rebuilt[name] != (index._groups if type(index) is MultiIndex else index._ids):
                yield f"The index {name} does not match the records."
        if world.online in changed or world.players in changed:
            for presence in world.online:
                if presence.room != world.players[presence.id].room:
                    yield f"Player {presence.id} is in two rooms."

    def _disk(self, changed, written):
        stored = self._world.stored
        in_memory = {
            (repository.stored_as, id)
            for repository, ids in changed.items()
            if repository.stored_as
            for id in ids
        }
        for kind, id in sorted(written | in_memory):
            record, on_disk = stored[kind].get(id), self._read(kind, id)
            if record != on_disk:
                yield f"Memory has {record}, but the disk has {on_disk}."
            elif getattr(record, "match", None) and record.match.save() != record.saved:
                yield f"The game at table {id} is not the one that is saved."

    def _read(self, kind, id):
        if kind == "account":
            row = self._db.execute("SELECT balance FROM accounts WHERE id = ?", (id,)).fetchone()
            return row and Account(id, row[0])
        query = "SELECT body FROM records WHERE kind = ? AND id = ?"
        row = self._db.execute(query, (kind, id)).fetchone()
        record_type = self._world.stored[kind].record_type
        return row and _converter.structure({**json.loads(row[0]), "id": id}, record_type)

    def _uptime(self):
        """0 if alarms wait: while the disk fails, and once the server has been shut down."""
        tavern = self._tavern
        uptime = tavern.ctx.uptime + tavern.clock.now() - tavern.ctx.now
        return uptime if tavern.app.can_commit and not tavern.stopped else 0

    def _stuck(self, changed):
        world, overdue = self._world, self._uptime() - 0.01
        for timer in world.timers:
            if (alarm := world.alarms.get(timer.id)) is None or alarm.at < overdue:
                yield f"{timer} will never be called."
        for phase in ("joining", "playing"):
            for id in world.tables_in_phase.ids(phase):
                alarm = world.alarms.get(id)
                if alarm is None and not self._waits_for_people(world.tables[id]):
                    yield f"Nothing will ever happen at table {id}."
                elif alarm is not None and alarm.at < overdue:
                    yield f"The alarm of table {id} did not ring."
        for game in world.adjourned:
            alarm = world.alarms.get(game.id)
            if alarm is None or alarm.at < overdue or not game.table.seated:
                yield f"Adjourned game {game.id} will never end."
        for _, table in changed.get(world.tables, {}).values():
            if table and table.phase == "playing":
                match, waiting = table.match, table.match.waiting_on
                are_in = all(table.chairs[s].still_in or table.is_replaced(s) for s in waiting)
                # A program is not told who has left, so the table plays their seat.
                if not waiting or not (are_in or is_programmed(table.game)):
                    yield f"Table {table.id} waits for nobody who is still in."
                elif not match.game.offers(match.view(waiting[0])):
                    yield f"Table {table.id} waits for someone who has no move."

    def _waits_for_people(self, table):
        """Only a game without a timer needs no alarm, and only while someone is there."""
        return (
            table.phase == "playing"
            and not table.turn_seconds
            and not any(table.chairs[seat].plays_itself for seat in table.match.waiting_on)
            and any(player in self._world.online for player in table.seated)
        )


def _rebuilt(index):
    if isinstance(index, UniqueIndex):
        return {key: record.id for record in index._repository for key in index._keys(record)}
    groups = {}
    for record in index._repository:
        if (key := index._key(record)) is not None:
            groups.setdefault(key, {})[record.id] = None
    return groups
