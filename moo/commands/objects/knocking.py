"""`knock`."""

from moo.commands.core.command import Call, command
from moo.commands.world.exits import exit_named
from moo.domain.objects.locks import may_pass
from moo.domain.speech import require_unmuted
from moo.model.rates import MESSAGES
from moo.model.records import Exit
from moo.text.english import sentence


def _exit_meant(call: Call) -> Exit | None:
    """With none named, the only one that is locked."""
    world, player = call.world, call.player
    phrase = call.phrase.removeprefix("on ").removeprefix("at ")
    if (named := exit_named(call, phrase.removesuffix(" door"))) or phrase not in ("", "door"):
        return named
    locked = [each for each in world.exits_from[player.room] if not may_pass(world, each, player)]
    return locked[0] if len(locked) == 1 else None


def names_an_exit(call: Call) -> bool:
    """If not, a world may have a social of that name."""
    return _exit_meant(call) is not None


@command("knock EXIT", "knock", summary="Be heard beyond an exit.", gives_way=True)
def knock(call: Call) -> None:
    player, exit_ = call.player, _exit_meant(call)
    if exit_ is None:
        raise call.usage_error("Knock where? Name one of the exits.")
    require_unmuted(call.ctx, player)
    call.ctx.gate.require(MESSAGES)
    call.tell(f"You knock at the {exit_.name} exit.")
    call.ctx.tell_bystanders(exit_.to, sentence(f"{player.name} knocks, from {call.room.name}"))
