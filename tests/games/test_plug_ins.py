"""What an installed game brings with it, and what is said of one that will not do."""

import shutil
import sys
from types import ModuleType

import pytest

from moo.content.files import ContentError, built_in
from moo.content.load import load_content
from moo.games import PluginError, discover
from moo.games.pig.game import Pig
from moo.model.settings import Content, Settings
from moo.rules import Option, State


def hog(**declared):
    return type("Hog", (Pig,), {"key": "hog", "title": "Hog", "board_price": 35, **declared})()


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Lets the entry point of a package named tavern-hog lead to this object."""
    info = tmp_path / "tavern_hog-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: tavern-hog\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[tavern_moo.games]\nhog = tavern_hog:GAME\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(sys.modules, "tavern_hog", ModuleType("tavern_hog"))
    return lambda game: setattr(sys.modules["tavern_hog"], "GAME", game)


def content_with(game, **folders):
    settings = Settings(content=Content(**{name: str(path) for name, path in folders.items()}))
    return load_content(settings, {**discover(), game.key: game})


def test_a_plug_in_comes_after_the_built_in_games(install):
    install(game := hog())
    games = discover()
    assert list(games)[-1] == "hog" and games["hog"] is game and "pig" in games


def test_a_plug_in_keeps_a_name_that_a_built_in_game_took_later(install):
    install(game := hog(key="farkle", title="Farkle"))
    assert discover()["farkle"] is game
    assert content_with(game)


@pytest.mark.parametrize("game", discover().values(), ids=discover())
def test_every_built_in_game_would_pass_as_a_plug_in(install, game):
    install(type("Hog", (type(game),), {"key": "hog", "title": "Hog"})())
    assert "hog" in discover()


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (Pig, "must name an instance of moo.rules.Game"),
        (hog(key="pig"), "already belongs to Pig"),
        (hog(title="Liars Dice"), "already belongs to liar's dice"),
        (hog(key="Big Hog"), "its key must be lower-case words"),
        (hog(key=9), "its key must be text"),
        (hog(rules=""), "it declares no rules"),
        (hog(rules="Roll.\nHold."), "must each be one line"),
        (hog(title="The Hog"), "a word other than a, an or the"),
        (hog(verbs="roll"), "must be a tuple"),
        (hog(verbs=("Roll",)), "single lower-case words"),
        (hog(verbs=("roll", "leave")), "its verb leave would hide a command"),
        (hog(fewest_seats=0), "fewest_seats must be from 1"),
        (hog(most_seats=1), "fewest_seats must be from 1"),
        (hog(board_price=0), "board_price must be a whole number"),
        (hog(board_price=2.5), "board_price must be a whole number"),
        (hog(options=(Option("timer", "a clock", 1, 1, 1),)), "a lower-case name of its own"),
        (hog(options=(Option("pause", "a rest", 1, 1, 1),)), "and not timer or pause"),
        (hog(options=(Option("target", "the goal", 1, 2, 3),)), "least <= default <= most"),
        (hog(state_type=State[None, None, None]), ""),
        (hog(start=lambda *_: sys.exit("Two\nlines")), "SystemExit: Two lines."),
    ],
)
def test_one_that_will_not_do_is_named_in_one_line(install, game, cause):
    install(game)
    with pytest.raises(PluginError) as error:
        discover()
    [line] = str(error.value).splitlines()
    assert line.startswith("Cannot use the game hog from the package tavern-hog: ")
    assert cause in line


def test_its_board_is_sold_wherever_boards_are_and_nowhere_else():
    world = content_with(hog(key="compass")).world
    sold = [{world.goods[key].game for key in room.stock} for room in world.rooms.values()]
    assert ["compass" in games for games in sold] == ["pig" in games for games in sold]
    assert world.goods["compass"].name == "brass compass"


def test_no_board_is_added_without_a_price_or_when_the_world_has_one():
    usual = load_content(Settings(), discover()).world
    assert content_with(hog(board_price=None)).world == usual
    assert content_with(hog(key="pig")).world == usual


def test_its_page_is_among_the_gadgets_and_falls_back_on_its_rules():
    library = content_with(hog(help_page="aliases: swine\r\n\r\nType `roll`.")).help
    assert library.find("swine").lines() == ["Type roll."]
    assert library.find("hog") in library.categories["gadgets"].topics
    assert content_with(hog()).help.find("hog").lines() == [Pig.rules]


def test_a_page_in_the_help_folder_wins(tmp_path):
    folder = shutil.copytree(built_in("help"), tmp_path / "help")
    (folder / "gadgets" / "hog.txt").write_text("House rules.")
    library = content_with(hog(help_page="Its own."), help=folder).help
    assert library.find("hog").lines() == ["House rules."]


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ("Type `roll.", "line 1: a backtick is not closed"),
        ("aliases: pig\nRoll.", 'line 1: the name "pig" already belongs to gadgets/pig.txt'),
    ],
)
def test_a_mistake_in_its_page_names_the_game(page, cause):
    with pytest.raises(ContentError, match=f"the help page of the game hog, {cause}"):
        content_with(hog(help_page=page))
