"""From a loaded world to a hub that is ready for connections."""

from collections.abc import Mapping

from moo.app.address_limits import Doorman
from moo.app.application import Hub
from moo.app.delivery import Switchboard
from moo.app.job_runner import Batcher
from moo.app.ports import Hasher, Timer
from moo.app.server_control import Porter
from moo.commands.core.command import Services
from moo.commands.help import with_declarations
from moo.commands.registry import all_commands
from moo.content.load import Content, load_library
from moo.content.world.sync import apply_plan
from moo.model.context import Scene
from moo.model.settings import Settings
from moo.model.world import Mark, Storage, World
from moo.rules import Chance
from moo.rules.game import AnyGame
from moo.tables.restore import restore

# No two of these look alike, and none depends on its case.
_CODE_CHARACTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_CODE_LENGTH = 12


def open_hub(
    *,
    world: World,
    storage: Storage,
    content: Content,
    games: Mapping[str, AnyGame],
    settings: Settings,
    chance: Chance,
    timer: Timer,
    hasher: Hasher,
) -> Hub:
    scene = Scene(world, settings, games, chance, now=timer.now())
    apply_plan(world, content.world)
    restore(scene)
    if world.needs_commit(Mark()):
        storage.commit(world.changes())
    world.settle()
    scene.effects.clear()  # Nobody is there to hear; what matters waits in their notes.
    code = "".join(chance.choice(_CODE_CHARACTERS) for _ in range(_CODE_LENGTH))
    commands = all_commands()
    doorman = Doorman(settings.limits, timer, world.bans)
    porter = Porter(scene, Switchboard(scene.recent), doorman, hasher, timer)
    services = Services(
        scene=scene,
        goods=content.world.goods,
        help=with_declarations(content.help, commands),
        read_help=lambda: with_declarations(load_library(settings, games), commands),
        desk=porter,
        history=storage,
        commands=commands,
        claim_code=code,
    )
    return Hub(services, Batcher(scene, storage, timer), porter)
