"""Everything that the server reads from `world/` and `help/` as it starts."""

from collections.abc import Mapping
from pathlib import Path

from attrs import frozen

from moo.content.files import built_in
from moo.content.help.library import HelpLibrary
from moo.content.help.load import load_help
from moo.content.world.load import load_world, with_boards
from moo.content.world.schema import WorldPlan
from moo.model.settings import Settings
from moo.rules.game import AnyGame


@frozen
class Content:
    world: WorldPlan
    help: HelpLibrary


def load_content(settings: Settings, games: Mapping[str, AnyGame]) -> Content:
    """Raises `ContentError` at the first mistake."""
    world = load_world(Path(settings.content.world or built_in("world")), games)
    return Content(with_boards(world, games.values()), load_library(settings, games))


def load_library(settings: Settings, games: Mapping[str, AnyGame]) -> HelpLibrary:
    return load_help(Path(settings.content.help or built_in("help")), games.values())
