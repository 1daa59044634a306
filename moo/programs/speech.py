"""What a program says. It is heard as its object's, under gags, mutes and rates."""

from moo.domain.objects.messages import as_its_own
from moo.model.context import Context
from moo.model.rates import Rate, lines_in
from moo.model.world import World
from moo.programs.use import Use, room_of
from moo.sandbox.port import Fault
from moo.sandbox.values import as_heard
from moo.text.refusal import Refused

LONGEST_LINE = 600
MOST_SAID = 2000  # In one run.

# For all of one keeper's things together, apart from what they tell whoever has just used them.
OBJECT_TALK = Rate(20, lambda limits: 2 * limits.room_lines_per_minute)


class Voice:
    def __init__(self, ctx: Context, use: Use) -> None:
        self._ctx, self._use = ctx, use
        self._said = 0

    def tell(self, text: str) -> None:
        use, line = self._use, self._line(text)
        if not (line and use.player and (listeners := self._willing([use.player.id]))):
            return
        if use.is_typed or not _is_playing(self._ctx.world, use.player.id):
            self._say(line, listeners, is_free=not use.timers_before)

    def announce(self, text: str) -> None:
        ctx, use, line = self._ctx, self._use, self._line(text)
        world, player = ctx.world, use.player and use.player.id
        present = world.online_in.ids(room_of(world, world.things.get(use.this.id) or use.this).id)
        others = [id for id in present if id != player and not _is_playing(world, id)]
        # The player answers for it too, since it may repeat their words.
        if line and (listeners := ctx.gate.let_through(self._willing(others))):
            self._say(line, listeners, is_free=False)

    def _line(self, text: str) -> str:
        self._said += len(text)
        if len(text) > LONGEST_LINE or self._said > MOST_SAID:
            raise Fault(f"it may say {LONGEST_LINE} characters in a line, and {MOST_SAID:,} in all")
        words = as_heard(text)
        return words and as_its_own(self._use.this, words)

    def _willing(self, listeners: list[int]) -> list[int]:
        ctx, use = self._ctx, self._use
        writers = filter(None, (ctx.world.players.get(id or 0) for id in use.writers))
        if any(writer.muted_until > ctx.now for writer in writers):
            return [id for id in listeners if id == use.program.author]
        deaf = use.deaf(ctx.world)
        return [id for id in listeners if id not in deaf]

    def _say(self, line: str, listeners: list[int], *, is_free: bool) -> None:
        gate, keeper = self._ctx.gate, self._use.keeper
        if keeper is not None and not is_free:
            try:
                with gate.on_account_of(keeper):
                    gate.require(OBJECT_TALK, lines_in(line))
            except Refused:
                return
        with gate.lifted():
            self._ctx.tell_all(listeners, line)


def _is_playing(world: World, player: int) -> bool:
    table = world.table_of.get(player)
    return table is not None and table.phase == "playing"
