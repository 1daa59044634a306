"""A help topic's text as HTML, with its commands linked to their pages."""

from urllib.parse import quote, urlencode

from twisted.web.template import Tag, tags

from moo.content.help.library import Category, HelpLibrary, Topic
from moo.content.help.markup import COMMAND, Block

HELP = "/help/"


def address_of(page: Topic | Category) -> str:
    path = f"{page.category}/{page.slug}" if isinstance(page, Topic) else f"{page.name}/"
    return HELP + quote(path)


def search_address(words: str) -> str:
    return f"{HELP}?{urlencode({'q': words})}" if words else HELP


class Article:
    def __init__(self, library: HelpLibrary, topic: Topic) -> None:
        self._library = library
        self._topic = topic
        # A command is linked only once, because a screen reader announces every link.
        self._unlinked = {each.slug: each for each in library.topics if each is not topic}

    def body(self) -> list[Tag]:
        return [self._block(block) for block in self._topic.body]

    def _block(self, block: Block) -> Tag:
        items = [self._text(item) for item in block.items if block.kind != "code"]
        match block.kind:
            case "heading":
                return tags.h2(items)
            case "paragraph":
                return tags.p(items)
            case "steps":
                return tags.ol([tags.li(item) for item in items], start=str(block.start))
            case "list":
                return tags.ul([tags.li(item) for item in items])
            case "example":
                return tags.div([tags.p(item) for item in items], class_="example")
            case "code":
                return tags.pre("\n".join(block.items), class_="example")

    def _text(self, text: str) -> list[Tag | str]:
        pieces = enumerate(COMMAND.split(text))
        return [self._command(piece) if place % 2 else piece for place, piece in pieces]

    def _command(self, command: str) -> Tag:
        address = self._address(command)
        return tags.a(tags.code(command), href=address) if address else tags.code(command)

    def _address(self, command: str) -> str | None:
        page: Topic | Category | None = None
        match command.split():
            case ["help"] | ["help", "index"]:
                return HELP
            case ["help", "search", *words]:
                return search_address(" ".join(words))
            # Capitals stand for whatever the reader will type.
            case ["help", *words] if not (name := " ".join(words)).isupper():
                page = self._library.categories.get(name) or self._library.find(name)
            case [verb, *_]:
                page = self._unlinked.pop(verb.lower().removeprefix("@"), None)
        return None if page is None or page is self._topic else address_of(page)
