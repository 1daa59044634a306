"""Records of one kind, with indexes that follow every change and a journal that can undo it."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from typing import Any, Generic, Protocol, TypeAlias, TypeVar


class Record(Protocol):
    @property
    def id(self) -> int: ...


R = TypeVar("R", bound=Record)
Seen = TypeVar("Seen", contravariant=True)

# Each entry is a repository, an id, and the record that was there before.
Journal: TypeAlias = list[tuple["Repository[Any]", int, Any]]


class Follower(Protocol[Seen]):
    def follow(self, id: int, old: Seen | None, new: Seen | None) -> None: ...


class Repository(Generic[R]):
    def __init__(self, journal: Journal, record_type: type[R], stored_as: str = "") -> None:
        self.record_type = record_type
        self.stored_as = stored_as
        self.followers: list[Follower[R]] = []
        self._journal = journal
        self._records: dict[int, R] = {}

    def __getitem__(self, id: int) -> R:
        return self._records[id]

    def __contains__(self, id: object) -> bool:
        return id in self._records

    def __iter__(self) -> Iterator[R]:
        return iter(self._records.values())

    def __len__(self) -> int:
        return len(self._records)

    def get(self, id: int) -> R | None:
        return self._records.get(id)

    def all_of(self, ids: Iterable[int]) -> list[R]:
        return list(map(self._records.__getitem__, ids))

    def put(self, record: R) -> R:
        self._journal.append((self, record.id, self.restore(record.id, record)))
        return record

    def remove(self, id: int) -> None:
        if id in self._records:
            self._journal.append((self, id, self.restore(id, None)))

    def restore(self, id: int, record: R | None) -> R | None:
        """Set a record outside the journal, as loading and undoing do. Returns the old one."""
        old = self._records.get(id)
        if record is None:
            del self._records[id]
        else:
            self._records[id] = record
        for follower in self.followers:
            follower.follow(id, old, record)
        return old


class MultiIndex(Generic[R]):
    """An index of the records that share a key. A key of None leaves a record out."""

    def __init__(self, repository: Repository[R], key: Callable[[R], Hashable]) -> None:
        self._repository = repository
        self._key = key
        self._groups: dict[Hashable, dict[int, None]] = {}
        repository.followers.append(self)

    def ids(self, key: Hashable) -> Collection[int]:
        """A live view, in order of arrival."""
        return self._groups.get(key, ())

    def __getitem__(self, key: Hashable) -> list[R]:
        """In order of id, which is the same after a restart."""
        return self._repository.all_of(sorted(self._groups.get(key, ())))

    def follow(self, id: int, old: R | None, new: R | None) -> None:
        before = None if old is None else self._key(old)
        after = None if new is None else self._key(new)
        if before == after:
            return
        if before is not None:
            del self._groups[before][id]
            if not self._groups[before]:
                del self._groups[before]
        if after is not None:
            self._groups.setdefault(after, {})[id] = None


class UniqueIndex(Generic[R]):
    """An index by keys that each belong to one record."""

    def __init__(self, repository: Repository[R], keys: Callable[[R], Sequence[Hashable]]) -> None:
        self._repository = repository
        self._keys = keys
        self._ids: dict[Hashable, int] = {}
        repository.followers.append(self)

    def get(self, key: Hashable) -> R | None:
        id = self._ids.get(key)
        return None if id is None else self._repository[id]

    def follow(self, id: int, old: R | None, new: R | None) -> None:
        before = () if old is None else self._keys(old)
        after = () if new is None else self._keys(new)
        if before != after:
            for key in before:
                del self._ids[key]
            for key in after:
                self._ids[key] = id


class SharedIndex(Generic[R]):
    """An index in which a record has several keys, and a key several records."""

    def __init__(self, repository: Repository[R], keys: Callable[[R], Sequence[Hashable]]) -> None:
        self._repository = repository
        self._keys = keys
        self._groups: dict[Hashable, set[int]] = {}
        repository.followers.append(self)

    def __getitem__(self, key: Hashable) -> list[R]:
        """In order of id."""
        return self._repository.all_of(sorted(self._groups.get(key, ())))

    def follow(self, id: int, old: R | None, new: R | None) -> None:
        before = set(() if old is None else self._keys(old))
        after = set(() if new is None else self._keys(new))
        for key in before - after:
            self._groups[key].remove(id)
            if not self._groups[key]:
                del self._groups[key]
        for key in after - before:
            self._groups.setdefault(key, set()).add(id)
