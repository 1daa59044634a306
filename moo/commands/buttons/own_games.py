"""The lobby's games of the player's own: those adjourned, and the last one played."""

from moo.commands.buttons.common import STOP_WAITING, game_to_replay, rematch_button, resume_button
from moo.commands.buttons.questions import unless_asked
from moo.commands.core.buttons import Button, Item, Section
from moo.commands.core.command import Call
from moo.model.table import AdjournedGame, LastGame
from moo.tables.opening.terms import stakes
from moo.tables.stopping.resuming import game_of, time_to_resume, waiting_for
from moo.text.english import capitalised, summarised


def adjourned_section(call: Call) -> Section:
    items = tuple(_adjourned_item(call, game) for game in call.world.adjourned_of[call.player_id])
    return Section("adjourned", "Your adjourned games", items=items)


def _adjourned_item(call: Call, game: AdjournedGame) -> Item:
    ctx, player = call.ctx, call.player_id
    title, detail = capitalised(game_of(ctx, game.table, player)), time_to_resume(ctx, game, player)
    if player in waiting_for(ctx, game):
        return Item(str(game.id), title, f"You are waiting to resume. {detail}", (STOP_WAITING,))
    return Item(str(game.id), title, detail, unless_asked(call, resume_button(call, game)))


def rematch_section(call: Call) -> Section:
    last = game_to_replay(call)
    return Section("rematch", "Your last game", items=(_rematch_item(call, last),) if last else ())


def _rematch_item(call: Call, last: LastGame) -> Item:
    title = f"{call.ctx.title_of(last.game)} {stakes(last.terms.wager)}"
    if others := [name for name in last.terms.order if name != call.player.name]:
        title += f", with {summarised(others, last.people + len(last.levels) - 1)}"
    buttons = tuple(
        Button(each.label, each.command, spoken=f"{each.label}, {call.ctx.title_of(last.game)}")
        for each in unless_asked(call, rematch_button(last.terms.wager))
    )
    return Item(f"{last.game}.{last.terms.wager}", capitalised(title), buttons=buttons)
