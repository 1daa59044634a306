"""Reading `bell:ring`, and what a verb may be called."""

import re

from moo.commands.building.permissions import authorise, find_buildable
from moo.commands.core.command import Call
from moo.commands.synonyms import VERBS
from moo.domain.ownership import label
from moo.domain.speech import require_unmuted
from moo.model.objects import Programmable
from moo.model.records import Exit
from moo.model.traits import RULES, VERB_NAME
from moo.text.refusal import Refused
from moo.text.typed import ARTICLES

_THING_AND_VERB = re.compile(r"([^:]{1,100}): ?(\S+) ?(.*)")
# A verb is given the words after it, and these would be words that were meant to be private.
_PRIVATE = {word for word, name in VERBS.items() if name in ("page", "whisper", "reply")}


def find_programmable(call: Call, name: str) -> Programmable:
    if isinstance(built := find_buildable(call, name.strip()), Exit):
        raise Refused("An exit has no verbs. Give it messages, or give the room on_enter.")
    return built


def thing_and_verb(call: Call) -> tuple[Programmable, str, str]:
    """And the rest of the line, with any indentation."""
    parts = _THING_AND_VERB.fullmatch(call.text)
    if parts is None:
        raise call.usage_error("Name a thing and a verb, as in bell:ring.")
    verb = parts[2].lower().strip('".')
    return find_programmable(call, parts[1]), verb, parts[3]


def require_may_program(call: Call, this: Programmable, verb: str, deed: str) -> None:
    require_unmuted(call.ctx, call.player)
    authorise(call, this, f"{deed} {verb[:20]} on {label(this)}")
    if call.world.things.program_of(this, verb) is None:
        _require_free_name(call, this, verb)


def _require_free_name(call: Call, this: Programmable, verb: str) -> None:
    if not VERB_NAME.fullmatch(verb):
        raise Refused(
            "A verb is one word of 2 to 20 letters. One with an underscore is never typed."
        )
    if verb == RULES:
        if this.traits.kind != "board":
            raise Refused("Only a $board has rules. Type @create $board named NAME.")
        return
    known = call.services.commands.get(verb)
    brought = call.services.verb_by_word.get(verb)
    is_command = known is not None and not (known.gives_way and brought)
    if is_command or verb in (*_PRIVATE, *ARTICLES, "yes", "no"):
        raise Refused(f"The word {verb} already has a meaning. Choose another.")
