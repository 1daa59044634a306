"""`@set` and `@eval`."""

import re

from attrs import evolve
from msgspec import DecodeError, json

from moo.commands.building.permissions import authorise
from moo.commands.core.command import Call, command
from moo.commands.programming.naming import find_programmable
from moo.domain.ownership import label
from moo.domain.speech import require_unmuted
from moo.programs.failures import properties_of
from moo.programs.running import evaluate
from moo.sandbox.port import Fault
from moo.sandbox.values import MOST_STATE
from moo.text.english import sentence
from moo.text.quoting import unpadded
from moo.text.refusal import Refused
from moo.text.typed import safe, straightened

_SETTING = re.compile(r"(.{1,100}?)\.(\w{1,40})(?: +to +| *= *)(.+)", re.IGNORECASE)
_WORDS = {"true": True, "false": False, "none": None, "null": None, "nothing": None}


@command(
    "@set THING.PROPERTY to VALUE",
    summary="Change what a room or thing of yours remembers.",
    needs="builder",
)
def set_property(call: Call) -> None:
    require_unmuted(call.ctx, call.player)
    if (parts := _SETTING.fullmatch(straightened(call.text))) is None:
        raise call.usage_error("Set what, to what?")
    this, name, value = find_programmable(call, parts[1]), parts[2], _value(parts[3])
    authorise(call, this, f"set {name} on {label(this)}")
    properties = properties_of(call.world, this)
    state = {**json.decode(properties.state), name: value}
    if value is None:
        del state[name]
    if len(text := json.encode(state).decode()) > MOST_STATE:
        raise Refused(f"Its state can have {MOST_STATE:,} characters. Set something to None first.")
    call.world.properties.put(evolve(properties, state=text))
    call.tell(f"You {'remove' if value is None else 'set'} {name} on {label(this)}.")


def _value(typed: str) -> object:
    """JSON, or else plain text."""
    whole = typed.removesuffix(".")  # Phones end a line with a full stop.
    if whole.lower() in _WORDS:
        return _WORDS[whole.lower()]
    try:
        if typed.count("[") + typed.count("{") > 100:
            raise DecodeError
        return json.decode(whole)
    except DecodeError:
        if typed[0] in '[{"':
            raise Refused('I can\'t read that value. Write it as JSON, as in ["ale", 2].') from None
        return typed


@command("@eval EXPRESSION", summary="Work out one expression of Python.", needs="programmer")
def eval_expression(call: Call) -> None:
    if not call.text:
        raise call.usage_error("Work out what?")
    try:
        answer = f"Value: {evaluate(call.ctx, call.player, straightened(call.text))}"
    except Fault as fault:
        answer = sentence(f"That failed: {fault.cause}")
    call.tell(unpadded(safe(answer)))
