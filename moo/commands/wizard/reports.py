"""Players' notes for the wizards. Their words are for wizards only, and never for the log."""

from heapq import nsmallest

from moo.commands.core.command import Call, command
from moo.commands.core.matching import player_named
from moo.commands.social.addressing import require_someone_else
from moo.commands.wizard.action_log import log_action
from moo.domain.mentions import deleted_player
from moo.domain.speech import require_short
from moo.model.moderation import Report
from moo.model.world import World
from moo.text.english import ago, counted
from moo.text.numbers import whole_number
from moo.text.quoting import quoted
from moo.text.refusal import Refused
from moo.text.typed import unquoted

# Reports on players and on bugs are counted apart, so that neither crowds the other out.
MOST_FROM_ONE = 5
MOST_WAITING = 200
MOST_READ = 20
_NOTE = "A player made a report. Type @reports."


@command("@report NAME REASON", summary="Tell the wizards about a player's behaviour.")
def report(call: Call) -> None:
    name, _, rest = call.text.partition(" ")
    other, reason = player_named(call, name), unquoted(rest)
    require_someone_else(call, other)
    if not reason:
        raise call.usage_error(f"Say what {other.name} did.")
    _save(call, other.id, reason, "Try later, or use @gag.")


@command("@bug TEXT", summary="Tell the wizards about something that does not work.")
def bug(call: Call) -> None:
    if not (text := unquoted(call.text)):
        raise call.usage_error("Say what you typed, and what went wrong.")
    _save(call, None, text, "Try later, or type wizards to find one.")


def _save(call: Call, about: int | None, reason: str, advice: str) -> None:
    world, subject = call.world, _name(call.world, about)
    require_short(reason)
    alike = [each for each in world.reports if (each.about is None) == (about is None)]
    if sum(each.reporter == call.player_id for each in alike) >= MOST_FROM_ONE:
        raise Refused(f"You have {MOST_FROM_ONE} reports waiting. {advice}")
    if len(alike) >= MOST_WAITING:
        raise Refused(f"The wizards have too many reports waiting. {advice}")
    world.reports.put(Report(world.new_id(), call.ctx.now, call.player_id, about, reason))
    call.tell(f"Your report on {subject} is saved for the wizards.")
    with call.ctx.gate.lifted():  # Even from a muted player. Only a wizard makes room for more.
        for wizard in world.wizards[True]:
            if wizard.id in world.online:
                call.ctx.tell(wizard.id, f"{call.player.name} reports {subject}. Type @reports.")
            elif _NOTE not in wizard.notes:
                call.ctx.notify(wizard.id, _NOTE)


def _name(world: World, id: int | None) -> str:
    if id is None:
        return "a bug"
    return world.players[id].name if id in world.players else deleted_player(id)


@command(
    "@reports",
    "@reports clear NUMBER",
    summary="Hear players' reports, or clear one.",
    needs="wizard",
)
def reports(call: Call) -> None:
    verb, _, number = call.phrase.partition(" ")
    if verb == "clear" and number:
        _clear(call, number)
    elif verb:
        raise call.usage_error("You can hear the reports, or clear one by its number.")
    else:
        _read(call)


def _read(call: Call) -> None:
    world, waiting = call.world, call.world.reports
    call.tell(f"{counted(len(waiting), 'report')} waiting." if waiting else "No report is waiting.")
    for each in nsmallest(MOST_READ, waiting, key=lambda each: each.id):
        who = f"{_name(world, each.reporter)} reported {_name(world, each.about)}"
        call.tell(f"{who} {ago(call.ctx.now - each.at)}, number {each.id}: {quoted(each.reason)}")
    if len(waiting) > MOST_READ:
        call.tell(f"Clear some to hear the other {len(waiting) - MOST_READ}.")


def _clear(call: Call, number: str) -> None:
    found = call.world.reports.get(whole_number(number.removeprefix("#")) or 0)
    if found is None:
        raise Refused("No report has that number. Type @reports to hear them.")
    call.world.reports.remove(found.id)
    which = f"{_name(call.world, found.reporter)}'s report on {_name(call.world, found.about)}"
    log_action(call, f"cleared {which}")
    call.tell(f"You clear {which}.")
