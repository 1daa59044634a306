"""The rules that all talk obeys."""

import re
from functools import partial
from math import ceil

from moo.commands.core.command import Call
from moo.model.rate_limit import RateLimit
from moo.model.records import Player
from moo.model.world import World
from moo.text.english import duration
from moo.text.refusal import Refused

BURST = 8  # Lines that may be sent at once.
MOST_CHARACTERS = 500  # In words that are stored, or sent to everyone.

QUOTES = '"\u201c\u201d'
_ONE_QUOTATION = re.compile(f"[{QUOTES}]([^{QUOTES}]*)[{QUOTES}]")


def require_unmuted(call: Call) -> None:
    """For anything that puts a player's own words, or a nudge from them, before others."""
    left = call.player.muted_until - call.ctx.now
    if left > 0:
        raise Refused(f"A wizard has muted you for another {duration(left)}. You can still play.")


def require_chat_rate(call: Call) -> None:
    """For a line that seeks someone out. A command that is then refused costs nothing."""
    if call.session.exempt:
        return
    ctx = call.ctx
    interval = 60 / ctx.settings.limits.chat_lines_per_minute
    rates = ctx.chat.rates.get(call.player_id) or RateLimit(interval, BURST)
    if wait := rates.wait(ctx.now):
        raise Refused(f"You are sending messages too fast. Try again in {duration(ceil(wait))}.")
    ctx.after_commit(partial(rates.spend, ctx.now))
    ctx.after_commit(partial(ctx.chat.rates.update, {call.player_id: rates}))


def require_not_gagged(call: Call, other: Player, what: str) -> None:
    """For what is meant for one player: `messages`, `gifts`."""
    require_unmuted(call)
    if other.id in deaf_to(call.world, call.player_id):
        raise Refused(f"{other.name} is not taking {what} from you.")


def require_online(call: Call, other: Player) -> None:
    if other.id not in call.world.online:
        raise Refused(f"{other.name} is not connected. Type who to hear who is.")


def require_short(text: str) -> None:
    if len(text) > MOST_CHARACTERS:
        raise Refused(f"That is {len(text):,} characters long. Keep it to {MOST_CHARACTERS}.")


def unquoted(text: str, lead_in: str = "") -> str:
    """The words themselves: `with "Hello"` is `Hello`, if `with` may lead in."""
    first, _, rest = text.strip().partition(" ")
    text = (rest if first.lower() == lead_in else text).strip()
    quotation = _ONE_QUOTATION.fullmatch(text)
    return quotation[1].strip() if quotation else text


def deaf_to(world: World, speaker: int) -> set[int]:
    """The players who have gagged this one."""
    return {world.gags[gag].player for gag in world.gags_against.ids(speaker)}
