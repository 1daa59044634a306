"""What is written on a note, by whom, and who may rub it out."""

from moo.domain.objects.changes import set_traits
from moo.domain.objects.locks import opens
from moo.domain.speech import require_not_gagged, require_short, require_unmuted
from moo.model.context import Context
from moo.model.gate import deaf_to
from moo.model.records import Player, Thing
from moo.model.traits import NoteLine
from moo.model.world import World
from moo.text.english import sentence
from moo.text.quoting import quoted
from moo.text.refusal import Refused

MOST_LINES = 20
MOST_LINES_BY_A_GUEST = 2
LONGEST_LINE = 300


def read_lines(world: World, note: Thing, reader: int) -> list[str]:
    def worded(line: NoteLine) -> str:
        if line.writer is None:
            return sentence(line.text)
        by = "It reads" if line.writer == note.owner else f"{world.players[line.writer].name} wrote"
        return f"{by}, {quoted(line.text)}"

    return [worded(line) for line in lines_for(world, note, reader)]


def lines_for(world: World, note: Thing, reader: int) -> list[NoteLine]:
    return [line for line in note.traits.lines if reader not in deaf_to(world, line.writer or 0)]


def may_write(world: World, note: Thing, player: Player) -> bool:
    lock = note.traits.lock
    return note.owner == player.id or bool(lock and opens(world, lock, player))


def write_line(ctx: Context, note: Thing, writer: Player, text: str) -> bool:
    """Returns whether an earlier line of theirs has made way for it."""
    require_unmuted(ctx, writer)
    if not may_write(ctx.world, note, writer):
        raise Refused("That is not yours to write on. You can read it.")
    if note.owner is not None:
        require_not_gagged(ctx, writer, ctx.world.players[note.owner], "messages")
    require_short(text, LONGEST_LINE)
    lines = list(note.traits.lines)
    guests = [line for line in lines if line.writer not in (None, note.owner)]
    own = [line for line in guests if line.writer == writer.id]
    if replaces := len(own) >= MOST_LINES_BY_A_GUEST:
        lines.remove(own[0])
    elif len(lines) >= MOST_LINES:
        if not guests:
            raise Refused(f"It is full, with {MOST_LINES} lines. Its owner can erase some.")
        lines.remove(guests[0])
    set_traits(ctx.world, note, lines=(*lines, NoteLine(text, writer.id)))
    return replaces


def erasable(note: Thing, player: Player) -> list[NoteLine]:
    is_in_charge = player.role == "wizard" or note.owner == player.id
    lines = (line for line in note.traits.lines if line.writer is not None)
    return [line for line in lines if is_in_charge or line.writer == player.id]


def erase_lines(world: World, note: Thing, gone: list[NoteLine]) -> None:
    """By identity, since two lines may say the same."""
    left = (line for line in note.traits.lines if not any(line is each for each in gone))
    set_traits(world, note, lines=tuple(left))


def erase_everywhere(world: World, writer: int) -> None:
    for note in [thing for thing in world.things if thing.traits.lines]:
        if own := [line for line in note.traits.lines if line.writer == writer]:
            erase_lines(world, note, own)
