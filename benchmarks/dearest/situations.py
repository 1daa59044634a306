"""Where a player may be when they type, and which lines mean something there."""

from collections.abc import Iterator, Sequence

from attrs import frozen

from benchmarks.dearest.crowd import BUILDER, HOST, WIZARD, moves_at, on_turn
from benchmarks.dearest.lines import OTHER, command_forms
from benchmarks.dearest.workshop import PROGRAMMER
from moo.model.table import Table

# With no verb, and after the words that dispatch reads in ways of its own.
_NO_COMMAND = (" WORDS", "zebra WORDS", "i WORDS", "/look WORDS", "where is WORDS", '"WORDS')
_FOR_OBJECTS = ("building", "objects", "programming", "world.carrying")
_LOGIN = ("connect NAME PASSWORD", "create NAME PASSWORD", "help TOPIC", "help search WORDS")


@frozen(eq=False)
class Situation:
    name: str
    player: str | None  # None at the login screen.
    forms: Sequence[str]  # Tried with ordinary words, and with long ones.
    first: Sequence[str] = ()  # What is typed to get there.
    short_forms: Sequence[str] = ()  # Tried with ordinary words only.


def situations(tables: Sequence[Table], longest: int) -> Iterator[Situation]:
    """`longest` is the size of what has been said before, in bytes."""
    commands = [*command_forms(), *_NO_COMMAND]
    yield Situation("A wizard", WIZARD, commands)
    yield Situation("A builder", BUILDER, (), short_forms=commands)
    yield Situation("A host", HOST, command_forms("moo.commands.play"), short_forms=commands)
    yield Situation("Paged", BUILDER, ["reply WORDS"])
    yield Situation("Which one?", WIZARD, [" WORDS"], ["look p"], ["1", "second", "pilot"])
    yield Situation("Asked for a wager", WIZARD, [" WORDS"], ["drop board", "setup"], ["5"])
    yield Situation("The menu of games", WIZARD, [" WORDS"], ["games"], ["1"])
    yield Situation("Changing a password", WIZARD, [" PASSWORD"], ["@password"])
    yield Situation("Framed", WIZARD, _NO_COMMAND, ["PREFIX start", "SUFFIX end"])
    for text in ("x" * longest, "p " * (longest // 2), "\u00e9 " * (longest // 3)):
        talk = ["@linelength 20", *[f"say {number} {text}" for number in range(30)]]
        yield Situation("After long talk, 20 wide", WIZARD, (), talk, ["last chat 30"])
    yield Situation("Logging in", None, [*_LOGIN, "who NAME", " WORDS"], short_forms=["who"])
    for first in (f"connect {OTHER}", "create Newcomer"):
        yield Situation("Asked for a password", None, [" PASSWORD"], [first])
    for table in tables:
        yield from _at_table(table)


def among_programs() -> Iterator[Situation]:
    """For a world that has the workshop."""
    commands = command_forms()
    forms = [form for package in _FOR_OBJECTS for form in command_forms(f"moo.commands.{package}")]
    own = [form.replace("THING", "bell").replace("BOARD", "hunch") for form in forms]
    verbs = ("ring bell WORDS", "wind THING", "wind WORDS at pet", "say pet WORDS", "say WORDS")
    short = [*commands, "out", "ring bell", "play hunch vs computer", "rules hunch", "help hunch"]
    yield Situation("In the workshop", PROGRAMMER, [*own, *verbs, *_NO_COMMAND], (), short)
    yield Situation("At the workshop's door", WIZARD, ["sound horn WORDS"], (), ["workshop"])
    more = ["@edit bell:ring more"]
    yield Situation("Ending the longest program", PROGRAMMER, [" WORDS"], more, ["."])
    game = ["play hunch vs computer"]
    yield Situation("In the longest game", PROGRAMMER, ["pick WORDS"], game, ["pick 99", "play"])


def _at_table(table: Table) -> Iterator[Situation]:
    match, player = table.running, on_turn(table)
    title, moves = match.game.key, moves_at(table)
    verbs = [f"{start} WORDS" for start in (*match.game.verbs, moves[-1])]
    short = [*moves, *command_forms("moo.commands.play")]
    yield Situation(f"On turn at {title}", player, [*verbs, " WORDS", "i WORDS"], (), short)
    yield Situation(f"The menu of {title}", player, [" WORDS"], ["play"], ["1"])
    yield Situation(f"Asked to confirm at {title}", player, [" WORDS"], ["leave"], ["yes"])
    for number, offer in enumerate(match.offers(min(match.waiting_on)), start=1):
        if offer.question:
            yield Situation(f"A prompt of {title}", player, [" WORDS"], ["play", str(number)])
            break
