"""The tokens that let a browser back in with no password. Only their hashes are kept."""

import secrets
from hashlib import sha256

from attrs import evolve

from moo.model.context import Context
from moo.model.records import SignIn
from moo.model.world import World
from moo.text.durations import DAY

LIFETIME = 30 * DAY  # From the last visit.
MOST_PER_PLAYER = 10
MOST_UNUSED_TOKENS = 3  # Several tabs may renew at once, and an answer may be lost.


def _digest(token: str) -> str:
    # A token is too random to guess, so a slow hash would add nothing.
    return sha256(token.encode()).hexdigest()


def find(ctx: Context, token: str) -> SignIn | None:
    found = ctx.world.sign_in_by_digest.get(_digest(token))
    return found if found and ctx.now < found.expires else None


def begin(ctx: Context, player: int) -> tuple[int, str]:
    """Returns its id and its token. Those that were used longest ago make room for it."""
    world = ctx.world
    newest_first = sorted(world.sign_ins_of[player], key=lambda each: -each.expires)
    for old in newest_first[MOST_PER_PLAYER - 1 :]:
        world.sign_ins.remove(old.id)
    id = world.new_id()
    return id, _issue(ctx, SignIn(id, player, (), 0))


def _issue(ctx: Context, sign_in: SignIn, *still_good: str) -> str:
    """Store it with a new token, which is returned, and with no other but these digests."""
    token = secrets.token_urlsafe(32)
    digests = (*still_good, _digest(token))
    ctx.world.sign_ins.put(evolve(sign_in, digests=digests, expires=ctx.now + LIFETIME))
    return token


def renew(ctx: Context, sign_in: SignIn, token: str) -> str:
    """The old token stays good until a newer one is used, which shows that it arrived."""
    shown, *unused = _from(sign_in, token)
    return _issue(ctx, sign_in, shown, *unused[1 - MOST_UNUSED_TOKENS :])


def use(world: World, sign_in: SignIn, token: str) -> None:
    if (digests := _from(sign_in, token)) != sign_in.digests:
        world.sign_ins.put(evolve(sign_in, digests=digests))


def end_all(world: World, player: int) -> None:
    for sign_in in world.sign_ins_of[player]:
        world.sign_ins.remove(sign_in.id)


def _from(sign_in: SignIn, token: str) -> tuple[str, ...]:
    return sign_in.digests[sign_in.digests.index(_digest(token)) :]
