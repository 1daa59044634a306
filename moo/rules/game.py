"""What a rules engine must provide."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, TypeAlias, TypeVar

from moo.rules.choices import Advice, Level, Offer, Option, Options
from moo.rules.picture import Picture, SeatPicture
from moo.rules.state import Chance, Private, Public, Seat, Secret, State, Step, View

Move = TypeVar("Move")

FACT_WORDS = frozenset({"dice", "hand", "bid", "board", "pot", "scores", "cups"})

MOST_PRICE = 1_000_000  # Of a board, or of anything else in a shop.


class Game(ABC, Generic[Public, Private, Secret, Move]):
    """A pure engine: a state and a move go in, and a new state and its events come out.

    Only `start`, `apply` and `leave` see the whole state. Menus, prompts, pictures and advice are
    made from a view, so they cannot hold what that seat may not know. Events are made from the
    whole state: the engine itself must keep secrets out of them.
    """

    key: str
    title: str  # As it stands inside a sentence: "liar's dice".
    rules: str  # A few sentences, for the `rules` command.
    verbs: tuple[str, ...]  # The first word of each move. A bare `play` is always the menu.
    state_type: type[State[Public, Private, Secret]]
    fewest_seats: int = 2
    most_seats: int | None = None
    options: tuple[Option, ...] = ()
    # Labels, each starting with a verb, for buttons that keep their places while not on offer.
    button_labels: tuple[str, ...] = ()
    query_words: tuple[str, ...] = ()  # The first word of each line that `query` may answer.
    keeps_articles: bool = False  # So that the `a` of `a spades` reaches the game.
    in_pairs: bool = False  # For four: seats 0 and 2 play seats 1 and 3.
    # The normal computer plays on for someone who leaves, and `leave` is never called.
    replaces_leavers: bool = False
    version: int = 1  # Of the saved state; see `upgrade`.
    # A game in a package of its own brings these; one in this package has files for them.
    help_page: str = ""  # In the format of a help file. Without one, its page is `rules`.
    board_price: int | None = None  # Puts its board in every shop that sells boards.

    @abstractmethod
    def start(self, seats: int, options: Options, chance: Chance) -> Step[Public, Private, Secret]:
        """Begin a game. Seats count from 0, in the order of joining."""

    @abstractmethod
    def parse(self, view: View[Public, Private], line: str) -> Move:
        """The legal move that a seat still in asks for; otherwise raise `Refused`.

        The line starts with one of `verbs`. It is in lower case, with single spaces and
        straight quotes, and has no final full stop. Unless `keeps_articles`, it has no articles.
        """

    @abstractmethod
    def apply(
        self, state: State[Public, Private, Secret], seat: Seat, move: Move, chance: Chance
    ) -> Step[Public, Private, Secret]:
        """Make a move that `parse` returned."""

    def leave(
        self, state: State[Public, Private, Secret], seat: Seat, chance: Chance
    ) -> Step[Public, Private, Secret]:
        """Go on without a seat. At least two others are still in, and all have been told.

        Every game needs it, unless it `replaces_leavers`.
        """
        raise NotImplementedError

    @abstractmethod
    def still_in(self, public: Public) -> tuple[Seat, ...]:
        """The seats that may yet win, in order."""

    @abstractmethod
    def waiting_on(self, public: Public) -> tuple[Seat, ...]:
        """The seats that must move before the game can go on."""

    @abstractmethod
    def offers(self, view: View[Public, Private]) -> tuple[Offer, ...]:
        """What a seat still in can do now, on its turn or out of it."""

    @abstractmethod
    def default_move(self, view: View[Public, Private]) -> str:
        """The command that is played for a seat whose time has run out.

        It must end that seat's wait, or else start a new turn.
        """

    @abstractmethod
    def prompt(self, view: View[Public, Private]) -> str:
        """What the decision needs. It follows `It's your turn.` on the same line.

        At `full` verbosity it is also the recap for a player who has just come back, so it must
        not count on anything having been heard.
        """

    def facts(self, view: View[Public, Private]) -> Mapping[str, str]:
        """The lines of `status`, each under the word that asks for it alone.

        The words are `dice`, `hand`, `bid`, `board`, `pot`, `scores` and `cups`.
        """
        return {}

    def query(self, view: View[Public, Private], line: str) -> str | None:
        """The answer to a question of this game's own, such as `last trick`, from anyone there.

        The line starts with one of `query_words`. With None, it is read as any other line is.
        """
        return None

    def picture(self, view: View[Public, Private]) -> Picture:
        """The view as data, for clients that draw the table. By default, just its facts."""
        facts = {word.capitalize(): line for word, line in self.facts(view).items()}
        return Picture(seats=(SeatPicture(),) * len(view.names), facts=facts)

    def advise(self, view: View[Public, Private], level: Level, chance: Chance) -> Advice:
        """A computer player's move, for a seat that is waited on. `hint` gives the expert's.

        It runs on the server's only thread, so it may take a few milliseconds at most.
        """
        return Advice(self.default_move(view), "It is the simplest move.")

    def odds(self, view: View[Public, Private]) -> str:
        """One line of what can be worked out from this view, or nothing."""
        return ""

    def shares(self, public: Public) -> Mapping[Seat, float]:
        """A weight for each seat still in: its chance of winning, as far as everyone can see.

        The pot of a stopped game is divided by them. They are finite, not negative and not all
        zero, and need not add up to 1.
        """
        return dict.fromkeys(self.still_in(public), 1)

    def check_options(self, options: Options) -> None:
        """Raise `Refused` if options that are each in range do not go together."""
        return

    def implied(self, line: str) -> str | None:
        """The command that a line with no verb clearly stands for, such as `4 fives`.

        It may raise `Refused` instead, to say that this table has no such move.
        """
        return None

    def upgrade(self, version: int, saved: Any) -> Any:
        """Turn the JSON of a state saved at `version` into that of the next version."""
        raise ValueError(f"{self.key} cannot read a state of version {version}")


AnyGame: TypeAlias = Game[Any, Any, Any, Any]
