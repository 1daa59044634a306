"""What a password may be, and changing one."""

import unicodedata
from typing import Literal

from attrs import evolve

from moo.domain import sign_ins
from moo.model.context import Context
from moo.model.records import Player
from moo.model.settings import PASSWORD_TOO_SHORT, SHORTEST_PASSWORD
from moo.model.world import World
from moo.text.refusal import Refused
from moo.text.typed import LONGEST_LINE, safe, straightened

LONGEST_COMPOSED = 300  # Putting a long run of accents in order takes quadratic time.


def _with_accents(form: Literal["NFC", "NFD"], text: str) -> str:
    return unicodedata.normalize(form, text) if len(text) <= LONGEST_COMPOSED else text


def normalized(password: str) -> str:
    """The form that is hashed, which is the same from any keyboard."""
    return _with_accents("NFC", straightened(password).strip())


def spellings(typed: str) -> list[str]:
    """The normal form, and then at most five others that an older hash may have been made from.

    Each costs a hash when the guess is wrong.
    """
    normal = normalized(typed)
    curly, decomposed = normal.replace("'", "\u2019"), _with_accents("NFD", normal)
    return list(dict.fromkeys([normal, typed, curly, decomposed, f"{normal} ", f" {normal}"]))


def require_usable_password(password: str) -> None:
    """For one that did not come as a typed line, and must work as one."""
    if safe(password) != password or len(password.encode()) > LONGEST_LINE:
        raise Refused("That could not be typed at the login. Use one short line of visible text.")
    if len(normalized(password)) < SHORTEST_PASSWORD:
        raise Refused(PASSWORD_TOO_SHORT)


def set_password(world: World, player: Player, password_hash: str) -> None:
    world.players.put(evolve(player, password_hash=password_hash))
    sign_ins.end_all(world, player.id)


def renew_hash(ctx: Context, player: Player, renewed: str | None) -> Player:
    """The password is the same, so browsers stay signed in. A failing disk only puts this off."""
    if renewed and renewed != player.password_hash and ctx.can_save:
        return ctx.world.players.put(evolve(player, password_hash=renewed))
    return player
