"""What a program says. It is heard as its object's, under gags, mutes and rates."""

from moo.domain.objects.messages import as_its_own
from moo.domain.ownership import belongs_where_it_is
from moo.model.context import Context
from moo.model.rates import Rate, lines_in
from moo.programs.use import Use, room_of
from moo.sandbox.port import Fault
from moo.sandbox.values import as_heard
from moo.text.refusal import Refused

LONGEST_LINE = 600
MOST_SAID = 2000  # In one run.
# For a thing that is carried, or lies in another's room: how much of a run the room hears, and
# what each line counts for.
MOST_LINES_AS_A_GUEST, COST_AS_A_GUEST = 2, 5

# For all of one keeper's things together, apart from what they tell whoever has just used them.
OBJECT_TALK = Rate(20, lambda limits: 2 * limits.room_lines_per_minute)


class Voice:
    def __init__(self, ctx: Context, use: Use) -> None:
        self._ctx, self._use = ctx, use
        self._said = self._announced = 0
        self._is_guest = not belongs_where_it_is(ctx.world, use.this)

    def tell(self, text: str) -> None:
        use, line = self._use, self._line(text, to_others=False)
        if not (line and use.player and (listeners := self._willing([use.player.id]))):
            return
        if use.is_typed or not self._ctx.world.is_playing(use.player.id):
            self._say(line, listeners, is_free=not use.timers_before)

    def announce(self, text: str) -> None:
        ctx, use, line = self._ctx, self._use, self._line(text, to_others=True)
        self._announced += 1
        if self._is_guest and self._announced > MOST_LINES_AS_A_GUEST:
            return
        world, player = ctx.world, use.player and use.player.id
        present = world.online_in.ids(room_of(world, world.things.get(use.this.id) or use.this).id)
        others = [id for id in present if id != player and not world.is_playing(id)]
        # The player answers for it too, since it may repeat their words.
        if line and (listeners := ctx.gate.let_through(self._willing(others))):
            self._say(line, listeners, is_free=False)

    def _line(self, text: str, *, to_others: bool) -> str:
        self._said += len(text)
        if len(text) > LONGEST_LINE or self._said > MOST_SAID:
            raise Fault(f"it may say {LONGEST_LINE} characters in a line, and {MOST_SAID:,} in all")
        words = as_heard(text)
        return words and as_its_own(self._ctx.world, self._use.this, words, to_others=to_others)

    def _willing(self, listeners: list[int]) -> list[int]:
        ctx, use = self._ctx, self._use
        if any(map(ctx.is_muted, use.writers)):
            return [id for id in listeners if id == use.program.author]
        deaf = use.deaf(ctx.world)
        return [id for id in listeners if id not in deaf]

    def _say(self, line: str, listeners: list[int], *, is_free: bool) -> None:
        gate, keeper = self._ctx.gate, self._use.keeper
        if keeper is not None and not is_free:
            try:
                with gate.on_account_of(keeper):
                    gate.require(
                        OBJECT_TALK, lines_in(line) * (COST_AS_A_GUEST if self._is_guest else 1)
                    )
            except Refused:
                return
        with gate.lifted():
            self._ctx.tell_all(listeners, line)
