"""Telling an owner of a fault, and switching off a program that keeps failing."""

import logging

from attrs import evolve

from moo.domain.objects.messages import deaf_to_any
from moo.model.context import Context
from moo.model.objects import Programmable
from moo.model.traits import Failures, Program, Properties
from moo.model.world import World
from moo.sandbox.port import Fault
from moo.sandbox.values import as_heard
from moo.text.nouns import bare
from moo.text.quoting import quoted

log = logging.getLogger(__name__)

MOST_IN_A_ROW = 5


def properties_of(world: World, this: Programmable) -> Properties:
    return world.properties.get(this.id) or Properties(this.id)


def failures_of(world: World, this: Programmable, program: Program) -> Failures | None:
    """Each object has its own, so a child cannot have its parent's program switched off."""
    failures = properties_of(world, this).failures.get(program.verb)
    return failures if failures and failures.program == program.id else None


def is_switched_off(world: World, this: Programmable, program: Program) -> bool:
    failures = failures_of(world, this, program)
    return failures is not None and failures.in_a_row >= MOST_IN_A_ROW


def line_and_cause(fault: Fault) -> str:
    """To follow `failed`."""
    where = f" at line {fault.line}" if 0 < fault.line < 10_000 else ""
    return f"{where}: {quoted(as_heard(fault.cause))}"


def _name(this: Programmable, program: Program) -> str:
    return f"The program {bare(this.name)}:{program.verb} (#{this.id})"


def report(
    ctx: Context, this: Programmable, program: Program, fault: Fault, then: str = ""
) -> bool:
    """Whether its owner will hear. The cause may be in the words of its author or its user."""
    news = f"{_name(this, program)} failed{line_and_cause(fault)}. {then}".rstrip()
    if this.owner is None:
        ctx.after_commit(lambda: log.warning("%s", news))
        return True
    is_gagged = this.owner in deaf_to_any(ctx.world, [program.author])
    return not is_gagged and ctx.notify(this.owner, news)


def note_failure(ctx: Context, this: Programmable, program: Program, fault: Fault) -> None:
    """The world's own programs are never switched off, as nobody inside could edit them."""
    if this.owner is None:
        report(ctx, this, program, fault)
        return
    world, off = ctx.world, "keeps failing, so it is off until it is edited."
    earlier, properties = failures_of(world, this, program), properties_of(world, this)
    failures = Failures(program.id, earlier.in_a_row + 1 if earlier else 1, line_and_cause(fault))
    world.properties.put(
        evolve(properties, failures={**properties.failures, program.verb: failures})
    )
    if failures.in_a_row < MOST_IN_A_ROW:
        report(ctx, this, program, fault)
    elif not report(ctx, this, program, fault, f"It {off}"):
        with ctx.gate.lifted():
            ctx.notify(this.owner, f"{_name(this, program)} {off}")


def clear_failures(world: World, this: Programmable, verb: str) -> None:
    properties = properties_of(world, this)
    if verb in properties.failures:
        others = {name: each for name, each in properties.failures.items() if name != verb}
        world.properties.put(evolve(properties, failures=others))
