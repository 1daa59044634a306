"""What a player with no seat can do. It is made often, so every list in it has a limit."""

from itertools import islice

from moo.commands.buttons.common import resume_button, rules_button
from moo.commands.buttons.table_lists import table_sections
from moo.commands.core.buttons import AMOUNT, Amount, Button, Item, Section
from moo.commands.core.command import Call
from moo.commands.play.quick_start import seat_range
from moo.commands.world.look import built_description, who_is_here
from moo.content.help.library import Topic
from moo.model.records import Exit, Goods
from moo.rules.game import AnyGame
from moo.tables.stopping.resuming import game_of, time_to_resume
from moo.text.english import capitalised, counted, sentence
from moo.text.nouns import indefinite

MOST_EXITS = 20
MOST_GOODS = 40


def lobby(call: Call) -> tuple[Section, ...]:
    """Someone with a seat can neither walk nor take another, so they get only the room's words."""
    if call.world.table_of.get(call.player_id):
        return (Section("room", call.room.name, _room_text(call)),)
    to_join, to_watch = table_sections(call)
    lists = (_shop(call), _adjourned(call), to_join, _games(call), to_watch)
    return (_room(call), *(section for section in lists if section.items or section.text))


def _room(call: Call) -> Section:
    world, room = call.world, call.room
    ids = world.exits_from.ids(room.id)
    exits = world.exits.all_of(sorted(islice(ids, MOST_EXITS)))
    buttons = [_exit_button(call, exit_) for exit_ in exits]
    if world.tavern.id not in (room.id, *(exit_.to for exit_ in exits)):
        buttons.append(Button("Back to the tavern", "home tavern"))
    text = _room_text(call)
    if more := len(ids) - len(exits):
        text += (f"And {counted(more, 'more exit')}.",)
        buttons.append(Button("List all exits", "exits"))
    if call.player.tutorial:
        buttons.append(Button("Stop the tutorial", "tutorial stop"))
    else:
        buttons.append(Button("Tutorial", "tutorial", primary=not call.player.turns_played))
    return Section("room", room.name, text, tuple(buttons))


def _room_text(call: Call) -> tuple[str, ...]:
    room = call.room
    about = sentence(room.description) if room.owner is None else built_description(call, room)
    return tuple(filter(None, (about, who_is_here(call))))


def _exit_button(call: Call, exit_: Exit) -> Button:
    label, beyond = capitalised(exit_.name), call.world.rooms[exit_.to]
    return Button(label, f"go {exit_.name}", spoken=f"{label}, the way to {beyond.name}")


def _shop(call: Call) -> Section:
    stock = call.room.stock
    items = tuple(_goods_item(call, call.ctx.goods[key]) for key in stock[:MOST_GOODS])
    more = len(stock) - len(items)
    text = (f"And {more:,} more. Type list for them all.",) if more else ()
    return Section("shop", "For sale", text, items=items)


def _goods_item(call: Call, goods: Goods) -> Item:
    price = counted(goods.price, "credit")
    title, about = capitalised(goods.name), sentence(goods.description)
    if goods.price > call.world.balance(call.player_id):
        return Item(goods.key, title, f"{about} It costs {price}, which is more than you have.")
    label = f"Buy for {price}"
    buy = Button(label, f"buy {goods.name}", spoken=f"{label}, {indefinite(goods.name)}")
    return Item(goods.key, title, about, (buy,))


def _adjourned(call: Call) -> Section:
    ctx, player = call.ctx, call.player_id
    items = tuple(
        Item(
            str(game.id),
            capitalised(game_of(ctx, game.table, player)),
            time_to_resume(ctx, game, player),
            (resume_button(call, game),),
        )
        for game in call.world.adjourned_of[player]
    )
    return Section("adjourned", "Your adjourned games", items=items)


def _games(call: Call) -> Section:
    limits = call.ctx.settings.tables
    text = "A wager of 0 is a friendly game."
    if limits.computers:
        text += f" Computers play for at most {counted(limits.computer_wager, 'credit')}."
    wager = Amount("Wager in credits", least=0, most=call.world.balance(call.player_id), usual=0)
    items = tuple(_game_item(call, game) for game in call.ctx.games.values())
    return Section("games", "Start a game", (text,), amount=wager, items=items)


def _game_item(call: Call, game: AnyGame) -> Item:
    play, title = f"play {game.key} for {AMOUNT}", game.title
    buttons = [Button("Play", play, spoken=f"Play {title}")]
    if call.ctx.settings.tables.computers >= max(game.fewest_seats - 1, 1) and game.most_seats != 1:
        spoken = f"Play a computer at {title}"
        buttons.append(Button("Play a computer", f"{play} vs computer", spoken=spoken))
    page = call.services.help.find(game.key)
    about = f"{sentence(page.summary)} " if isinstance(page, Topic) else ""
    detail = f"{about}For {seat_range(game)}."
    return Item(game.key, capitalised(title), detail, (*buttons, rules_button(game)))
