"""What a player with no seat can do. It is made often, so every list in it has a limit."""

from itertools import islice

from moo.commands.buttons.common import rules_button
from moo.commands.buttons.own_games import adjourned_section, rematch_section
from moo.commands.buttons.people import inbox_section, people_sections
from moo.commands.buttons.socials import social_section
from moo.commands.buttons.table_lists import table_sections
from moo.commands.buttons.tournaments import tournament_section
from moo.commands.core.buttons import AMOUNT, Amount, Button, Item, Section
from moo.commands.core.command import Call
from moo.commands.play.quick_start import seat_range
from moo.commands.world.look import built_line, who_is_here
from moo.content.help.library import Topic
from moo.model.engines import is_programmed
from moo.model.records import Exit, Goods
from moo.rules.game import AnyGame
from moo.text.english import capitalised, counted, sentence, summarised
from moo.text.nouns import indefinite

MOST_EXITS = 20
MOST_GOODS = 40


def lobby(call: Call) -> tuple[Section, ...]:
    """Someone with a seat can neither walk nor take another, so they get only the room's words."""
    if call.world.table_of.get(call.player_id):
        return (Section("room", call.room.name, _room_text(call)),)
    to_join, to_watch = table_sections(call)
    adjourned, rematch = adjourned_section(call), rematch_section(call)
    playing = [adjourned, to_join, rematch, _games(call), to_watch]
    is_entered = call.world.tournaments.playing_in(call.player_id)
    playing.insert(0 if is_entered else len(playing), tournament_section(call))
    people = (*people_sections(call), social_section(call))
    lists = (inbox_section(call), _shop(call), *playing, *people)
    return (_room(call), *(each for each in lists if each.items or each.text or each.buttons))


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
    about = (
        sentence(room.description)
        if room.owner is None
        else built_line(call, room, f"You are in {room.name}.")
    )
    return tuple(filter(None, (about, who_is_here(call))))


def _exit_button(call: Call, exit_: Exit) -> Button:
    label, beyond = capitalised(exit_.name), call.world.rooms[exit_.to]
    return Button(label, f"go {exit_.name}", spoken=f"{label}, the way to {beyond.name}")


def _shop(call: Call) -> Section:
    stock = [call.ctx.goods[key] for key in call.room.stock[:MOST_GOODS]]
    text, owned = list[str](), list[str]()
    if any(goods.game for goods in stock):
        things = call.world.things_of[call.player_id]
        owned = list(dict.fromkeys(thing.game for thing in things if thing.game))
        titles = summarised(map(call.ctx.title_of, owned), len(owned))
        text.append("Friendly games need no board. You need your own only to host for a wager.")
        text.append(f"You own a board for {titles}." if owned else "You own no board.")
    if more := len(call.room.stock) - len(stock):
        text.append(f"And {more:,} more. Type list for them all.")
    items = tuple(_goods_item(call, goods, is_owned=goods.game in owned) for goods in stock)
    return Section("shop", "For sale", tuple(text), items=items)


def _goods_item(call: Call, goods: Goods, *, is_owned: bool) -> Item:
    price = counted(goods.price, "credit")
    title, about = capitalised(goods.name), sentence(goods.description)
    if is_owned:
        about = f"You already own a board for this game. {about}"
    if goods.price > call.world.balance(call.player_id):
        return Item(goods.key, title, f"{about} It costs {price}, which is more than you have.")
    label = f"Buy for {price}"
    spoken = f"{label}, {indefinite(goods.name)}{', though you own one' if is_owned else ''}"
    buy = Button(label, f"buy {goods.name}", spoken=spoken)
    return Item(goods.key, title, about, (buy,))


def _games(call: Call) -> Section:
    limits = call.ctx.settings.tables
    text = "A wager of 0 is a friendly game."
    if limits.computers:
        text += f" Computers play for at most {counted(limits.computer_wager, 'credit')}."
    wager = Amount("Wager in credits", least=0, most=call.world.balance(call.player_id), usual=0)
    items = tuple(_game_item(call, game) for game in call.ctx.games_on_offer())
    return Section("games", "Start a game", (text,), amount=wager, items=items)


def _game_item(call: Call, game: AnyGame) -> Item:
    play, title = f"play {game.key} for {0 if is_programmed(game.key) else AMOUNT}", game.title
    buttons = [Button("Play", play, spoken=f"Play {title}")]
    if call.ctx.settings.tables.computers >= max(game.fewest_seats - 1, 1) and game.most_seats != 1:
        spoken = f"Play a computer at {title}"
        buttons.append(Button("Play a computer", f"{play} vs computer", spoken=spoken))
    page = call.services.help.find(game.key)
    about = f"{sentence(page.summary)} " if isinstance(page, Topic) else ""
    about = "Made in this world, and always friendly. " if is_programmed(game.key) else about
    detail = f"{about}For {seat_range(game)}."
    return Item(game.key, capitalised(title), detail, (*buttons, rules_button(game)))
