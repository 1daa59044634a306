"""Reading a help folder: CATEGORY/TOPIC.txt, and CATEGORY/index.txt for a category's summary.

A page may start with `title:`, `aliases:` and `summary:` lines. The rest is in `markup`.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from attrs import evolve

from moo.content.files import ContentError, Source, files_in, folders_in, read_text
from moo.content.help.library import MOST_PAGES_KEPT, Category, HelpLibrary, Topic, page_key
from moo.content.help.markup import COMMAND, FENCE, Block, parse_blocks, spoken
from moo.rules.game import AnyGame
from moo.text.typed import folded, nearest, safe, single_spaced

GAMES = "gadgets"  # The category of the games' pages.
NO_GAMES = Category(GAMES, "The games.", ())
_FIELDS = ("title", "aliases", "summary")
_FIELD = re.compile(r"([A-Za-z]+) ?: ?(.*)")
_FENCE = re.compile(rf"{FENCE} ?\w*")  # Markdown may name a language there.
_FIRST_SENTENCE = re.compile(r".*?[.!?](?= |$)|.*")


class _Field(NamedTuple):
    text: str
    line: int | None = None


def load_help(folder: Path, games: Iterable[AnyGame] = ()) -> HelpLibrary:
    """The folder's pages, and one for each game that has none there."""
    for path in files_in(folder, ".txt"):
        if _slug(path, path.stem) != "readme":
            raise ContentError(path, "move this page into the folder of a category")
    claimed: dict[str, Source] = {}
    categories: dict[str, Category] = {}
    for path in folders_in(folder):
        category = _category(path, claimed)
        if category.topics and categories.setdefault(category.name, category) is not category:
            raise ContentError(path, f"another folder is also the category {category.name}")
    if not categories:
        raise ContentError(folder, "there are no pages here. Each is a file CATEGORY/TOPIC.txt")
    for game in games:
        _add_game(game, categories, claimed)
    return HelpLibrary(categories.values())


def _category(folder: Path, claimed: dict[str, Source]) -> Category:
    for inner in folders_in(folder):
        if files_in(inner, ".txt"):
            raise ContentError(inner, "a category cannot hold another. Move this folder up")
    name, summary, topics = _slug(folder, folder.name), "", []
    for path in files_in(folder, ".txt"):
        slug = _slug(path, path.stem)
        if slug == "index":
            _, body = _page(path, read_text(path))
            summary = " ".join(line for block in body for line in block.lines())
        else:
            topics.append(_filed_topic(path, name, slug, claimed))
    topics.sort(key=lambda topic: topic.slug)
    return Category(name, summary, tuple(topics))


def _filed_topic(path: Path, category: str, slug: str, claimed: dict[str, Source]) -> Topic:
    title = " ".join(re.split(r"[-_ ]+", safe(path.stem).lower()))
    return _topic(path, read_text(path), category, slug, title, claimed)


def _add_game(game: AnyGame, categories: dict[str, Category], claimed: dict[str, Source]) -> None:
    gadgets = categories.get(GAMES, NO_GAMES)
    if any(page_key(topic.slug) == page_key(game.key) for topic in gadgets.topics):
        return
    # An operator may keep a game's page anywhere, and the bare rules would add nothing to it.
    if not game.help_page and claimed.keys() & {page_key(game.key), page_key(game.title)}:
        return
    source, text = f"the help page of the game {game.key}", game.help_page or game.rules
    topic = _topic(source, text, GAMES, game.key, game.title, claimed)
    topics = sorted((*gadgets.topics, topic), key=lambda topic: topic.slug)
    categories[GAMES] = evolve(gadgets, topics=tuple(topics))


def _topic(
    source: Source, text: str, category: str, slug: str, called: str, claimed: dict[str, Source]
) -> Topic:
    header, body = _page(source, text)
    title = header.get("title", _Field(called))
    listed = header.get("aliases", _Field(""))
    aliases = tuple(filter(None, map(str.strip, re.split("[,;]", listed.text))))
    for name, line in (title, (slug, None), *((alias, listed.line) for alias in aliases)):
        if not page_key(name):
            raise ContentError(source, f'the name "{name}" needs a letter or a digit', line)
        first = claimed.setdefault(page_key(name), source)
        if first != source:
            other = f"{first.parent.name}/{first.name}" if isinstance(first, Path) else first
            raise ContentError(source, f'the name "{name}" already belongs to {other}', line)
    summary = header["summary"].text if "summary" in header else _opening(body)
    return Topic(category, slug, title.text, aliases, spoken(summary), body)


def _slug(path: Path, name: str) -> str:
    slug = "-".join(re.findall(r"\w+", folded(name)))
    if not slug:
        raise ContentError(path, "this name needs a letter or a digit")
    return slug


def _opening(body: tuple[Block, ...]) -> str:
    block = next((block for block in body if block.kind != "heading"), body[0])
    return str(_FIRST_SENTENCE.findall(block.items[0])[0])


@lru_cache(maxsize=MOST_PAGES_KEPT)
def _page(source: Source, text: str) -> tuple[dict[str, _Field], tuple[Block, ...]]:
    lines, code_since = [], 0
    for number, raw in enumerate(text.split("\n"), 1):
        if _FENCE.fullmatch(raw.strip()):
            lines.append(FENCE)
            code_since = 0 if code_since else number
        elif code_since:
            lines.append(safe(raw.expandtabs(4)).rstrip())
        else:
            lines.append(_checked(source, number, raw))
    if code_since:
        raise ContentError(source, "this code is not closed by three more backticks", code_since)
    header, length = _header(source, lines)
    body = parse_blocks(lines[length:])
    if not body:
        raise ContentError(source, "this page has no text")
    return header, body


def _checked(source: Source, number: int, raw: str) -> str:
    line = single_spaced(raw)
    if safe(line) != line:
        code = next(ord(char) for char in line if safe(char) != char)
        raise ContentError(source, f"remove the invisible character U+{code:04X}", number)
    if line.count("`") % 2:
        raise ContentError(source, "a backtick is not closed on this line", number)
    if not all(map(str.strip, COMMAND.findall(line))):
        raise ContentError(source, "a pair of backticks has no command in it", number)
    return line


def _header(source: Source, lines: list[str]) -> tuple[dict[str, _Field], int]:
    """The fields that have a value, and how many lines the header takes."""
    header: dict[str, _Field] = {}
    for number, line in enumerate(lines, 1):
        if not line:
            continue
        field = _FIELD.fullmatch(line)
        close = nearest(field[1].lower(), _FIELDS) if field else []
        if not field or not close:
            return header, number - 1
        if field[1].lower() != close[0]:
            cause = f"{field[1]} is not part of a header. Did you mean {close[0]}?"
            raise ContentError(source, cause, number)
        if close[0] in header:
            raise ContentError(source, f"the header gives the {close[0]} twice", number)
        if field[2]:
            header[close[0]] = _Field(field[2], number)
    return header, len(lines)
