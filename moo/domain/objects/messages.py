"""A builder's words for what an exit or a thing does, and keeping them apart from the server's."""

import re
from collections.abc import Iterable

from attrs import frozen

from moo.domain.ownership import belongs_where_it_is, builder_of
from moo.model.gate import deaf_to
from moo.model.objects import Buildable, is_from_files
from moo.model.records import Player, Room
from moo.model.reserved_names import is_official
from moo.model.traits import PLAIN
from moo.model.world import World
from moo.text.english import capitalised, sentence
from moo.text.nouns import bare
from moo.text.pronouns import PRONOUNS, THEY
from moo.text.quoting import unpadded
from moo.text.typed import folded

LONGEST_MESSAGE = 300

# With the server's words that go before a builder's. Names that start with o are for the others.
FOR_EXITS = {
    **dict.fromkeys(("leave", "oleave"), "Leaving:"),
    **dict.fromkeys(("arrive", "oarrive"), "Arriving:"),
    "nogo": "That way is locked.",
}
FOR_THINGS = ("take_succeeded", "otake_succeeded", "drop_succeeded", "odrop_succeeded")

_BLANK = re.compile(r"%([nsoprt%])", re.IGNORECASE)


@frozen
class Message:
    line: str
    deaf: set[int]  # Those who have gagged its writer, and hear the usual line.


def deaf_to_any(world: World, writers: Iterable[int | None]) -> set[int]:
    return {deaf for writer in set(writers) if writer for deaf in deaf_to(world, writer)}


def writers_of(*built: Buildable) -> list[int | None]:
    return [writer for each in built for writer in (builder_of(each), each.owner)]


def as_its_own(world: World, built: Buildable, words: str, *, to_others: bool) -> str:
    """Only what the world's files wrote may start a line."""
    if is_from_files(built):
        return sentence(words)
    return sentence(f"From {source_of(world, built, to_others=to_others)}: {unpadded(words)}")


def source_of(world: World, built: Buildable, *, to_others: bool) -> str:
    """`the bell`. Its owner is named if it is called like somebody, or others may not know it."""
    name = "room" if isinstance(built, Room) else bare(built.name)
    is_somebody = any(
        is_official(each) or world.player_named.get(each) for each in folded(name).split()
    )
    if built.owner and (is_somebody or (to_others and not belongs_where_it_is(world, built))):
        return f"{world.players[built.owner].name}'s {name}"
    return f"the {name}"


def message(world: World, built: Buildable, name: str, actor: Player) -> Message | None:
    for source in world.things.lineage(built):
        if words := dict(source.traits.messages).get(name):
            to_others = name.startswith("o")
            if to_others and "%n" not in words.lower():
                words = f"%n {words}"
            words = _filled(words, built, actor)
            if name in FOR_EXITS and not is_from_files(built):
                line = sentence(f"{FOR_EXITS[name]} {unpadded(words)}")
            else:
                line = as_its_own(world, built, words, to_others=to_others)
            return Message(line, deaf_to_any(world, writers_of(built, source)))
    return None


def heard_by_actor(world: World, built: Buildable, name: str, actor: Player, usual: str) -> str:
    told = built.traits is not PLAIN and message(world, built, name, actor)
    return told.line if told and actor.id not in told.deaf else usual


def _filled(words: str, built: Buildable, actor: Player) -> str:
    they, them, their, themself = PRONOUNS.get(actor.pronouns, THEY)
    blanks = {"s": they, "o": them, "p": their, "r": themself, "t": bare(built.name), "%": "%"}

    def filled(blank: re.Match[str]) -> str:
        word = blanks.get(blank[1].lower(), actor.name)
        return capitalised(word) if blank[1] in "SOPRT" else word

    return _BLANK.sub(filled, words)
