"""`who`, `seen` and `afk`: who is connected, where, and whether they are listening."""

from collections.abc import Container
from itertools import islice

from moo.commands.core.command import Call, command
from moo.commands.core.matching import player_named
from moo.domain.speech import require_short, require_unmuted
from moo.domain.whereabouts import away_lines, begin_away, end_away
from moo.model.records import Player
from moo.model.world import World
from moo.text.english import ago, counted, listed, sentence
from moo.text.typed import unquoted, words_of

MOST_IN_WHO = 50
MOST_NOTES_IN_WHO = 5
LONGEST_NOTE = 100


@command("who", "who NAME", summary="Hear who is connected.", aliases=("@who",))
def who(call: Call) -> None:
    world, away = call.world, call.ctx.chat.away
    if named := _named(world, call.text):
        call.tell(*(whereabouts(call, player) for player in named))
        return
    call.tell(*_everyone(world, away))
    with_notes = [each.id for each in islice(world.online, MOST_IN_WHO) if away.get(each.id)]
    for player in world.players.all_of(with_notes[:MOST_NOTES_IN_WHO]):
        call.tell(*away_lines(call.ctx, player, call.player_id))


def who_lines(world: World, names: str) -> list[str]:
    """For the login screen: those named, or everyone if that is nobody."""
    return [_place(world, player) for player in _named(world, names)] or _everyone(world)


def _named(world: World, names: str) -> list[Player]:
    words = words_of(names.replace(",", " ").rstrip("? "))
    named = (world.player_named.get(word) for word in dict.fromkeys(words[:MOST_IN_WHO]))
    return [player for player in named if player]


def _everyone(world: World, away: Container[int] = ()) -> list[str]:
    by_room: dict[int, list[str]] = {}
    for presence in islice(world.online, MOST_IN_WHO):
        name = world.players[presence.id].name
        mark = " (away)" if presence.id in away else ""
        by_room.setdefault(presence.room, []).append(name + mark)
    lines = [f"{counted(len(world.online), 'player')} online."]
    for room, present in by_room.items():
        place = world.rooms[room]
        # A builder's words never start a line.
        lines.append(f"{'In ' if place.owner else ''}{place.name}: {listed(present)}.")
    if len(world.online) > MOST_IN_WHO:
        lines.append(f"And {len(world.online) - MOST_IN_WHO:,} more.")
    return lines


def _place(world: World, player: Player, verb: str = "is") -> str:
    if player.id not in world.online:
        return f"{player.name} is not connected."
    seat = ", seated at a game" if world.table_of.get(player.id) else ""
    return sentence(f"{player.name} {verb} in {world.rooms[player.room].name}{seat}")


def whereabouts(call: Call, player: Player, verb: str = "is") -> str:
    away = away_lines(call.ctx, player, call.player_id)
    return " ".join((_place(call.world, player, verb), *away))


@command("seen NAME", summary="Hear when someone was last connected.", gives_way=True)
def seen(call: Call) -> None:
    player = player_named(call, call.text.rstrip("? "))
    if player.id in call.world.online:
        call.tell(whereabouts(call, player, "is connected now,"))
    elif player.seen_at:
        call.tell(f"{player.name} was last seen {ago(call.ctx.now - player.seen_at)}.")
    else:
        call.tell(f"{player.name} has not connected since this server began to keep track.")


@command("afk", "afk NOTE", summary="Say that you are away from the keyboard.", gives_way=True)
def afk(call: Call) -> None:
    ctx, note = call.ctx, unquoted(call.text)
    if call.phrase in ("off", "back") or (not note and call.player_id in ctx.chat.away):
        end_away(ctx, call.player_id)
        call.tell("You are back.")
        return
    if call.phrase == "on":
        note = ""
    if note:
        require_unmuted(ctx, call.player)
        require_short(note, LONGEST_NOTE)
    begin_away(ctx, call.player_id, note)
    call.tell("You are away until you talk, play or type afk again.")
    if call.world.is_playing(call.player_id):
        call.tell("Your game goes on. Type autoplay on to have your turns played.")
