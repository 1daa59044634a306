"""The names and descriptions that a builder may write."""

import re
from functools import lru_cache

from anyascii import anyascii

from moo.commands.core.command import Call
from moo.model.records import Exit, Room
from moo.model.reserved_names import EXIT_NAME, RESERVED, is_reserved
from moo.model.world import World
from moo.text.english import capitalised
from moo.text.refusal import Refused
from moo.text.typed import ARTICLES, folded, single_spaced

LONGEST_NAME = 40
LONGEST_EXIT_NAME = 20
LONGEST_DESCRIPTION = 1000
MOST_ALIASES = 4

# With no full stop, comma or colon, a name cannot end the sentence that holds it.
_NAME = re.compile(r"[^\W_](?:[^\W_]|[ '-])*")
_VALUABLES = frozenset({"board", "boards", "credit", "credits"})


def tidied(text: str) -> str:
    """With single spaces, and without quotation marks round the whole."""
    text = single_spaced(text)
    quoted = re.fullmatch(r'"([^"]*)"\.?', text)
    return quoted[1].strip() if quoted else text


def split_at(word: str, text: str) -> tuple[str, str] | None:
    """What comes before and after the first such word that is not in quotation marks."""
    text = single_spaced(text)
    found = re.fullmatch(rf'(?:("[^"]*"|[^"]+?) )??{word} (.+)', text, re.IGNORECASE)
    return (tidied(found[1] or ""), tidied(found[2])) if found else None


def target_and_rest(call: Call, question: str, *between: str) -> tuple[str, str]:
    """The line, split at the first of these words that it has."""
    target, rest = next(filter(None, (split_at(word, call.text) for word in between)), ("", ""))
    if not target:
        raise call.usage_error(question)
    return target, rest


def spoken_words(name: str) -> list[str]:
    """A name as it sounds, so that a letter from another alphabet disguises nothing."""
    return [word for word in folded(anyascii(name)).split() if word not in ARTICLES]


@lru_cache(maxsize=8192)
def room_words(name: str) -> tuple[str, ...]:
    """For stored names, which one line may search through all of."""
    return tuple(spoken_words(name))


def rooms_called(world: World, name: str) -> list[Room]:
    words = tuple(spoken_words(name))
    return [room for room in world.rooms if room_words(room.name) == words]


def description(text: str) -> str:
    if len(text) > LONGEST_DESCRIPTION:
        raise Refused(
            f"That has {len(text):,} characters. A description can have {LONGEST_DESCRIPTION:,}."
        )
    return text


def room_name(call: Call, text: str, renaming: int | None = None) -> str:
    name = capitalised(_name(text))
    for room in rooms_called(call.world, name):
        if room.id != renaming:
            raise Refused(
                f"Room #{room.id} has that name. Choose another, or dig an exit to #{room.id}."
            )
    return name


def thing_names(call: Call, text: str, *, is_board: bool = False) -> tuple[str, tuple[str, ...]]:
    """The name, with no article, and the aliases. A board's name ends in that word."""
    games = [spoken_words(name) for g in call.ctx.games.values() for name in (g.key, g.title)]
    names = []
    for name in map(_name, _listed(text)):
        if is_board and name.lower().endswith(" board"):
            name = _name(name[: -len(" board")])
        words = spoken_words(name)
        if _VALUABLES.intersection(words) or words in games:
            passes_for = "another game" if is_board else "a board"
            raise Refused(f"That could pass for {passes_for} or for credits. Choose another name.")
        first, _, rest = name.partition(" ")
        names.append(rest if first.lower() in ARTICLES else name)
    return f"{names[0]} board" if is_board else names[0], tuple(names[1:])


def exit_names(
    call: Call, text: str, room: int, renaming: Exit | None = None
) -> tuple[str, tuple[str, ...]]:
    """The name and the aliases, none of which means anything else in that room."""
    games = call.ctx.games
    others = [exit_ for exit_ in call.world.exits_from[room] if exit_ != renaming]
    names = _listed(text.lower())
    for name in names:
        if len(name) > LONGEST_EXIT_NAME or not EXIT_NAME.fullmatch(name):
            raise Refused(
                f"An exit's name is one word of up to {LONGEST_EXIT_NAME} plain letters, digits"
                " and hyphens, starting with a letter."
            )
        is_move = any(name in game.verbs for game in games.values())
        if is_move or is_reserved(name, games) or name in call.services.commands:
            raise Refused(f"The word {name} already has a meaning. Choose another name.")
        if any(name in (exit_.name, *exit_.aliases) for exit_ in others):
            raise Refused(f"There is already an exit called {name} there. Choose another name.")
    return names[0], tuple(names[1:])


def _listed(text: str) -> list[str]:
    """`north,n`, or LambdaMOO's `north:n`. Each name may have its own quotation marks."""
    names = list(dict.fromkeys(map(tidied, re.split("[,:]", text.removesuffix(".")))))
    if len(names) > 1 + MOST_ALIASES:
        raise Refused(f"That is too many names. Give one, and up to {MOST_ALIASES} aliases.")
    return names


def _name(text: str) -> str:
    name = text.removesuffix(".").strip()
    if len(name) > LONGEST_NAME:
        raise Refused(f"That has {len(name):,} characters. A name can have {LONGEST_NAME}.")
    if not _NAME.fullmatch(name):
        raise Refused(
            "A name starts with a letter or digit, and may also have spaces, hyphens and"
            " apostrophes."
        )
    words = " ".join(spoken_words(name))
    if not words or words in RESERVED - _VALUABLES or words == "home":
        raise Refused("That name already has a meaning. Choose another.")
    return name
