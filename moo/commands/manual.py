"""A command's help page opens with what its declaration says, so the two cannot disagree."""

from collections.abc import Mapping

from attrs import evolve

from moo.commands.core.command import Command
from moo.content.help.library import Library, Topic
from moo.content.help.markup import Block
from moo.text.english import listed


def with_declarations(library: Library, commands: Mapping[str, Command]) -> Library:
    def completed(topic: Topic) -> Topic:
        known = commands.get(topic.title.lower())
        if known is None:
            return topic
        opening = Block("paragraph", (_usage(known),))
        return evolve(topic, summary=known.summary, body=(opening, *topic.body))

    return Library(
        evolve(category, topics=tuple(map(completed, category.topics)))
        for category in library.categories.values()
    )


def _usage(known: Command) -> str:
    forms = listed([f"`{form}`" for form in known.forms], "or")
    aliases = listed([f"`{alias}`" for alias in known.aliases])
    who = "" if known.needs == "player" else f"For {known.needs}s. "
    return f"{who}Type {forms}." + (f" It also goes by {aliases}." if aliases else "")
