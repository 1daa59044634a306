"""Picking up, putting down and handing over."""

from collections.abc import Callable

from moo.commands.core.command import Call, command
from moo.commands.core.game_names import games_named
from moo.commands.core.matching import carried_first, find_person, find_thing, fitting, title
from moo.commands.objects.messages import message_to_player, message_to_room
from moo.commands.objects.reach import contents_of, find_kind, in_reach
from moo.domain.objects.containers import end_loan, lend, may_borrow, require_open
from moo.domain.objects.locks import opens
from moo.domain.ownership import stays_put
from moo.domain.things import (
    give_thing,
    going_back,
    hand_to_owner,
    put_down,
    require_space,
    send_back,
    whereabouts,
)
from moo.model.rates import DEALINGS
from moo.model.records import Thing
from moo.text.english import capitalised, counted, listed, sentence
from moo.text.nouns import bare, indefinite, is_plural, pronoun, with_verb
from moo.text.numbers import whole_number
from moo.text.refusal import Refused


def game_key(call: Call, phrase: str) -> str:
    """The key of the one game that the phrase is another name for, as `poker board` is."""
    games = games_named(call, phrase[:100].removeprefix("my ").removesuffix(" board"))
    return games[0].key if len(games) == 1 else ""


def _find(
    call: Call,
    phrase: str,
    among: list[Thing],
    *preferred: Callable[[Thing], object],
    harmless: bool,
) -> Thing | None:
    found = find_thing(call, phrase, among, *preferred, harmless=harmless)
    if found is None and (key := game_key(call, phrase)):
        return find_thing(call, key, among, *preferred)
    return found


def carried(call: Call, phrase: str, *, harmless: bool = False, borrowed: bool = False) -> Thing:
    """The thing that the player names, which they must be holding."""
    if not phrase:
        raise call.usage_error(f"{capitalised(call.verb)} what?")
    thing = _find(call, phrase, carried_first(call), call.holds, harmless=harmless)
    if thing is None:
        raise Refused("You don't have that. Type inventory to hear what you carry.")
    if call.holds(thing) and thing.lent_from is not None:
        if borrowed:
            return thing
        raise Refused(f"The {with_verb(thing.name)} only borrowed. To give it back, type drop.")
    _require_loose_and_own(call, thing)
    if not call.holds(thing):
        advice = f"Pick {pronoun(thing.name)} up first, with get."
        raise Refused(f"Your {with_verb(thing.name)} lying here. {advice}")
    return thing


def to_part_with(call: Call, phrase: str) -> Thing:
    """As `carried`, except that a second `sell it` does not fall back on the player's board."""
    thing = carried(call, phrase)
    if phrase == "it" and call.session.it not in (None, thing.id):
        raise call.usage_error("You don't have the last thing that you named.")
    return thing


def _require_loose_and_own(call: Call, thing: Thing) -> None:
    it = pronoun(thing.name)
    if thing.owner is None:
        raise Refused(
            f"The {with_verb(thing.name, 'belongs', 'belong')} here. You can look at {it}."
        )
    if call.world.bolted_table(thing.id):
        seat = call.world.table_of.get(call.player_id)
        unbolt = f"unbolt my {thing.name}" if seat and seat.id != thing.id else "unbolt"
        is_own = thing.owner == call.player_id
        advice = f"Type {unbolt} to get it back." if is_own else "Try join or watch."
        raise Refused(f"{capitalised(title(call, thing))} is bolted down for a game. {advice}")
    if thing.owner != call.player_id:
        advice = "You can play on it with setup." if thing.game else f"You can look at {it}."
        that_is, its = ("Those are", "their") if is_plural(thing.name) else ("That is", "its")
        raise Refused(
            f"{that_is} {title(call, thing)}, and only {its} owner can take {it}. {advice}"
        )


