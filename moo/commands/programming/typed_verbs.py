"""`ring bell`: a line whose verb belongs to a thing that the line names."""

from collections.abc import Iterator
from functools import partial

from moo.commands.core.command import Call, Command
from moo.commands.core.matching import find_thing
from moo.commands.programming.using import use_verb
from moo.commands.world.movement import go_by
from moo.model.objects import Programmable
from moo.model.rates import Rate
from moo.model.records import Thing
from moo.programs.use import Use
from moo.text.names import name_words, searchable, with_words
from moo.text.refusal import Refused
from moo.text.typed import ARTICLES, plain

MOST_WORDS_IN_NAME = 6
MOST_ARGS = 100
USES = Rate(30, lambda limits: 4 * limits.room_lines_per_minute, covers_lines=False)

_BEFORE_A_NAME = frozenset({"from", "to", "at", "on", "in", "into", "with"})


def with_verb(call: Call) -> list[Programmable]:
    """What is at hand and has the line's verb."""
    things, verb = call.world.things, call.verb
    near = things.programmed_near(call.room, call.player_id)
    return [each for each in near if (found := things.program_of(each, verb)) and found.is_typed]


def programmed_command(call: Call) -> Command | None:
    if not (call.phrase and (having := with_verb(call))):
        return None
    named = [(_called(each), each) for each in having]
    typed = call.text.split()[:MOST_ARGS]
    # It may be a slip for `page Bo WORDS`, and no program may hear those.
    may_be_private = call.world.player_named.get(typed[0].lower().rstrip(",:"))
    for words, args in [(typed, [])] if may_be_private else _readings(typed):
        phrase = plain(" ".join(words))
        is_it = [each for each in having if phrase == "it" and each.id == call.session.it]
        if fits := is_it or (name_words(phrase) and with_words(name_words(phrase), named)):
            run = partial(_run, phrase, [each.id for each in fits], args)
            return Command(call.verb, (call.verb,), "", run)
    return None


def _called(this: Programmable) -> str:
    return searchable(this.name, *(this.aliases if isinstance(this, Thing) else ("here",)))


def _readings(words: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    """The name and the arguments, of `order bartender ale` or of `order ale from bartender`."""
    most = min(len(words), MOST_WORDS_IN_NAME)
    for count in range(most, 0, -1):
        if words[count - 1].lower() not in ARTICLES:
            yield words[:count], words[count:]
    for count in range(min(most, len(words) - 1), 0, -1):
        if words[-count - 1].lower() in _BEFORE_A_NAME:
            yield words[-count:], words[: -count - 1]


def _run(phrase: str, fits: list[int], args: list[str], call: Call) -> None:
    """After `Which one?`, some may have gone."""
    meant = call.chosen.values() or fits
    having = [each for each in with_verb(call) if each.id in meant]
    things = [each for each in having if isinstance(each, Thing)]
    this = (find_thing(call, phrase, things) if things else None) or next(iter(having), None)
    program = call.world.things.program_of(this, call.verb) if this else None
    if this is None or program is None:
        raise Refused("You don't see that here. Type look to hear what is.")
    use = Use(this, program, call.player, args, is_typed=True, may_move_player=True)
    if call.player_id in use.deaf(call.world):
        raise Refused("That was made by someone whom you have gagged.")
    call.ctx.gate.require(USES)
    before = len(call.ctx.effects)
    use_verb(call, use, go_by)
    if not call.has_heard_since(before):
        call.tell("Done." if program.source else "Nothing happens.")
