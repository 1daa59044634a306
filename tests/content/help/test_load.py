import pytest

from moo.content.files import ContentError
from moo.content.help.load import load_help
from moo.content.help.markup import Block
from tests.support.help import mentions

PAGE = """\
Title: Liar\u2019s dice
aliases: cheat, bluff,

A game of
nerve. Roll well
---------------
# Rules
1. Bid more than
20. Type `bid 4 fives`

2) Call.
- One
* Two
> Ada types `liar`.
> Bo is out.
"""


def loaded(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return load_help(folder)


@pytest.fixture
def library(tmp_path):
    files = {
        "gadgets/index.txt": "The boards",
        "gadgets/liars-dice.txt": PAGE,
        "gadgets/pig.txt": "Roll dice. Then hold.",
        "money/money.txt": "Credits pay wagers.",
        "money/list.txt": "Shows prices, for dice too.",
        "playing/play.txt": "Choose a move.",
        "playing/abort.txt": "title: @abort\nClose a menu.",
    }
    return loaded(tmp_path, files)


def test_a_page_is_parsed_into_blocks(library):
    topic = library.find("cheat")
    assert (topic.category, topic.slug, topic.title) == ("gadgets", "liars-dice", "Liar's dice")
    assert (topic.aliases, topic.summary) == (("cheat", "bluff"), "A game of nerve.")
    assert topic.body == (
        Block("paragraph", ("A game of nerve. Roll well",)),
        Block("heading", ("Rules",)),
        Block("steps", ("Bid more than 20. Type `bid 4 fives`", "Call.")),
        Block("list", ("One", "Two")),
        Block("example", ("Ada types `liar`.", "Bo is out.")),
    )
    assert mentions(topic) == ("bid 4 fives", "liar")


def test_a_page_is_heard_without_its_marks(library):
    assert library.find("cheat").lines() == [
        "A game of nerve. Roll well.",
        "Rules.",
        "1. Bid more than 20. Type bid 4 fives.",
        "2. Call.",
        "One.",
        "Two.",
        "Ada types liar.",
        "Bo is out.",
    ]


def test_a_bare_text_file_is_a_page(tmp_path):
    [topic] = loaded(tmp_path, {"House/House Rules.TXT": "Note: be kind. Have fun."}).topics
    assert (topic.category, topic.slug, topic.title) == ("house", "house-rules", "house rules")
    assert topic.summary == "Note: be kind."


def test_a_category_has_a_summary_and_its_topics(library):
    gadgets = library.find("Gadgets")
    assert gadgets.summary == "The boards."
    assert [topic.slug for topic in gadgets.topics] == ["liars-dice", "pig"]


@pytest.mark.parametrize(
    "query",
    ["liar's dice", "LIAR\u2019S  DICE.", "the liars-dice", "liarsdice?", "Bluff", "lia", "che"],
)
def test_a_topic_is_found_as_people_type_it(library, query):
    assert library.find(query).slug == "liars-dice"


def test_a_whole_name_beats_a_prefix_and_a_topic_beats_a_category(library):
    assert library.find("play").slug == "play"
    assert library.find("money").slug == "money"
    assert library.find("abort") is library.find("@abort") is not None


@pytest.mark.parametrize("query", ["", "the", "...", "pi", "pla", "zebra"])
def test_a_short_or_unclear_name_finds_nothing(library, query):
    assert library.find(query) is None


@pytest.mark.parametrize(
    ("query", "slugs"),
    [("lairs dice", ["liars-dice"]), ("pi", ["pig"]), ("nerve", ["liars-dice"]), ("", [])],
)
def test_a_miss_suggests_the_nearest_topics(library, query, slugs):
    assert [topic.slug for topic in library.suggest(query)] == slugs


@pytest.mark.parametrize(
    ("words", "slugs"),
    [
        ("dice", ["liars-dice", "pig", "list"]),
        ("the DICE, hold", ["pig"]),
        ("wager", ["money"]),
        ("menus", ["abort"]),
        ("dice zebra", []),
        ("?", []),
    ],
)
def test_search_needs_every_word_and_puts_titles_first(library, words, slugs):
    assert [topic.slug for topic in library.search(words)] == slugs


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("b/x.txt", " \n", "x.txt: this page has no text."),
        ("b/x.txt", "title: x\n", "x.txt: this page has no text."),
        ("b/x.txt", "Hi.\n\nType `look.", "x.txt, line 3: a backtick is not closed"),
        ("b/x.txt", "Type ` `.", "x.txt, line 1: a pair of backticks has no command"),
        ("b/x.txt", "Hi.\n\x1b[1mBold", "x.txt, line 2: remove the invisible character U+001B."),
        (
            "b/x.txt",
            "alias: y\nHi.",
            "line 1: alias is not part of a header. Did you mean aliases?",
        ),
        ("b/x.txt", "title: y\ntitle: z\nHi.", "line 2: the header gives the title twice."),
        ("b/x.txt", "title: !\nHi.", 'line 1: the name "!" needs a letter or a digit.'),
        ("b/x.txt", "\naliases: Pig\nHi.", 'line 2: the name "Pig" already belongs to a/pig.txt.'),
        ("b/pig.txt", "Hi.", 'pig.txt: the name "pig" already belongs to a/pig.txt.'),
        ("x.txt", "Hi.", "x.txt: move this page into the folder of a category."),
        ("a/b/x.txt", "Hi.", "b: a category cannot hold another."),
    ],
)
def test_a_mistake_gives_the_file_the_line_and_the_cause(tmp_path, name, text, message):
    with pytest.raises(ContentError) as caught:
        loaded(tmp_path, {"a/pig.txt": "Roll.", name: text})
    assert message in str(caught.value)


def test_one_stray_byte_in_a_page_is_refused_with_its_line(tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / "a" / "pig.txt").write_bytes(b"Roll.\n\nDon\x92t roll a 1.\n")
    with pytest.raises(ContentError, match=r"pig\.txt, line 3: .* Save the file as UTF-8\."):
        load_help(tmp_path)


def test_a_folder_with_no_pages_is_refused(tmp_path):
    with pytest.raises(ContentError, match="there are no pages here"):
        load_help(tmp_path)