@command(
    "get THING",
    "get THING from CONTAINER",
    summary="Pick up something of yours, or borrow something.",
    aliases=("take", "pick"),
)
def get(call: Call) -> None:
    phrase = call.phrase.removeprefix("up ").removesuffix(" up")
    if not phrase:
        raise call.usage_error("Get what?")

    def loose(thing: Thing) -> bool:
        return not call.holds(thing) and not call.world.bolted_table(thing.id)

    phrase, among = _where_to_look(call, phrase)
    thing = _find(
        call,
        phrase,
        among,
        lambda thing: loose(thing) and thing.owner == call.player_id,
        lambda thing: not call.holds(thing),
        harmless=True,
    )
    if thing is None:
        raise Refused("You don't see that here. Type look to hear what is.")
    if call.holds(thing):
        if thing.lent_from is not None:
            raise Refused(f"You already have the {bare(thing.name)}.")
        advice = f"You can drop {pronoun(thing.name)} or give {pronoun(thing.name)} away."
        raise Refused(f"You already have your {bare(thing.name)}. {advice}")
    box = call.world.things.get(thing.place)
    if box and box.owner == call.player_id != thing.owner:
        # Or anyone could fill a container, and its owner could not empty it.
        call.tell(f"You take out {title(call, thing)}, and send {pronoun(thing.name)} back.")
        send_back(call.ctx, thing)
        return
    if thing.owner != call.player_id and may_borrow(call.world, thing, call.player):
        lend(call.ctx, thing, call.player_id)
        told = f"You borrow the {bare(thing.name)}."
    else:
        _require_loose_and_own(call, thing)
        hand_to_owner(call.ctx, thing)
        told = f"You pick up your {bare(thing.name)}."
    message_to_player(call, thing, "take_succeeded", told)
    news = f"{call.player.name} picks up {indefinite(thing.name)}."
    message_to_room(call, thing, "otake_succeeded", news)


def _where_to_look(call: Call, phrase: str) -> tuple[str, list[Thing]]:
    """No borrower or container keeps a thing from its owner, even locked or carried off."""
    world = call.world
    name, _, where = phrase.replace(" out of ", " from ").rpartition(" from ")
    if name and (box := find_kind(call, where, "container")):
        inside = world.things_in[box.id]
        own = [thing for thing in inside if thing.owner == call.player_id]
        if own and not (box.traits.is_open or opens(world, box.traits.lock, call.player)):
            return name, own
        require_open(box)
        if not fitting(name, inside) and fitting(name, world.things.lent_from[box.id]):
            raise Refused(contents_of(call, box))
        return name, inside
    kept = [
        each
        for each in world.things_of[call.player_id]
        if each.lent_from or ((box := world.things.get(each.place)) and box.owner != call.player_id)
    ]
    boxed = [each for each in kept if not each.lent_from]
    if in_named := name and [each for each in boxed if fitting(where, [world.things[each.place]])]:
        return name, in_named
    near = in_reach(call)
    return phrase, near + [each for each in kept if each not in near]


def give_back(call: Call, thing: Thing) -> None:
    end_loan(call.ctx, thing)
    call.tell(going_back(thing))


@command("drop THING", summary="Put something down in this room.")
def drop(call: Call) -> None:
    thing = carried(call, call.phrase, harmless=True, borrowed=True)
    if thing.lent_from is not None:
        give_back(call, thing)
        return
    player = call.player
    require_space(call.ctx, player.room)
    put_down(call.ctx, thing, player.room)
    is_new = not (player.turns_played or player.tutorial)
    hint = " Type setup to open a game." if thing.game and is_new else ""
    message_to_player(call, thing, "drop_succeeded", f"You drop your {bare(thing.name)}.{hint}")
    message_to_room(
        call, thing, "odrop_succeeded", f"{player.name} drops {indefinite(thing.name)}."
    )


@command("give THING to NAME", summary="Hand a thing to another player, for keeps.")
def give(call: Call) -> None:
    phrase, to, name = call.phrase.rpartition(" to ")
    if not to:
        name, _, phrase = name.partition(" ")
    if not phrase:
        raise call.usage_error("Give what, and to whom?")
    if whole_number(phrase) is not None or phrase.endswith((" credit", " credits")):
        raise Refused("To hand over credits, type pay NAME AMOUNT.")
    thing = to_part_with(call, phrase)
    friend = find_person(call, name)
    if friend is None or friend.id == call.player_id:
        raise call.usage_error("Nobody else here has that name.")
    give_thing(call.ctx, thing, call.player, friend)
    call.ctx.gate.require(DEALINGS)
    gift = indefinite(thing.name)
    call.tell(f"You give your {bare(thing.name)} to {friend.name}.")
    call.ctx.tell(friend.id, f"{call.player.name} gives you {gift}.")
    call.tell_others(f"{call.player.name} gives {gift} to {friend.name}.", friend.id)


def belongings(call: Call) -> str:
    """`You have a pig board and 950 credits.`"""
    carried = [indefinite(thing.name) for thing in call.world.things_in[call.player_id]]
    credits = counted(call.world.balance(call.player_id), "credit")
    return f"You have {listed([*carried, credits])}."


@command("inventory", summary="List what you are carrying.", aliases=("i", "inv"))
def inventory(call: Call) -> None:
    call.tell(belongings(call))
    for thing in call.world.things_of[call.player_id]:
        is_furnishing = thing.maker is not None and stays_put(call.world, thing)
        if not call.holds(thing) and not is_furnishing:
            call.tell(sentence(f"Your {with_verb(thing.name)} {whereabouts(call.world, thing)}"))
