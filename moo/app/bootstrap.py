"""Wiring: from a loaded world to an application that is ready for connections."""

from moo.app.address_limits import AddressLimits
from moo.app.application import Application
from moo.app.browser.forms import Forms
from moo.app.browser.pages import Pages
from moo.app.browser.updates import PageUpdates
from moo.app.countdown import Countdown
from moo.app.delivery import Delivery
from moo.app.job_runner import JobRunner
from moo.app.jobs import JobHandler
from moo.app.login import Login
from moo.app.password_checks import PasswordChecks
from moo.app.ports import Clock, Hasher, Process
from moo.app.restarts import Restarts
from moo.app.saved import Resumer
from moo.app.server_control import LiveServerControl
from moo.app.work_meter import WorkMeter
from moo.commands.core.command import Services
from moo.commands.help import with_declarations
from moo.commands.object_verbs import OBJECT_VERBS
from moo.commands.registry import all_commands
from moo.commands.repeating import repeatable_verbs
from moo.content.load import Content, load_library
from moo.content.world.sync import apply_plan
from moo.model.context import Context
from moo.model.world import Mark, Storage
from moo.tables.running.restore import restore

# No two of these look alike, and none depends on its case.
_CODE_CHARACTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_CODE_LENGTH = 12


def build_application(
    ctx: Context,
    content: Content,
    storage: Storage,
    clock: Clock,
    hasher: Hasher,
    process: Process,
) -> Application:
    world, settings = ctx.world, ctx.settings
    apply_plan(world, content.world)
    restore(ctx)
    if world.needs_commit(Mark()):
        storage.commit(world.changes())
    world.forget_undo()
    ctx.effects.clear()  # Nobody is there to hear; what matters waits in their notes.

    commands = all_commands()
    # These take only a line that names what they work on, and leave the rest to a social.
    shared = {word for verb in OBJECT_VERBS if verb.kind.is_named for word in verb.command.words}
    taken = commands.keys() - shared
    socials = {word: each for word, each in content.world.socials.items() if word not in taken}
    game_verbs = frozenset(verb for game in ctx.games.values() for verb in game.verbs)
    address_limits = AddressLimits(settings, clock, world.bans)
    meter = WorkMeter(clock)
    delivery = Delivery(ctx.scrollback, clock, meter)
    passwords = PasswordChecks(ctx, address_limits, hasher)
    countdown = Countdown(delivery, clock, process.stop)
    restarts = Restarts(storage, delivery, countdown, process)
    services = Services(
        commands=commands,
        object_verbs=OBJECT_VERBS,
        socials=socials,
        game_verbs=game_verbs,
        game_queries=frozenset(word for game in ctx.games.values() for word in game.query_words),
        repeatable=repeatable_verbs(commands, {*game_verbs, *socials}),
        help=with_declarations(content.help, commands),
        read_help=lambda: with_declarations(load_library(settings, ctx.games), commands),
        server=LiveServerControl(ctx, delivery, passwords, countdown, restarts),
        claim_code="".join(ctx.chance.choice(_CODE_CHARACTERS) for _ in range(_CODE_LENGTH)),
    )
    login = Login(ctx, services, passwords, delivery)
    forms = Forms(ctx, services, passwords, delivery)
    pages = Pages(ctx, login, address_limits.returns)
    handler = JobHandler(ctx, services, login, passwords, forms, pages)
    runner = JobRunner(ctx, handler, storage, clock, meter)
    updates = PageUpdates(ctx, services, clock)
    resumer = Resumer(ctx, delivery, passwords)
    return Application(
        ctx, services, runner, delivery, updates, resumer, restarts, address_limits, clock, ctx.now
    )
