"""From a loaded world to a hub that is ready for connections."""

from collections.abc import Mapping

from moo.app.address_limits import AddressLimits
from moo.app.application import Application
from moo.app.delivery import Delivery
from moo.app.job_runner import JobRunner
from moo.app.ports import Clock, Hasher
from moo.app.server_control import LiveServerControl
from moo.commands.core.command import Services
from moo.commands.help import with_declarations
from moo.commands.registry import all_commands
from moo.content.load import Content, load_library
from moo.content.world.sync import apply_plan
from moo.model.context import Context
from moo.model.settings import Settings
from moo.model.world import Mark, Storage, World
from moo.rules import Chance
from moo.rules.game import AnyGame
from moo.tables.restore import restore

# No two of these look alike, and none depends on its case.
_CODE_CHARACTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_CODE_LENGTH = 12


def build_application(
    *,
    world: World,
    storage: Storage,
    content: Content,
    games: Mapping[str, AnyGame],
    settings: Settings,
    chance: Chance,
    clock: Clock,
    hasher: Hasher,
) -> Application:
    ctx = Context(world, settings, games, chance, now=clock.now())
    apply_plan(world, content.world)
    restore(ctx)
    if world.needs_commit(Mark()):
        storage.commit(world.changes())
    world.forget_undo()
    ctx.effects.clear()  # Nobody is there to hear; what matters waits in their notes.
    code = "".join(chance.choice(_CODE_CHARACTERS) for _ in range(_CODE_LENGTH))
    commands = all_commands()
    address_limits = AddressLimits(settings.limits, clock, world.bans)
    porter = LiveServerControl(ctx, Delivery(ctx.scrollback), address_limits, hasher, clock)
    services = Services(
        ctx=ctx,
        goods=content.world.goods,
        help=with_declarations(content.help, commands),
        read_help=lambda: with_declarations(load_library(settings, games), commands),
        server=porter,
        history=storage,
        commands=commands,
        claim_code=code,
    )
    return Application(services, JobRunner(ctx, storage, clock), porter)
