"""The record of what wizards do."""

import logging

from moo.commands.core.command import Call, command
from moo.model.moderation import WizardAction
from moo.text.english import ago, sentence
from moo.text.numbers import whole_number

log = logging.getLogger(__name__)

USUAL_ACTIONS = 10
MOST_ACTIONS = 200


def log_action(call: Call, deed: str) -> None:
    """The deed follows the wizard's name: `booted Bo`."""
    text = sentence(f"{call.player.name} {deed}")
    # On a full disk the log alone has it, and a wizard can still boot, warn and shut down.
    if call.ctx.can_save:
        call.world.wizard_actions.put(WizardAction(call.world.new_id(), call.ctx.now, text))
    call.ctx.after_commit(lambda: log.info("%s", text))


@command("@log", "@log NUMBER", summary="Hear what wizards have done.", needs="wizard")
def list_actions(call: Call) -> None:
    count = whole_number(call.phrase) if call.phrase else USUAL_ACTIONS
    if not count or count > MOST_ACTIONS:
        raise call.usage_error(f"You can hear from 1 to {MOST_ACTIONS} acts.")
    actions = list(call.world.wizard_actions)[: -count - 1 : -1]
    lines = [f"{action.text} That was {ago(call.ctx.now - action.at)}." for action in actions]
    call.tell(*lines or ["Nothing has been recorded."])
