"""Talk for one player's ears. It goes only to a whole name, since a guess could give it away."""

import re
from functools import partial

from moo.commands.core.command import Call, command
from moo.commands.core.matching import player_named
from moo.commands.core.prompts import confirm, yes_or_no
from moo.commands.social.addressing import first_word, require_someone_else
from moo.domain.mail import addressed, send_mail
from moo.domain.speech import require_not_gagged
from moo.domain.whereabouts import away_lines
from moo.model.rates import MESSAGES, lines_in
from moo.model.records import Player
from moo.text.english import listed, sentence
from moo.text.quoting import quoted
from moo.text.refusal import Refused
from moo.text.typed import QUOTES, nearest, unquoted

MOST_PAGED = 5

_WORDS_TO_NAME = re.compile(f"[{QUOTES}](.*)[{QUOTES}] +to +([^ ]+) *", re.IGNORECASE)


def _send(call: Call, others: list[Player], mine: str, theirs: str) -> None:
    ctx = call.ctx
    ctx.tell(call.player_id, f"You {mine}", "chat")
    for other in others:
        require_someone_else(call, other)
        require_not_gagged(ctx, call.player, other, "messages")
        if other.id not in call.world.online:
            raise Refused(f"{other.name} is not connected. Type mail {other.name} TEXT.")
        ctx.gate.require(MESSAGES, lines_in(call.text))
        ctx.tell(other.id, f"{call.player.name} {theirs}", "chat")
        call.tell(*away_lines(ctx, other, call.player_id))
        ctx.after_commit(partial(ctx.chat.paged_by.update, {other.id: call.player_id}))


def _page(call: Call, others: list[Player], text: str) -> None:
    if len(others) == 1 and others[0].id not in call.world.online:
        _offer_mail(call, others[0], text)
        return
    names = listed(other.name for other in others)
    _send(call, others, f"page {names}, {quoted(text)}", f"pages, {quoted(text)}")


def _offer_mail(call: Call, other: Player, text: str) -> None:
    absent = f"{other.name} is not connected."
    try:
        addressed(call.ctx, call.player, other, text)
    except Refused as refusal:
        raise Refused(f"{absent} {refusal}") from None

    def send(call: Call) -> None:
        send_mail(call.ctx, call.player, call.world.players[other.id], text)

    shown = yes_or_no(f"{absent} Send that as mail?", "Send as mail")
    confirm(call, shown, send, "Nothing is sent.")


@command(
    "page NAME WORDS", "page NAME,NAME WORDS", summary="Speak privately to someone in any room."
)
def page(call: Call) -> None:
    first, rest = first_word(call.text)
    names = first.lower().rstrip(",:.").split(",")
    if len(names) > MOST_PAGED:
        raise Refused(f"You can page {MOST_PAGED} players at once. For everyone, use chat.")
    others = [player_named(call, name) for name in dict.fromkeys(names)]
    if text := unquoted(rest, "with"):
        _page(call, others, text)
    else:
        beckoning = sentence(f"is looking for you in {call.room.name}")
        _send(call, others, f"tell {listed(o.name for o in others)} where you are.", beckoning)


@command(
    "reply WORDS",
    summary="Answer your latest page or whisper, or the mail that you have just read.",
)
def reply(call: Call) -> None:
    pager = call.ctx.chat.paged_by.get(call.player_id)
    if pager is None:
        raise Refused("You have no page to answer. Type page NAME WORDS.")
    other, text = call.world.players[pager], unquoted(call.text)
    if not text:
        raise call.usage_error(f"Reply what to {other.name}?")
    _page(call, [other], text)


@command(
    "whisper NAME WORDS",
    'whisper "WORDS" to NAME',
    summary="Speak privately to someone in the room.",
)
def whisper(call: Call) -> None:
    name, text = _name_and_words(call)
    if not text:
        raise call.usage_error("Whisper what, and to whom?")
    other = player_named(call, name)
    if other.id in call.world.online and other.room != call.player.room:
        raise Refused(f"{other.name} is not in this room. Type page {other.name} WORDS.")
    _send(call, [other], f"whisper to {other.name}, {quoted(text)}", f"whispers, {quoted(text)}")


def _name_and_words(call: Call) -> tuple[str, str]:
    typed = call.text
    if found := _WORDS_TO_NAME.fullmatch(typed):
        return found[2], found[1].strip()
    name, rest = first_word(typed[3:].lstrip() if typed[:3].lower() == "to " else typed)
    parts = typed.rsplit(maxsplit=2)
    if len(parts) == 3 and parts[1].lower() == "to" and not _may_be_a_name(call, name):
        return parts[2], parts[0]
    return name, unquoted(rest)


def _may_be_a_name(call: Call, word: str) -> bool:
    """If so, the line is not for whoever ends it: `whisper Boo never lend to Ada`."""
    world, word = call.world, word.lower().rstrip(",:.")
    present = (world.players[id].name.lower() for id in world.online_in.ids(call.player.room))
    return bool(world.player_named.get(word) or nearest(word, present))
