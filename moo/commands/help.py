"""The `help` command. A page about a command opens with what its declaration says."""

from collections.abc import Mapping

from attrs import evolve

from moo.commands.core.command import Call, Command, Services, command
from moo.commands.core.game_names import programmed_game_named
from moo.commands.guessing import guess
from moo.commands.lines import SHORTHAND
from moo.commands.programming.help_pages import topic_of, with_published
from moo.commands.repeating import REPEAT
from moo.commands.social.socials import about_social, social_named
from moo.content.help.library import Category, HelpLibrary, Topic
from moo.content.help.markup import Block
from moo.model.context import Context
from moo.text.english import capitalised, listed, sentence
from moo.text.typed import words_of

MOST_RESULTS = 8
_MARKS = {**SHORTHAND, "::": "emote", **dict.fromkeys(REPEAT, "repeating")}


def help_lines(ctx: Context, services: Services, query: str) -> list[str]:
    """Needs no character, so it serves the login screen too."""
    library = with_published(ctx, services.help)
    words = words_of(query)
    if not words:
        return _overview(library)
    if words == ["index"]:
        return [_contents(category) for category in library.categories.values()]
    if words[0] == "search":
        return _search(library, " ".join(words[1:]))
    social = social_named(services, " ".join(words))
    if social and not library.has(query):
        return about_social(social)
    games = [game.title for game in ctx.games.values() if words[0] in game.verbs]
    # `hold` is a move before it is the start of hold'em.
    is_a_move = games and not (words[1:] or library.has(query) or words[0] in services.commands)
    found = None if is_a_move else _find(services, library, " ".join(words))
    if isinstance(found, Topic):
        return _page(found)
    if isinstance(found, Category):
        return [
            sentence(f"{found.name} help: {found.summary or 'its topics'}"),
            *map(_entry, found.topics),
            "Type help and a topic.",
        ]
    if games:
        return [f"That is a move in a game. Try {listed([f'help {g}' for g in games], 'or')}."]
    meant = guess(services.commands, query)
    if meant and isinstance(found := library.find(meant.command.name), Topic):
        return _page(found)
    near = [f"help {topic.title}" for topic in library.suggest(query)]
    return [f"There is no help on that. Try {listed(near or ['help index'], 'or')}."]


def _find(services: Services, library: HelpLibrary, query: str) -> Topic | Category | None:
    query = _MARKS.get(query, query)
    known = services.commands.get(query)
    # A category may share its name with a command's alias, as money does.
    return library.categories.get(query) or library.find(known.name if known else query)


def _overview(library: HelpLibrary) -> list[str]:
    return [
        "New here? Type tutorial, or help newcomers.",
        f"The categories are {listed(library.categories)}.",
        "Type help and a category, a command or a game. Or try help index, or help search wager.",
    ]


def _contents(category: Category) -> str:
    return f"{capitalised(category.name)}: {'; '.join(t.title for t in category.topics)}."


def _entry(topic: Topic) -> str:
    return sentence(f"{topic.title}: {topic.summary}" if topic.summary else topic.title)


def _search(library: HelpLibrary, words: str) -> list[str]:
    if not words:
        return ["Search for what? Try help search wager."]
    found = library.search(words)[:MOST_RESULTS]
    if not found:
        return ["No help page has those words. Try fewer, or help index."]
    return [*map(_entry, found), "Type help and a topic."]


def _page(topic: Topic) -> list[str]:
    lines = topic.lines()
    if topic.summary and not (lines and lines[0].startswith(topic.summary)):
        lines.insert(0, sentence(topic.summary))
    return [f"{topic.category} help: {topic.title}", *lines, "End of file."]


@command(
    "help TOPIC",
    "help CATEGORY",
    "help index",
    "help search WORDS",
    summary="Read about a command, a game or a subject.",
    aliases=("?", "@help"),
)
def show_help(call: Call) -> None:
    is_known = not call.phrase or call.services.help.has(call.text)
    if not is_known and (game := programmed_game_named(call, call.phrase)):
        call.tell(*_page(topic_of(game)))
    else:
        call.tell(*help_lines(call.ctx, call.services, call.text))


def with_declarations(library: HelpLibrary, commands: Mapping[str, Command]) -> HelpLibrary:
    def completed(topic: Topic) -> Topic:
        known = commands.get(topic.title.lower())
        if known is None:
            return topic
        opening = Block("paragraph", (_usage(known),))
        return evolve(topic, summary=known.summary, body=(opening, *topic.body))

    return HelpLibrary(
        evolve(category, topics=tuple(map(completed, category.topics)))
        for category in library.categories.values()
    )


def _usage(known: Command) -> str:
    forms = listed([f"`{form}`" for form in known.forms], "or")
    told = {form.split()[0] for form in known.forms}
    aliases = listed([f"`{alias}`" for alias in known.aliases if alias not in told])
    who = "" if known.needs == "player" else f"For {known.needs}s. "
    return f"{who}Type {forms}." + (f" It also goes by {aliases}." if aliases else "")
