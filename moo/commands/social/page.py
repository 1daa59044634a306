"""Talk for one player's ears. It goes only to a whole name, since a guess could give it away."""

import re
from functools import partial

from moo.commands.core.command import Call, command
from moo.commands.core.matching import player_named
from moo.domain.speech import require_chat_rate, require_not_gagged, require_online
from moo.model.records import Player
from moo.text.english import sentence
from moo.text.refusal import Refused
from moo.text.typed import QUOTES, unquoted

_WORDS_TO_NAME = re.compile(f"[{QUOTES}](.*)[{QUOTES}] +to +([^ ]+) *", re.IGNORECASE)


def _send(call: Call, other: Player, mine: str, theirs: str) -> None:
    if other.id == call.player_id:
        raise call.usage_error("Name someone other than yourself.")
    require_online(call.world, other)
    require_not_gagged(call.ctx, call.player, other, "messages")
    require_chat_rate(call.ctx, call.player_id, exempt=call.session.exempt)
    ctx = call.ctx
    ctx.tell(call.player_id, f"You {mine}", "chat")
    ctx.tell(other.id, f"{call.player.name} {theirs}", "chat")
    ctx.after_commit(partial(ctx.chat.paged_by.update, {other.id: call.player_id}))


def _page(call: Call, other: Player, text: str) -> None:
    _send(call, other, f'page {other.name}, "{text}"', f'pages, "{text}"')


@command("page NAME WORDS", summary="Speak privately to someone in any room.")
def page(call: Call) -> None:
    name, _, rest = call.text.partition(" ")
    other = player_named(call, name)
    if text := unquoted(rest, "with"):
        _page(call, other, text)
    else:
        beckoning = sentence(f"is looking for you in {call.room.name}")
        _send(call, other, f"tell {other.name} where you are.", beckoning)


@command("reply WORDS", summary="Answer your latest page or whisper.")
def reply(call: Call) -> None:
    pager = call.ctx.chat.paged_by.get(call.player_id)
    if pager is None:
        raise Refused("You have no page to answer. Type page NAME WORDS.")
    other, text = call.world.players[pager], unquoted(call.text)
    if not text:
        raise call.usage_error(f"Reply what to {other.name}?")
    _page(call, other, text)


@command(
    "whisper NAME WORDS",
    'whisper "WORDS" to NAME',
    summary="Speak privately to someone in the room.",
)
def whisper(call: Call) -> None:
    name, text = _name_and_words(call.text)
    if not text:
        raise call.usage_error("Whisper what, and to whom?")
    other = player_named(call, name)
    if other.id in call.world.online and other.room != call.player.room:
        raise Refused(f"{other.name} is not in this room. Type page {other.name} WORDS.")
    _send(call, other, f'whisper to {other.name}, "{text}"', f'whispers, "{text}"')


def _name_and_words(typed: str) -> tuple[str, str]:
    if found := _WORDS_TO_NAME.fullmatch(typed):
        return found[2], found[1].strip()
    if typed[:3].lower() == "to ":
        typed = typed[3:].lstrip()
    name, _, rest = typed.partition(" ")
    return name, unquoted(rest)
