"""A command's declaration, and one call of it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeAlias, get_args

from attrs import define, frozen

from moo.commands.core.server_control import ServerControl
from moo.content.help.library import HelpLibrary
from moo.model.context import Context
from moo.model.ledger import History
from moo.model.records import Goods, Player, Role, Room
from moo.model.world import World
from moo.text.english import listed
from moo.text.refusal import Refused
from moo.text.typed import plain

Run: TypeAlias = Callable[["Call"], None]

_RANKS = {role: rank for rank, role in enumerate(get_args(Role))}


@frozen
class Command:
    """Dispatch, usage errors and help are all made from this."""

    name: str
    forms: tuple[str, ...]
    summary: str
    run: Run
    aliases: tuple[str, ...] = ()
    framed: bool = True  # Whether PREFIX and SUFFIX go round its output.
    needs: Role = "player"

    def allows(self, player: Player) -> bool:
        return _RANKS[player.role] >= _RANKS[self.needs]

    @property
    def usage(self) -> str:
        return f"Type {listed(self.forms, 'or')}."


def command(
    *forms: str,
    summary: str,
    name: str = "",
    aliases: tuple[str, ...] = (),
    framed: bool = True,
    needs: Role = "player",
) -> Callable[[Run], Command]:
    """The name is the first word of the first form, or else two, as in `@describe me`."""
    name = name or forms[0].split()[0].lower()
    return lambda run: Command(name, forms, summary, run, aliases, framed, needs)


@frozen
class Menu:
    labels: tuple[str, ...]
    choose: Callable[["Call", int], None]


@frozen
class Prompt:
    """A wait for a value. A line that fits is the answer, even if it is a command as well."""

    fits: Callable[["Call", str], bool]
    answer: Callable[["Call", str], None]
    takes_the_rest: bool = True  # Whether a line that means nothing else is an answer too.


@define
class Session:
    """What lasts as long as a login. It is changed only by effects, so it needs no undoing."""

    exempt: bool = False  # From the limits on rates.
    question: Menu | Prompt | None = None
    secret: Callable[[str], None] | None = None  # Takes the next line, as a password.
    it: int | None = None
    prefix: str = ""
    suffix: str = ""
    line_length: int = 0
    instruction: str = ""  # The tutorial's latest.
    ended: bool = False


@define
class Services:
    ctx: Context
    goods: Mapping[str, Goods]
    help: HelpLibrary
    read_help: Callable[[], HelpLibrary]
    server: ServerControl
    history: History
    commands: Mapping[str, Command]  # By name and by alias.
    claim_code: str


@define
class Call:
    services: Services
    ctx: Context
    world: World
    session: Session
    player_id: int
    verb: str = ""
    text: str = ""  # All that follows the verb, as typed.

    @property
    def player(self) -> Player:
        return self.world.players[self.player_id]

    @property
    def room(self) -> Room:
        return self.world.rooms[self.player.room]

    @property
    def phrase(self) -> str:
        """What follows the verb, for comparing."""
        return plain(self.text)

    def tell(self, *lines: str) -> None:
        for line in lines:
            self.ctx.tell(self.player_id, line)

    def update_session(self, **fields: object) -> None:
        for name, value in fields.items():
            self.ctx.after_commit(partial(setattr, self.session, name, value))

    def usage_error(self, why: str) -> Refused:
        return Refused(f"{why} {self.services.commands[self.verb].usage}")
