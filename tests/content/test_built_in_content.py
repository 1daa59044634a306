import pytest

from moo.content.load import load_content
from moo.games import discover
from moo.model.settings import Settings
from tests.support.help import mentions

GAMES = discover()


@pytest.fixture(scope="module")
def content():
    return load_content(Settings(), GAMES)


def test_the_store_beside_the_tavern_sells_every_board_for_at_most_100(content):
    rooms, goods = content.world.rooms, content.world.goods
    store = rooms[rooms["tavern"].exits["store"].to]
    assert store.exits["tavern"].to == "tavern"
    assert {goods[key].game for key in store.stock if goods[key].price <= 100} == set(GAMES)


def test_a_new_character_gets_a_liars_dice_board(content):
    assert [goods.game for goods in content.world.goods.values() if goods.starter] == ["liars-dice"]


def test_every_room_can_be_reached_and_every_exit_has_a_way_back(content):
    rooms = content.world.rooms
    ways = {(key, way.to) for key, room in rooms.items() for way in room.exits.values()}
    assert ways == {(to, key) for key, to in ways}
    reached = {"tavern"}
    for _ in rooms:
        reached |= {to for key, to in ways if key in reached}
    assert reached == set(rooms)


def test_only_boards_answer_to_the_word_board(content):
    scenery = (thing for room in content.world.rooms.values() for thing in room.scenery.values())
    things = [thing for thing in scenery if thing.kind != "board"]
    things += [goods for goods in content.world.goods.values() if not goods.game]
    assert [thing.name for thing in things if " board" in f" {thing.name}"] == []


@pytest.mark.parametrize("key", GAMES)
def test_every_game_has_a_gadgets_page_that_names_its_verbs(content, key):
    topic = content.help.find(key)
    assert (topic.category, topic.title) == ("gadgets", GAMES[key].title)
    assert set(GAMES[key].verbs) <= {mention.split()[0] for mention in mentions(topic)}


def test_help_is_plain_ascii_and_every_category_has_a_summary(content):
    for topic in content.help.topics:
        assert all(line.isascii() for line in (topic.summary, *topic.lines())), topic.slug
    assert all(category.summary for category in content.help.categories.values())
