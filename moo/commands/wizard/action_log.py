"""The record of what wizards do."""

import logging

from moo.commands.core.command import Call, command
from moo.model.moderation import Act
from moo.text.english import ago, sentence
from moo.text.numbers import whole_number

log = logging.getLogger(__name__)

USUAL_ACTS = 10
MOST_ACTS = 200


def record_act(call: Call, deed: str) -> None:
    """The deed follows the wizard's name: `booted Bo`."""
    text = sentence(f"{call.player.name} {deed}")
    # On a full disk the log alone has it, and a wizard can still boot, warn and shut down.
    if call.scene.can_save:
        call.world.acts.put(Act(call.world.new_id(), call.scene.now, text))
    call.scene.afterwards(lambda: log.info("%s", text))


@command("@log", "@log NUMBER", summary="Hear what wizards have done.", needs="wizard")
def list_acts(call: Call) -> None:
    count = whole_number(call.phrase) if call.phrase else USUAL_ACTS
    if not count or count > MOST_ACTS:
        raise call.misused(f"You can hear from 1 to {MOST_ACTS} acts.")
    acts = list(call.world.acts)[: -count - 1 : -1]
    lines = [f"{act.text} That was {ago(call.scene.now - act.at)}." for act in acts]
    call.tell(*lines or ["Nothing has been recorded."])
