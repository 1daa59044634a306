"""What a password may be, and changing one."""

from attrs import evolve

from moo.domain import sign_ins
from moo.model.records import Player
from moo.model.settings import PASSWORD_TOO_SHORT, SHORTEST_PASSWORD
from moo.model.world import World
from moo.text.refusal import Refused
from moo.text.typed import LONGEST_LINE, safe


def require_usable_password(password: str) -> None:
    """For one that did not come as a typed line, and must work as one."""
    if len(password) < SHORTEST_PASSWORD:
        raise Refused(PASSWORD_TOO_SHORT)
    if password.isspace() or safe(password) != password or len(password.encode()) > LONGEST_LINE:
        raise Refused("That could not be typed at the login. Use one short line of visible text.")


def set_password(world: World, player: Player, password_hash: str) -> None:
    world.players.put(evolve(player, password_hash=password_hash))
    sign_ins.end_all(world, player.id)
