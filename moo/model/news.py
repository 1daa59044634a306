"""News."""

from attrs import frozen

from moo.model.repository import Journal, Repository


@frozen
class NewsItem:
    id: int


class News(Repository[NewsItem]):
    def __init__(self, journal: Journal) -> None:
        super().__init__(journal, NewsItem, "news")
