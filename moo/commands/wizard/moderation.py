"""Booting, muting and banning."""

from attrs import evolve

from moo.commands.core.command import Call, command
from moo.commands.core.matching import player_named
from moo.commands.wizard.action_log import log_action
from moo.commands.wizard.time_and_reason import FOR_GOOD, because, length_and_reason
from moo.domain.bans import add_ban, lift_ban
from moo.domain.contact import with_contact
from moo.model.addresses import Network, parse_address, parse_network, subscriber_network
from moo.model.moderation import Ban
from moo.model.records import Player
from moo.tables.opening.lobby import stand_up
from moo.text.durations import DAY, HOUR
from moo.text.english import duration
from moo.text.refusal import Refused


def offender(call: Call, name: str) -> Player:
    player = player_named(call, name)
    if player.role == "wizard":
        raise Refused(f"{player.name} is a wizard. Type @unwizard {player.name} first.")
    return player


@command("@boot NAME", "@boot NAME REASON", summary="Disconnect a player.", needs="wizard")
def boot(call: Call) -> None:
    name, _, reason = call.text.partition(" ")
    player = player_named(call, name)
    if player.id not in call.world.online:
        raise Refused(f"{player.name} is not connected. To keep them out, use @ban.")
    log_action(call, f"booted {player.name}{because(reason)}")
    call.tell(f"You disconnect {player.name}.")
    call.services.server.disconnect(player.id, f"A wizard has disconnected you{because(reason)}")


@command("@mute NAME", "@mute NAME TIME REASON", summary="Silence a player.", needs="wizard")
def mute(call: Call) -> None:
    name, _, rest = call.text.partition(" ")
    player = offender(call, name)
    seconds, reason = length_and_reason(call, rest, HOUR)
    call.world.players.put(evolve(player, muted_until=call.ctx.now + seconds))
    term = f"for {duration(seconds)}"
    log_action(call, f"muted {player.name} {term}{because(reason)}")
    call.tell(f"You mute {player.name} {term}.")
    call.ctx.notify(player.id, f"A wizard has muted you {term}{because(reason)}")


@command("@unmute NAME", summary="Let a muted player speak again.", needs="wizard")
def unmute(call: Call) -> None:
    player = player_named(call, call.text)
    if not call.ctx.is_muted(player.id):
        raise Refused(f"{player.name} is not muted.")
    call.world.players.put(evolve(player, muted_until=0))
    log_action(call, f"unmuted {player.name}")
    call.tell(f"You unmute {player.name}.")
    call.ctx.notify(player.id, "You can speak again.")


@command("@address NAME", summary="Hear where a player connects from.", needs="wizard")
def address(call: Call) -> None:
    player = player_named(call, call.text)
    if place := call.services.server.address_of(player.id):
        call.tell(f"{player.name} is connected from {place}.")
    elif player.last_address:
        call.tell(f"{player.name} is not connected, and last came from {player.last_address}.")
    else:
        raise Refused(f"{player.name} is not connected, and no address of theirs is recorded.")
    log_action(call, f"looked up {player.name}'s address")


def _network(text: str) -> Network | None:
    try:
        network = parse_network(text)
    except ValueError:
        if text[:1].isdigit():  # No name starts like that.
            raise Refused(
                "That is not an address such as 192.0.2.7, or a range such as 192.0.2.0/24."
            ) from None
        return None
    return subscriber_network(network.network_address) if network.num_addresses == 1 else network


def _subject(call: Call, ban: Ban) -> str:
    if ban.player:
        return call.world.players[ban.player].name
    return ban.addresses or f"the name {ban.name}"


@command(
    "@ban NAME TIME REASON",
    "@ban ADDRESS TIME REASON",
    "@ban",
    summary="Keep a player or a range of addresses out, or list the bans.",
    needs="wizard",
)
def ban(call: Call) -> None:
    world, now = call.world, call.ctx.now
    target, _, rest = call.text.partition(" ")
    if not target:
        lines = [f"{_subject(call, old)}, {old.term(now)}." for old in world.bans if old.holds(now)]
        call.tell(*lines or ["Nobody is banned."])
        return
    until, reason = _until_and_reason(call, rest.strip())
    if network := _network(target):
        _spare_wizards(call, network)
        new = Ban(world.new_id(), until, addresses=str(network))
    else:
        new = Ban(world.new_id(), until, player=offender(call, target).id)
    add_ban(world, new, now)
    deed = f"{_subject(call, new)} {new.term(now)}"
    log_action(call, f"banned {deed}{because(reason)}")
    call.tell(f"You ban {deed}.")
    why = f"A wizard has banned you {new.term(now)}{because(reason)}"
    farewell = with_contact(why, call.ctx.settings.server)
    if network:
        call.services.server.disconnect_addresses(network, farewell)
    elif new.player:
        call.services.server.disconnect(new.player, farewell)
        # Only a host can begin, so the others would wait for someone who cannot come back.
        if (table := world.table_of.get(new.player)) and table.phase == "joining":
            stand_up(call.ctx, table, world.players[new.player])


def _spare_wizards(call: Call, network: Network) -> None:
    for wizard in call.world.wizards[True]:
        place = call.services.server.address_of(wizard.id)
        if place and parse_address(place) in network:
            whose = "your own" if wizard.id == call.player_id else f"the wizard {wizard.name}'s"
            raise Refused(f"That range holds {whose} address. Try a narrower one, or a name.")


def _until_and_reason(call: Call, text: str) -> tuple[float | None, str]:
    if found := FOR_GOOD.match(text):
        return None, text[found.end() :].lstrip(" .,:")
    seconds, reason = length_and_reason(call, text, DAY)
    return call.ctx.now + seconds, reason


def _banned(call: Call) -> int | str:
    if network := _network(call.text):
        return str(network)
    name = call.text.lower().removeprefix("the name ").rstrip(".")
    is_held = any(ban.subject == name for ban in call.world.bans)
    if is_held and not call.world.player_named.get(name):
        return name
    return player_named(call, call.text).id


@command("@unban NAME", "@unban ADDRESS", summary="Lift a ban.", needs="wizard")
def unban(call: Call) -> None:
    lifted = lift_ban(call.world, _banned(call))
    log_action(call, f"lifted the ban on {_subject(call, lifted)}")
    call.tell(f"You lift the ban on {_subject(call, lifted)}.")
