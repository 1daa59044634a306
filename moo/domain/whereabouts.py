"""When a player was last seen, and whether they are at the keyboard."""

from functools import partial

from attrs import evolve

from moo.domain.speech import gagged_by
from moo.model.context import Context, Tell
from moo.model.records import Player
from moo.text.durations import MINUTE
from moo.text.english import sentence
from moo.text.quoting import quoted

# A crash or a shutdown stores nobody's leaving, so `seen` can be this far behind their last line.
SEEN_SECONDS = 15 * MINUTE


def note_seen(ctx: Context, player: Player) -> None:
    """Coming and going must work while the disk fails, so then it is left undone."""
    if ctx.can_save:
        ctx.world.players.put(evolve(player, seen_at=ctx.now))


def note_line(ctx: Context, id: int, first_effect: int) -> None:
    """After each line that a player types. Talk, a move or a deed shows that they are back."""
    player = ctx.world.players[id]
    if ctx.now - player.seen_at > SEEN_SECONDS:
        note_seen(ctx, player)
    if id in ctx.chat.away and id in ctx.world.online:
        told = (effect for effect in ctx.effects[first_effect:] if isinstance(effect, Tell))
        if any(each.kind in ("chat", "game") or {*each.players} - {id} for each in told):
            end_away(ctx, id)
            # First, since a turn line must come last.
            ctx.effects.insert(first_effect, Tell((id,), "You are back.", "text"))


def begin_away(ctx: Context, player: int, note: str) -> None:
    ctx.after_commit(partial(ctx.chat.away.update, {player: note}))


def end_away(ctx: Context, player: int) -> None:
    ctx.after_commit(partial(ctx.chat.away.pop, player, None))


def away_note(ctx: Context, player: Player, listener: int) -> str:
    """In quotation marks, or nothing. It is talk, so gags and mutes hold for it."""
    note = ctx.chat.away.get(player.id)
    if not note or ctx.is_muted(player.id) or player.id in gagged_by(ctx.world, listener):
        return ""
    return quoted(note)


def away_lines(ctx: Context, player: Player, listener: int) -> list[str]:
    """One if the player is away, and otherwise none."""
    if player.id not in ctx.chat.away:
        return []
    note = away_note(ctx, player, listener)
    return [sentence(f"{player.name} is away{note and f': {note}'}")]
