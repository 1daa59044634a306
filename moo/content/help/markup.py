"""The body of a help page.

Blank lines part paragraphs, and a line with no mark continues the one before. The marks are
`#` for a heading, `1.` for a step, `-` for an item and `>` for a line of an example. Text
keeps its backticks, which enclose a whole command. Between two lines of three backticks, lines
are kept just as they are, to be typed.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias

from attrs import evolve, frozen

from moo.text.english import sentence

Kind: TypeAlias = Literal["heading", "paragraph", "steps", "list", "example", "code"]

FENCE = "```"
COMMAND = re.compile(r"`([^`]*)`")
_STEP = re.compile(r"([0-9]{1,3})[.)] (.+)")
_MARKED: dict[Kind, re.Pattern[str]] = {
    "heading": re.compile(r"#+ ?(.+?)[ #:]*"),
    "list": re.compile(r"[-*\u2022] (.+)"),
    "example": re.compile(r"> ?(.+)"),
}


@frozen
class Block:
    kind: Kind
    items: tuple[str, ...]  # A heading or a paragraph has one.
    start: int = 1  # The number of the first step.

    def lines(self) -> Iterator[str]:
        for number, item in enumerate(self.items, self.start):
            text = item if self.kind == "code" else spoken(item)
            yield f"{number}. {text}" if self.kind == "steps" else text


def spoken(text: str) -> str:
    line = text.replace("`", "")
    return line if text.endswith((":", ";", ",")) else sentence(line)


def parse_blocks(lines: Iterable[str]) -> tuple[Block, ...]:
    """From lines with single spaces, and none at either end, except in code."""
    blocks: list[Block] = []
    flowing = False  # Whether the line before can be continued.
    unread = iter(lines)
    for line in unread:
        if line == FENCE and (code := tuple(filter(None, iter(unread.__next__, FENCE)))):
            blocks.append(Block("code", code))
        if not any(map(str.isalnum, line)):
            flowing = False
            continue
        last = blocks[-1] if blocks else None
        block = _begun(line, last if flowing else None)
        if last and flowing and block.kind == "paragraph":
            blocks[-1] = evolve(last, items=(*last.items[:-1], f"{last.items[-1]} {line}"))
        elif last and _extends(last, block, flowing):
            blocks[-1] = evolve(last, items=last.items + block.items)
        else:
            blocks.append(block)
        flowing = block.kind != "heading"
    return tuple(blocks)


def _begun(line: str, open_block: Block | None) -> Block:
    if step := _STEP.fullmatch(line):
        block = Block("steps", (step[2],), start=int(step[1]))
        # A wrapped sentence can also put a number and a full stop at the start of a line.
        if open_block is None or block.start == 1 or _extends(open_block, block, flowing=True):
            return block
    for kind, mark in _MARKED.items():
        if marked := mark.fullmatch(line):
            return Block(kind, (marked[1],))
    return Block("paragraph", (line,))


def _extends(last: Block, block: Block, flowing: bool) -> bool:
    if last.kind != block.kind:
        return False
    if block.kind == "steps":
        return block.start == last.start + len(last.items)
    return block.kind == "list" or (block.kind == "example" and flowing)
