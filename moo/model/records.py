"""The records that the world is made of. All are frozen, and share one series of ids.

They are stored as JSON under their field names. A field may be added, with a default; any
other change, a new default included, needs a migration.
"""

from collections.abc import Mapping
from sys import intern
from typing import Literal, TypeAlias

from attrs import Factory, field, frozen

from moo.model.traits import PLAIN, Traits
from moo.rules.state import Verbosity

Role: TypeAlias = Literal["player", "builder", "programmer", "wizard"]


def shared(text: str) -> str:
    """Thousands of records with the same words need only one copy of them."""
    return intern(text)


@frozen
class Room:
    id: int
    name: str
    description: str
    key: str = ""  # Its name in the world files.
    stock: tuple[str, ...] = ()  # The keys of the goods on sale here.
    owner: int | None = None  # Whoever built it.
    traits: Traits = PLAIN


@frozen
class Exit:
    id: int
    name: str
    room: int
    to: int
    aliases: tuple[str, ...] = ()
    key: str = ""
    owner: int | None = None
    description: str = ""
    traits: Traits = PLAIN


@frozen
class Thing:
    """Something that a player owns, or, with no owner, part of a room or a house board."""

    id: int
    name: str = field(converter=shared)  # With no article.
    description: str = field(converter=shared)
    place: int  # A room, a container, or the player who carries it.
    owner: int | None = None
    key: str = field(default="", converter=shared)  # Its goods or scenery in the world files.
    game: str = field(default="", converter=shared)  # The engine that a board carries.
    resale: int = 0  # Fixed when bought, so that no change of price costs its owner anything.
    maker: int | None = None  # Whoever built it, even after giving it away. The house, if deleted.
    aliases: tuple[str, ...] = ()
    traits: Traits = PLAIN
    lent_from: int | None = None  # Where it goes back to, while a borrower carries it.


@frozen
class Player:
    id: int
    name: str
    password_hash: str = field(repr=False)
    room: int
    role: Role = "player"
    description: str = ""
    home: int | None = None  # The tavern if None, or if the room has gone.
    muted_until: float = 0
    channels_off: tuple[str, ...] = ()
    watching: int | None = None  # A board.
    turns_played: Mapping[str, int] = Factory(dict)  # By game, counted only while hints last.
    recap: str = ""  # How their last game ended, for their next login.
    notes: tuple[str, ...] = ()  # What happened while they were away.
    topped_up_at: float = 0
    house_winnings: int = 0  # Won from computer players, on `house_day`.
    house_day: int = 0
    verbosity: Verbosity = "normal"
    line_length: int = 0
    sounds: bool = False
    msp: bool = False  # For a client that plays MSP without agreeing to it.
    plain_emotes: bool = False  # Whether they hear emotes without the mark.
    quiet: bool = True  # Whether the room's news is kept from them during a game.
    tutorial: int = 0  # 0 when off; otherwise the number of the next tip.
    tutorial_game: str = ""  # If they have named one.
    last_address: str = field(default="", repr=False)  # Of their latest login, for `@address`.
    former_names: tuple[str, ...] = ()  # In lower case. They still log in, and reach the player.
    club: int | None = None
    seen_at: float = 0  # Unix time, or 0 if it is not known.
    news_read: int = 0  # The id of the newest item that they have heard.
    pronouns: str = ""  # A key of `text.pronouns.PRONOUNS`, or empty if they have not chosen.
    aliases: tuple[tuple[str, str], ...] = ()  # Each is a word, and the line that it stands for.


@frozen
class SignIn:
    """One browser's leave to come back with no password."""

    id: int
    player: int
    digests: tuple[str, ...] = field(repr=False)  # Of its tokens, oldest first.
    expires: float  # Unix time.


@frozen
class Counter:
    """The last id given out. Ids are never reused, because the ledger keeps them."""

    id: int
    last: int


@frozen
class Presence:
    """A player who is online. Not stored."""

    id: int
    room: int
    connection: int


@frozen
class Absence:
    """When a seated player lost their connection, in uptime. Not stored."""

    id: int
    since: float


@frozen
class Goods:
    """Something that a shop can sell."""

    key: str
    name: str  # With no article.
    description: str
    price: int
    game: str = ""  # The engine, if this is a board.
    starter: bool = False  # Whether each new character is given one.
