"""Who has a character, and who may have one: `@players`, `wizards` and `@registration`."""

from itertools import islice

from attrs import evolve

from moo.commands.core.command import Call, command
from moo.commands.wizard.action_log import log_action
from moo.domain.characters import require_usable_name
from moo.model.moderation import ClosedRegistration
from moo.model.records import Player
from moo.text.english import counted, listed, sentence, summarised
from moo.text.refusal import Refused

MOST_NAMED = 10
MOST_ALLOWED = 20


@command(
    "@players",
    "@players LETTERS",
    summary="Count the characters and hear the newest, or find some by name.",
    needs="wizard",
)
def players(call: Call) -> None:
    world, letters = call.world, call.text.lower().rstrip(".")
    if not letters:
        call.tell(f"{counted(len(world.players), 'character')}, {len(world.online):,} connected.")
        newest = islice(reversed(world.players), MOST_NAMED)
        call.tell(f"Newest first: {listed(player.name for player in newest)}.")
    elif found := [one.name for one in reversed(world.players) if letters in one.name.lower()]:
        call.tell(f"Newest first: {summarised(found, len(found), MOST_NAMED)}.")
    else:
        call.tell("No name has those letters in it.")


@command("wizards", summary="Hear who runs this server, and how to reach them.", gives_way=True)
def wizards(call: Call) -> None:
    def names(players: list[Player]) -> str:
        return summarised((player.name for player in players), len(players), MOST_NAMED)

    everyone, online = call.world.wizards[True], call.world.online
    if on := [wizard for wizard in everyone if wizard.id in online]:
        call.tell(f"Wizards connected: {names(on)}.")
    if off := [wizard for wizard in everyone if wizard.id not in online]:
        call.tell(f"Wizards away: {names(off)}.")
    call.tell("Leave a note with @bug or @report." if everyone else "There is no wizard yet.")
    if contact := call.ctx.settings.server.contact:
        call.tell(f"Contact: {contact}")


@command(
    "@registration",
    "@registration on",
    "@registration off",
    "@registration allow NAME",
    "@registration disallow NAME",
    summary="Stop or allow the making of new characters.",
    needs="wizard",
)
def registration(call: Call) -> None:
    repository = call.world.closed_registration
    match call.text.lower().rstrip(".").split(), repository.get(0):
        case ([], _) | (["on"], None) | (["off"], ClosedRegistration()):
            pass
        case ["on"], _:
            repository.remove(0)
            log_action(call, "turned registration on")
        case ["off"], _:
            repository.put(ClosedRegistration(0))
            log_action(call, "turned registration off")
        case ["allow" | "disallow", _], None:
            raise Refused("Registration is on, so anyone can create a character.")
        case ["allow", _], ClosedRegistration() as closed:
            _allow(call, closed, call.text.rstrip(".").split()[1])
        case ["disallow", name], ClosedRegistration() as closed:
            if closed.without(name) == closed:
                raise Refused("That name is not allowed as it is. Type @registration.")
            repository.put(closed.without(name))
            log_action(call, f"disallowed the name {call.text.rstrip('.').split()[1]}")
        case _:
            raise call.usage_error("Turn registration on or off, or allow one name.")
    call.tell(_state(repository.get(0)))


def _allow(call: Call, closed: ClosedRegistration, name: str) -> None:
    if holder := call.world.player_named.get(name.lower()):
        raise Refused(f"That name belongs to {holder.name}. Try another.")
    require_usable_name(call.ctx, name)
    allowed = (*closed.without(name).allowed, name)
    if len(allowed) > MOST_ALLOWED:
        raise Refused(f"{MOST_ALLOWED} names are waiting. Type @registration disallow NAME first.")
    call.world.closed_registration.put(evolve(closed, allowed=allowed))
    log_action(call, f"allowed the name {name}")


def _state(closed: ClosedRegistration | None) -> str:
    if closed is None:
        return "Registration is on: anyone can create a character."
    if closed.allowed:
        return sentence(f"Registration is off: only {listed(closed.allowed)} can be created")
    return "Registration is off. To let someone in, type @registration allow NAME."
