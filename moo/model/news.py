"""The wizards' news."""

from operator import attrgetter

from attrs import frozen

from moo.model.repository import Journal, Repository


@frozen
class NewsItem:
    id: int
    number: int  # What it is called by. It is kept when others are removed.
    at: float  # Unix time.
    text: str


class News(Repository[NewsItem]):
    def __init__(self, journal: Journal) -> None:
        super().__init__(journal, NewsItem, "news")

    def after(self, id: int = 0) -> list[NewsItem]:
        """Oldest first."""
        return sorted((item for item in self if item.id > id), key=attrgetter("id"))
