"""Records to rows and back. Nothing here names a kind or a field, except the ledger's."""

import sqlite3
from collections.abc import Callable
from typing import Any

import attrs
from cattrs import Converter
from cattrs.gen import make_dict_unstructure_fn, override
from msgspec import json

from moo.model.ledger import Account
from moo.model.repository import Record
from moo.model.world import Changes, World
from moo.store.errors import StoreError

# An unknown field comes from a newer release, and would be lost at the record's next change.
_converter = Converter(forbid_extra_keys=True, detailed_validation=False)

_ACCOUNT = "account"


@_converter.register_unstructure_hook_factory(attrs.has)
def _stored_fields(record_type: Any) -> Callable[[Any], dict[str, Any]]:
    left_out: dict[str, Any] = {
        field.name: override(omit=True)
        for field in attrs.fields(record_type)
        if not field.metadata.get("stored", True)
    }
    return make_dict_unstructure_fn(
        record_type, _converter, _cattrs_omit_if_default=True, **left_out
    )


def _body(record: Record) -> str:
    fields = _converter.unstructure(record)
    del fields["id"]
    return json.encode(fields).decode()


def write(db: sqlite3.Connection, changes: Changes) -> None:
    for (kind, id), record in changes.records.items():
        if isinstance(record, Account):
            db.execute("INSERT OR REPLACE INTO accounts VALUES (?, ?)", (id, record.balance))
        elif record is not None:
            # An update in place leaves the index alone, which a replacement would not.
            db.execute(
                "INSERT INTO records VALUES (?, ?, ?)"
                " ON CONFLICT (kind, id) DO UPDATE SET body = excluded.body",
                (kind, id, _body(record)),
            )
        elif kind == _ACCOUNT:
            db.execute("DELETE FROM accounts WHERE id = ?", (id,))
        else:
            db.execute("DELETE FROM records WHERE kind = ? AND id = ?", (kind, id))
    for each in changes.transfers:
        db.execute(
            "INSERT INTO ledger (at, source, target, amount, memo) VALUES (?, ?, ?, ?, ?)",
            (each.at, each.source, each.target, each.amount, each.memo),
        )


def read(db: sqlite3.Connection) -> World:
    world = World()
    for id, balance in db.execute("SELECT id, balance FROM accounts ORDER BY id"):
        if not isinstance(balance, int):
            raise StoreError(f"The balance of account {id} is not a whole number.")
        world.accounts.restore(id, Account(id, balance))
    for (kind,) in db.execute("SELECT DISTINCT kind FROM records").fetchall():
        repository = world.stored.get(kind)
        if repository is None:
            raise StoreError(f"The data holds {kind!r} records, which need a newer release.")
        structure = _converter.get_structure_hook(repository.record_type)
        rows = db.execute("SELECT id, body FROM records WHERE kind = ? ORDER BY id", (kind,))
        for id, body in rows:
            try:
                record = structure({**json.decode(body), "id": id}, repository.record_type)
            except Exception as error:
                raise StoreError(
                    f"The record of {kind} {id} is damaged or needs a newer release"
                    f" ({type(error).__name__}: {error})."
                ) from error
            repository.restore(id, record)
    return world
