"""Which command a line means when its verb is not one: by a synonym, or by another spelling."""

from collections.abc import Mapping
from itertools import dropwhile
from typing import NamedTuple

from moo.commands.core.command import Command
from moo.commands.synonyms import HARMLESS, LEAD_INS, LINES, NEAR_VERBS, TAILS, VERBS
from moo.model.table import Table
from moo.text.typed import plain

_LONGEST_QUESTION = 80
_MOST_WORDS = max(len(words.split()) for words in (*VERBS, *NEAR_VERBS))
_VERBS_OF_TWO_WORDS = {words for words in VERBS if words.count(" ") == 1}
_PUNCTUATION = "?!.: "


class Guess(NamedTuple):
    command: Command
    text: str
    is_safe: bool  # Whether to run it. If not, it is only named.


def guess(commands: Mapping[str, Command], line: str, table: Table | None = None) -> Guess | None:
    found = _whole_line(commands, line, table) or _by_first_words(commands, line)
    # `ready?` asks the others. It does not begin the game.
    if found and line.rstrip().endswith("?") and found.command.name not in HARMLESS:
        return found._replace(is_safe=False)
    return found


def is_set_phrase(line: str) -> bool:
    """Whether it is a synonym of several words, as `read mail` and `put down board` are."""
    words = _spellings(line[:_LONGEST_QUESTION])[1]
    return words in LINES or " ".join(words.split()[:2]) in _VERBS_OF_TWO_WORDS


def _spellings(typed: str) -> tuple[str, str]:
    """As the synonyms are written, with and without a leading slash or at sign."""
    words = plain(typed.replace(",", " ")).replace("'", "").rstrip(_PUNCTUATION)
    return words, words.lstrip("/@")


def _whole_line(commands: Mapping[str, Command], line: str, table: Table | None) -> Guess | None:
    if len(line) > _LONGEST_QUESTION:
        return None
    marked, words = _spellings(line)
    meaning = LINES.get(marked) or LINES.get(words)
    subject = " ".join(dropwhile(LEAD_INS.__contains__, words.split()))
    for tail in TAILS:
        subject = subject.removesuffix(tail)
    asked = meaning or LINES.get(subject) or (subject if subject in commands else None)
    if asked is None:
        return None
    verb, _, text = (asked if isinstance(asked, str) else asked(table)).partition(" ")
    known = commands[verb]
    if meaning or known.name in HARMLESS:
        return Guess(known, text, True)
    return None


def _by_first_words(commands: Mapping[str, Command], line: str) -> Guess | None:
    for count in range(_MOST_WORDS, 0, -1):
        parts = line.split(maxsplit=count)
        if len(parts) < count:
            continue
        text = "".join(parts[count:])
        marked, words = _spellings(" ".join(parts[:count]))
        if len(words.split()) < count:
            continue  # An article belongs to what follows.
        if name := VERBS.get(marked) or VERBS.get(words):
            return Guess(commands[name], text, True)
        if name := NEAR_VERBS.get(words):
            return Guess(commands[name], "", False)
        if known := commands.get(words) or commands.get(f"@{words}"):
            return Guess(known, text, known.name in HARMLESS)
    return None
