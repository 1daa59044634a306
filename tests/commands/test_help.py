import pytest

from moo.commands.lines import split_verb
from moo.commands.registry import all_commands
from moo.content.load import load_content
from moo.games import discover
from moo.model.settings import Settings
from tests.support.help import mentions

COMMANDS = all_commands()
GAMES = discover()
CONTENT = load_content(Settings(), GAMES)
LIBRARY = CONTENT.help
MENTIONS = [(topic.slug, line) for topic in LIBRARY.topics for line in mentions(topic)]


def test_every_command_has_its_own_page_under_each_of_its_names(tavern):
    for word, known in COMMANDS.items():
        page = tavern["Ada"].type(f"help {word}")
        if word not in LIBRARY.categories:
            assert page[0].lower().endswith(f" help: {known.name}"), word
            assert (page[1], page[-1]) == (known.summary, "End of file.")


def test_every_command_that_a_page_names_exists(tavern):
    exits = {way.name for way in tavern.world.exits}
    moves = {verb for game in GAMES.values() for verb in (*game.verbs, *game.query_words)}
    known = {*COMMANDS, *exits, *moves, *CONTENT.world.socials, "yes", "no"}
    assert MENTIONS
    assert [(page, line) for page, line in MENTIONS if split_verb(line)[0] not in known] == []


def test_every_page_that_a_page_points_to_exists(tavern):
    for page, line in MENTIONS:
        if line.startswith("help "):
            assert not tavern["Ada"].type(line)[0].startswith(("There is no", "No help")), page


def test_every_category_lists_its_topics_and_the_index_has_them_all(tavern):
    index = " ".join(tavern["Ada"].type("help index"))
    for name, category in tavern.app.help.categories.items():
        first, *entries, _ = tavern["Ada"].type(f"help {name}")
        assert first.startswith(f"{name} help: ")
        assert [entry.partition(":")[0] for entry in entries] == [t.title for t in category.topics]
        assert all(topic.title in index for topic in category.topics)


@pytest.mark.parametrize(
    "line", ["help liar's dice", "HELP Liar\u2019s Dice.", "help liars-dice", "?liars dice"]
)
def test_a_topic_matches_whatever_its_case_and_punctuation(tavern, line):
    page = tavern["Ada"].type(line)
    assert (page[0], page[-1]) == ("gadgets help: liar's dice", "End of file.")


def test_searches_and_misses_point_somewhere(tavern):
    tavern.run("""
        Ada> ?
        Ada: New here? Type tutorial, or help newcomers.
        Ada> help search wager
        Ada: setup: ...
        Ada> help search zeppelin
        Ada: No help page has those words. Try fewer, or help index.
        Ada> help statment
        Ada: There is no help on that. Try help statement...
    """)


@pytest.mark.parametrize(
    ("mark", "page"), [("'", "say"), ("::", "emote"), ("-", "to"), ("!", "repeating")]
)
def test_a_mark_that_stands_for_a_command_has_its_page(tavern, mark, page):
    assert tavern["Ada"].type(f"help {mark}")[0].endswith(f" help: {page}")


def test_help_works_before_login(tavern):
    assert tavern.visitor().type("help create")[0] == "basics help: create"


def test_a_move_names_its_games_even_when_a_page_starts_with_that_word(tavern):
    tavern.run("""
        Ada> help hold
        Ada: That is a move in a game. Try help Pig or help Ship, Captain, Crew.
    """)
    assert tavern["Ada"].type("help hold em")[0].endswith("hold'em")
