"""What the server is waiting for a player to answer."""

from moo.commands.buttons.common import join_button, rematch_button, resume_button
from moo.commands.core.buttons import Button, Question
from moo.commands.core.command import Call
from moo.commands.core.prompts import open_question
from moo.commands.play.invitations import offers_waiting, rematch_offered
from moo.commands.play.tutorial import tutorial_question
from moo.model.gate import deaf_to
from moo.model.table import Table
from moo.tables.finishing.shares import shares_if_stopped
from moo.tables.opening.admission import why_closed
from moo.tables.opening.lobby import why_not_join
from moo.tables.opening.terms import summary
from moo.tables.opening.wagers import invitations_to
from moo.tables.output.narration import name_list
from moo.tables.stopping.offers import stop_terms
from moo.tables.stopping.resuming import calls_to, game_of, time_to_resume
from moo.tables.tournaments.wording import call_line
from moo.text.english import capitalised, sentence


def question(call: Call) -> Question | None:
    """One at a time. Whatever needs another seat waits until the player is free."""
    if call.world.table_of.get(call.player_id):
        asked = open_question(call) or _offers(call)
    else:
        asked = open_question(call) or _round(call)
        asked = asked or _call_to_resume(call) or _invitation(call) or _rematch(call)
    return asked or tutorial_question(call)


def unless_asked(call: Call, button: Button) -> tuple[Button, ...]:
    """The button, unless the question already has it."""
    asked = question(call)
    return () if asked and button in asked.buttons else (button,)


def _offers(call: Call) -> Question | None:
    """Adjourning comes first, because stopping cannot be undone."""
    stop, adjourn = offers_waiting(call)
    offers = {}
    if adjourn:
        who = _offerers(adjourn, adjourn.offers_to_adjourn)
        offers["adjourn"] = f"{who} to adjourn, and finish another time."
    if stop:
        terms = stop_terms(stop, shares_if_stopped(stop, stop.running), call.player_id)
        offers["stop"] = f"{_offerers(stop, stop.offers_to_stop)} to stop the game for good.{terms}"
    if not offers:
        return None
    text, declined = " ".join(offers.values()), f"the offer to {next(iter(offers))}"
    if stop and adjourn:
        text, declined = f"There are two offers. {text}", "both offers"
    agree = (Button(f"Agree to {deed}", f"accept the offer to {deed}") for deed in offers)
    return Question(text, (*agree, Button("Play on", f"decline {declined}")))


def _offerers(table: Table, players: tuple[int, ...]) -> str:
    """`Ada offers`."""
    verb = "offers" if len(players) == 1 else "offer"
    return f"{name_list(table, map(table.seat, players))} {verb}"


def _round(call: Call) -> Question | None:
    tournaments, player = call.world.tournaments, call.player_id
    tournament = tournaments.playing_in(player)
    pairing = tournament.pairing_of(player) if tournament else None
    if tournament is None or pairing is None or pairing.board:
        return None
    clock = tournaments.clocks[tournament.id]
    if clock.has_begun or player in clock.ready:
        return None
    text = f"{call_line(call.ctx, tournament, pairing, player)} It begins within a minute."
    return Question(text, (Button("Ready", "tournament ready", primary=True),))


def _call_to_resume(call: Call) -> Question | None:
    ctx, player = call.ctx, call.player_id
    for game in calls_to(ctx, player):
        if (game.id, game.called_at) not in call.session.put_off:
            which = capitalised(game_of(ctx, game.table, player))
            text = f"{which}, is waiting for you. {time_to_resume(ctx, game, player)}"
            return Question(text, (resume_button(call, game), Button("Not now", "decline resume")))
    return None


def _invitation(call: Call) -> Question | None:
    """The oldest, so that a new one does not take its place under the player's finger."""
    world = call.world
    # A name stands for that player's latest invitation.
    latest = {
        each.inviter: each
        for each in invitations_to(call.ctx, call.player_id)
        if call.player_id not in deaf_to(world, each.inviter)
    }
    for each in latest.values():
        table = world.bolted_table(each.table[0])
        if not table or table.identity != each.table or why_closed(call.ctx, table, call.player_id):
            continue
        name, room = world.players[each.inviter].name, world.things[table.id].place
        where = "here" if room == call.player.room else f"in {world.rooms[room].name}"
        text = sentence(f"{name} invites you to {summary(call.ctx, table)}, {where}")
        return _seat_offered(
            call, table, text, join_button(call, table), f"decline {name}'s invitation"
        )
    return None


def _rematch(call: Call) -> Question | None:
    if (table := rematch_offered(call)) is None:
        return None
    text = f"{table.host.name} has set up a rematch: {summary(call.ctx, table)}."
    return _seat_offered(call, table, text, rematch_button(table.wager), "decline rematch")


def _seat_offered(call: Call, table: Table, text: str, take: Button, decline: str) -> Question:
    if why := why_not_join(call.ctx, table, call.player):
        return Question(f"{text} {why}", (Button("Decline", decline),))
    return Question(text, (take, Button("Decline", decline)))
