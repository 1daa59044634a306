"""`ring bell`: a line whose verb belongs to a thing that the line names."""

from collections.abc import Iterator
from functools import partial

from moo.commands.core.command import Call, Command
from moo.commands.core.matching import find_thing
from moo.commands.guessing import guess
from moo.commands.lines import TAKE_SECRETS
from moo.commands.programming.using import use_verb
from moo.commands.world.movement import go_by
from moo.domain.ownership import belongs_where_it_is, builder_of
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

# No program is given a line that may have been meant for one of these.
_PRIVATE = TAKE_SECRETS | {"page", "whisper", "reply", "mail", "@gag", "@report"}
_PRIVATE_NOUNS = ("mail", "page", "password")
_BEFORE_A_NAME = frozenset({"from", "to", "at", "on", "in", "into", "with"})


def with_verb(call: Call) -> list[Programmable]:
    """What is at hand and has the line's verb."""
    things, verb = call.world.things, call.verb
    near = things.programmed_near(call.room, call.player_id)
    return [each for each in near if (found := things.program_of(each, verb)) and found.is_typed]


def programmed_command(call: Call, line: str, *, means_more: bool) -> Command | None:
    """What a stranger has left lying, or has given, takes no line that means anything else."""
    if not (call.phrase and (having := with_verb(call))):
        return None
    typed, meant = call.text.split()[:MOST_ARGS], guess(call.services.commands, line)
    if (meant and meant.command.name in _PRIVATE) or typed[0].lower() in _PRIVATE_NOUNS:
        return None
    if means_more or (meant and meant.is_safe) or call.verb in call.services.socials:
        having = [each for each in having if _is_expected(call, each)]
    named = [(_called(each), each) for each in having]
    # It may be a slip for `page Bo WORDS`, and no program may hear those.
    may_be_private = call.world.player_named.get(typed[0].lower().rstrip(",:"))
    for words, args in [(typed, [])] if may_be_private else _readings(typed):
        phrase = plain(" ".join(words))
        number = f"#{call.session.it}" if phrase == "it" else phrase
        by_number = [each for each in having if number == f"#{each.id}"]
        if fits := by_number or (name_words(phrase) and with_words(name_words(phrase), named)):
            run = partial(_run, phrase, [each.id for each in fits], args)
            return Command(call.verb, (call.verb,), "", run)
    return None


def _is_expected(call: Call, this: Programmable) -> bool:
    return belongs_where_it_is(call.world, this) or builder_of(this) == call.player_id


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
    named = find_thing(call, phrase, things) if things and phrase[:1] != "#" else None
    this = named or next(iter(having), None)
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
        advice = " To say something, use tell." if program.author == call.player_id else ""
        call.tell(f"Done.{advice}" if program.source else "Nothing happens.")
