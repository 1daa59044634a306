"""`knock`."""

from moo.commands.core.command import Call, command
from moo.commands.world.exits import exit_named
from moo.domain.objects.locks import may_pass
from moo.domain.speech import require_unmuted
from moo.model.rates import MESSAGES
from moo.text.english import sentence


@command("knock", "knock EXIT", summary="Knock, to be heard beyond an exit.", gives_way=True)
def knock(call: Call) -> None:
    world, player = call.world, call.player
    phrase = call.phrase.removeprefix("on ").removeprefix("at ")
    exit_ = exit_named(call, phrase.removesuffix(" door"))
    if exit_ is None and phrase in ("", "door"):
        locked = [
            each for each in world.exits_from[player.room] if not may_pass(world, each, player)
        ]
        exit_ = locked[0] if len(locked) == 1 else None
    if exit_ is None:
        raise call.usage_error("Knock where? Name one of the exits.")
    require_unmuted(call.ctx, player)
    call.ctx.gate.require(MESSAGES)
    call.tell(f"You knock at the {exit_.name} exit.")
    call.ctx.tell_bystanders(exit_.to, sentence(f"{player.name} knocks, from {call.room.name}"))
