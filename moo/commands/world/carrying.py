"""Picking up, putting down and handing over."""

from moo.commands.core.command import Call, command
from moo.commands.core.matching import carried_first, find_person, find_thing, room_first, title
from moo.domain.ownership import stays_put
from moo.domain.things import give_thing, hand_to_owner, is_full, put_down
from moo.model.records import Thing
from moo.text.english import capitalised, counted, listed, sentence, with_article
from moo.text.numbers import whole_number
from moo.text.refusal import Refused


def carried(call: Call, phrase: str) -> Thing:
    """The thing that the player names, which they must be holding."""
    if not phrase:
        raise call.usage_error(f"{capitalised(call.verb)} what?")
    thing = find_thing(call, phrase, carried_first(call), call.holds)
    if thing is None:
        raise Refused("You don't have that. Type inventory to hear what you carry.")
    _require_loose_and_own(call, thing)
    if not call.holds(thing):
        raise Refused(f"Your {thing.name} is lying here. Pick it up first, with get.")
    return thing


def to_part_with(call: Call, phrase: str) -> Thing:
    """As `carried`, except that a second `sell it` does not fall back on the player's board."""
    thing = carried(call, phrase)
    if phrase == "it" and call.session.it not in (None, thing.id):
        raise call.usage_error("You don't have the last thing that you named.")
    return thing


def _require_loose_and_own(call: Call, thing: Thing) -> None:
    if thing.owner is None:
        raise Refused(f"The {thing.name} belongs here. You can look at it.")
    if call.world.bolted_table(thing.id):
        advice = (
            "Type unbolt to get it back." if thing.owner == call.player_id else "Try join or watch."
        )
        raise Refused(f"{capitalised(title(call, thing))} is bolted down for a game. {advice}")
    if thing.owner != call.player_id:
        advice = "You can play on it with setup." if thing.game else "You can look at it."
        raise Refused(f"That is {title(call, thing)}, and only its owner can take it. {advice}")


@command("get THING", summary="Pick up something of yours.", aliases=("take", "pick"))
def get(call: Call) -> None:
    phrase = call.phrase.removeprefix("up ").removesuffix(" up")
    if not phrase:
        raise call.usage_error("Get what?")

    def loose(thing: Thing) -> bool:
        return not call.holds(thing) and not call.world.bolted_table(thing.id)

    thing = find_thing(
        call,
        phrase,
        room_first(call),
        lambda thing: loose(thing) and thing.owner == call.player_id,
        lambda thing: not call.holds(thing),
    )
    if thing is None:
        raise Refused("You don't see that here. Type look to hear what is.")
    if call.holds(thing):
        raise Refused(f"You already have your {thing.name}. You can drop it or give it away.")
    _require_loose_and_own(call, thing)
    hand_to_owner(call.ctx, thing)
    call.tell(f"You pick up your {thing.name}.")
    call.tell_others(f"{call.player.name} picks up {with_article(thing.name)}.")


@command("drop THING", summary="Put something down in this room.")
def drop(call: Call) -> None:
    thing = carried(call, call.phrase)
    player = call.player
    if is_full(call.ctx, player.room):
        raise Refused("There is no space left here. Try another room.")
    put_down(call.ctx, thing, player.room)
    is_new = not (player.turns_played or player.tutorial)
    hint = " Type setup to open a game." if thing.game and is_new else ""
    call.tell(f"You drop your {thing.name}.{hint}")
    call.tell_others(f"{player.name} drops {with_article(thing.name)}.")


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
    gift = with_article(thing.name)
    call.tell(f"You give your {thing.name} to {friend.name}.")
    call.ctx.tell(friend.id, f"{call.player.name} gives you {gift}.")
    call.tell_others(f"{call.player.name} gives {gift} to {friend.name}.", friend.id)


def belongings(call: Call) -> str:
    """`You have a pig board and 950 credits.`"""
    carried = [with_article(thing.name) for thing in call.world.things_in[call.player_id]]
    credits = counted(call.world.balance(call.player_id), "credit")
    return f"You have {listed([*carried, credits])}."


@command("inventory", summary="List what you are carrying.", aliases=("i", "inv"))
def inventory(call: Call) -> None:
    call.tell(belongings(call))
    for thing in call.world.things_of[call.player_id]:
        if not call.holds(thing) and not stays_put(call.world, thing):
            call.tell(sentence(f"Your {thing.name} is in {call.world.rooms[thing.place].name}"))
