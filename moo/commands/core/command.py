"""A command's declaration, and one call of it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import TypeAlias, get_args

from attrs import Factory, define, frozen

from moo.commands.core.buttons import Question
from moo.commands.core.server_control import ServerControl
from moo.content.help.library import HelpLibrary
from moo.content.world.schema import Social
from moo.model.context import Context, Tell
from moo.model.gate import Act
from moo.model.records import Player, Role, Room, Thing
from moo.model.table import Identity, Phase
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
    # Its words were free in the first release, so an exit or a game's implied move comes first.
    gives_way: bool = False

    @property
    def words(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)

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
    gives_way: bool = False,
) -> Callable[[Run], Command]:
    """The name is the first word of the first form, or else two, as in `@describe me`."""
    name = name or forms[0].split()[0].lower()
    return lambda run: Command(name, forms, summary, run, aliases, framed, needs, gives_way)


@frozen
class ObjectKind:
    """A kind of room or thing that brings verbs."""

    includes: Callable[[Room | Thing], bool]
    # The answer to its verbs when none is in reach. Without one they run, and say what they lack.
    absent: Callable[["Call"], Refused] | None = None
    # If given, its verbs take only a line that names one, and leave the rest to later sources.
    is_named: Callable[["Call"], bool] | None = None


@frozen
class Verb:
    """A command that a kind of object brings."""

    kind: ObjectKind
    command: Command
    is_useful: Callable[["Call", Thing], bool] = lambda call, thing: True  # For `examine`.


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
    is_question: bool = True  # If not, it only offers, as the next page does.
    as_typed: bool = False  # If not, the line is made plain, and so loses its articles.

    def read(self, line: str) -> str:
        return line if self.as_typed else plain(line)


@frozen
class Asked:
    """A menu or a prompt as a page shows it."""

    question: Question
    # Where the player sat, and whether play had begun. Once that changes, it is beside the point.
    table: tuple[Identity, Phase] | None
    until: float  # In uptime.


@frozen
class Instruction:
    """A step of the tutorial, as it is told and as a page shows it."""

    told: str = ""
    shown: Question | None = None


@define
class Session:
    """What lasts as long as a login. It is changed only by effects, so it needs no undoing."""

    exempt: bool = False  # From the limits on rates.
    question: Menu | Prompt | None = None
    asked: Asked | None = None  # It counts only while `question` is open.
    declined_rematch: Identity | None = None
    # The calls to resume that were put off: each game's id, and when it was called.
    put_off: frozenset[tuple[int, float | None]] = frozenset()
    it: int | None = None
    board: int | None = None  # The last that was bought, dropped or named.
    prefix: str = ""
    suffix: str = ""
    line_length: int = 0
    instruction: Instruction = Factory(Instruction)  # The tutorial's latest.
    ended: bool = False
    # For `!`: a verb and its text. It alone is set at once, since a refused line counts too.
    last: tuple[str, str] | None = None


@define
class Services:
    """What a command may need besides the world."""

    commands: Mapping[str, Command]  # By name and by alias, the objects' verbs included.
    object_verbs: Sequence[Verb]
    socials: Mapping[str, Social]  # By name and by alias.
    game_verbs: frozenset[str]  # Of all the games.
    game_queries: frozenset[str]
    repeatable: frozenset[str]  # The verbs that `!` keeps.
    help: HelpLibrary  # `@reload` puts a new one here.
    read_help: Callable[[], HelpLibrary]
    server: ServerControl
    claim_code: str

    @cached_property
    def verb_by_word(self) -> Mapping[str, Verb]:
        return {word: verb for verb in self.object_verbs for word in verb.command.words}


@define
class Call:
    ctx: Context
    services: Services
    session: Session
    player_id: int
    verb: str = ""
    text: str = ""  # All that follows the verb, as typed.
    chosen: Mapping[str, int | str] = Factory(dict)  # By phrase, the answers to `Which one?`.
    depth: int = 0  # How many programs have moved the player, one after another.
    can_repeat: bool = False  # Set for a verb that is not known in advance, such as a thing's.

    @property
    def world(self) -> World:
        return self.ctx.world

    @property
    def player(self) -> Player:
        return self.ctx.world.players[self.player_id]

    @property
    def room(self) -> Room:
        world = self.ctx.world
        return world.rooms[world.players[self.player_id].room]

    @property
    def phrase(self) -> str:
        """What follows the verb, for comparing."""
        return plain(self.text)

    def as_actor(self) -> Act:
        """Inside this, what others are told obeys this player's gags, mute and rates."""
        return self.ctx.gate.job_of(self.player_id, exempt=self.session.exempt)

    def tell(self, *lines: str) -> None:
        listener = (self.player_id,)
        for line in lines:
            self.ctx.effects.append(Tell(listener, line.rstrip(), "text"))

    def has_heard_since(self, effect: int) -> bool:
        tells = (each for each in self.ctx.effects[effect:] if isinstance(each, Tell))
        return any(self.player_id in each.players for each in tells)

    def tell_others(self, text: str, *but: int) -> None:
        """Tell the rest of the room, unless it is crowded."""
        self.ctx.tell_unless_crowded(self.player.room, text, (self.player_id, *but))

    def holds(self, thing: Thing) -> bool:
        return thing.place == self.player_id

    def update_session(self, **fields: object) -> None:
        for name, value in fields.items():
            self.ctx.after_commit(partial(setattr, self.session, name, value))

    def refer_to(self, thing: Thing) -> None:
        """Make it what `it` means, and, if it is a board, what a bare `setup` takes."""
        self.update_session(it=thing.id)
        if thing.game:
            self.update_session(board=thing.id)

    def on_behalf_of(self, player: int) -> "Call":
        """A call that shows things to another player, whose own session is out of reach."""
        is_own = player == self.player_id
        return self if is_own else Call(self.ctx, self.services, Session(), player)

    def on_or_off(self, why: str) -> bool | None:
        """None if the player only asks which it is. Anything else is a usage error."""
        if self.phrase not in ("", "on", "off"):
            raise self.usage_error(why)
        return self.phrase == "on" if self.phrase else None

    def usage_error(self, why: str) -> Refused:
        return Refused(f"{why} {self.services.commands[self.verb].usage}")
