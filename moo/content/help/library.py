"""The help pages, and finding the one that a player means."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from itertools import takewhile

from attrs import frozen

from moo.content.help.markup import Block
from moo.text.typed import ARTICLES, folded, nearest

# `@reload` works again only on the pages that have changed, of up to this many.
MOST_PAGES_KEPT = 1024

_SHORTEST_PREFIX = 3
_MOST_SUGGESTIONS = 4
_MOST_SEARCH_WORDS = 8
# What a word counts for in a search, against one use in the body.
_NAME_WEIGHT = 20
_SUMMARY_WEIGHT = 5


@frozen
class Topic:
    category: str
    slug: str
    title: str
    aliases: tuple[str, ...]
    summary: str
    body: tuple[Block, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return (self.title, self.slug, *self.aliases)

    def lines(self) -> list[str]:
        """The body, for the ear."""
        return [line for block in self.body for line in block.lines()]


@frozen
class Category:
    name: str
    summary: str
    topics: tuple[Topic, ...]


def lookup_key(name: str) -> str:
    """The same for `Liar's Dice`, `the liars-dice` and `liarsdice`."""
    key = "".join(_words(name))
    return key.rstrip("?") or key


# For the names of pages, which unlike queries are few and short.
page_key = lru_cache(maxsize=8 * MOST_PAGES_KEPT)(lookup_key)


def _words(text: str) -> list[str]:
    words = folded(text).split()
    return [word for word in words if word not in ARTICLES] or words


def _stems(text: str) -> list[str]:
    stems = (word.strip("@?") for word in _words(text))
    return [stem.removesuffix("s") if len(stem) > 3 else stem for stem in stems if stem]


@lru_cache(maxsize=MOST_PAGES_KEPT)
def _weighted_stems(topic: Topic) -> Counter[str]:
    weights = Counter(_stems(" ".join(topic.lines())))
    weights.update(dict.fromkeys(_stems(" ".join(topic.names)), _NAME_WEIGHT))
    weights.update(dict.fromkeys(_stems(topic.summary), _SUMMARY_WEIGHT))
    return weights


class HelpLibrary:
    def __init__(self, categories: Iterable[Category]) -> None:
        self.categories: Mapping[str, Category] = {each.name: each for each in categories}
        self.topics = tuple(topic for each in self.categories.values() for topic in each.topics)
        self._topics = {page_key(name): topic for topic in self.topics for name in topic.names}
        self._pages: dict[str, Topic | Category] = {
            **{page_key(name): category for name, category in self.categories.items()},
            **self._topics,
        }
        self._stems = [_weighted_stems(topic) for topic in self.topics]

    @cached_property
    def _index(self) -> Mapping[str, Mapping[int, int]]:
        """For each stem, its weight in each topic, by number."""
        index: dict[str, dict[int, int]] = defaultdict(dict)
        for number, stems in enumerate(self._stems):
            for stem, weight in stems.items():
                index[stem][number] = weight
        return index

    @cached_property
    def _vocabulary(self) -> list[str]:
        return sorted(self._index)

    def has(self, name: str) -> bool:
        return lookup_key(name) in self._pages

    def find(self, query: str) -> Topic | Category | None:
        """The page with this name, or else the only one whose name starts this way."""
        key = lookup_key(query)
        if key in self._pages or len(key) < _SHORTEST_PREFIX:
            return self._pages.get(key)
        pages = [page for name, page in self._pages.items() if name.startswith(key)]
        return pages[0] if pages and all(page is pages[0] for page in pages) else None

    def suggest(self, query: str) -> list[Topic]:
        """A few topics for a query that `find` missed: by name, or else by what they say."""
        key = lookup_key(query)
        if not key:
            return []
        names = [name for name in self._topics if name.startswith(key)]
        names += nearest(key, self._topics, most=_MOST_SUGGESTIONS)
        alike = {self._topics[name].slug: self._topics[name] for name in names}
        return (list(alike.values()) or self.search(query))[:_MOST_SUGGESTIONS]

    def search(self, words: str) -> list[Topic]:
        """The topics that have every word, or a word that starts with it, best first."""
        found = [self._weights(stem) for stem in _stems(words)[:_MOST_SEARCH_WORDS]]
        total = sum(found, Counter[int]())
        numbers = [number for number in total if all(number in weights for weights in found)]
        numbers.sort(key=lambda number: (-total[number], number))
        # A page with just this name beats one with a longer name that uses the words more often.
        key = lookup_key(words)
        topics = (self.topics[number] for number in numbers)
        return sorted(topics, key=lambda topic: key not in map(page_key, topic.names))

    def _weights(self, stem: str) -> Counter[int]:
        if len(stem) < _SHORTEST_PREFIX:
            return Counter(self._index.get(stem, {}))
        weights: Counter[int] = Counter()
        onward = self._vocabulary[bisect_left(self._vocabulary, stem) :]
        for word in takewhile(lambda word: word.startswith(stem), onward):
            weights.update(self._index[word])
        return weights
