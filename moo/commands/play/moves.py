"""Playing a game, by its own verbs or from the menu."""

from moo.commands.core.command import Call, Prompt, command
from moo.commands.core.prompts import Stale, ask, close_question, show_menu
from moo.commands.lines import is_a_move
from moo.commands.play.board_matching import next_step
from moo.commands.play.quick_start import asks_for_a_game, play_named, require_own_game
from moo.commands.play.seating import require_seat
from moo.model.table import Table
from moo.rules import Offer, Refused
from moo.rules.game import FACT_WORDS
from moo.tables.opening import lobby
from moo.tables.output.status import facts, whose_turn
from moo.tables.running.playing import make_move
from moo.tables.tournaments.wording import what_comes_next
from moo.text.typed import plain


def move(call: Call, table: Table, line: str) -> None:
    close_question(call)
    with call.ctx.gate.lifted():
        make_move(call.ctx, table, table.seat(call.player_id), line)


def is_legal(table: Table, player: int, line: str) -> bool:
    try:
        table.running.parse(table.seat(player), line)
    except Refused:
        return False
    return True


def is_a_play(call: Call, line: str) -> bool:
    """Whether `play` may be a move. Alone it is the menu, and a watcher's opens a game."""
    table = call.world.table_of.get(call.player_id)
    if not (call.text and table and "play" in table.verbs_for(call.player_id)):
        return False
    # A suit may be a game's name too, and a letter or two start many.
    if len(call.phrase) <= 2 or is_a_move(call, call.text) or is_legal(table, call.player_id, line):
        return True
    return not asks_for_a_game(call)


def use_verb(call: Call, table: Table, line: str) -> None:
    """A line that starts with a verb of the game that the player is in, or watching."""
    match, word = table.running, plain(line)
    # A programmed game may have a move that is spelt like a fact.
    is_query = word in FACT_WORDS and not any(
        offer.command == word and not offer.question for offer in _offers(call, table)
    )
    if is_query and (fact := facts(table, match, call.player).get(word)):
        call.tell(fact)
    elif call.player_id in table.seated:
        move(call, table, line)
    else:
        raise Refused("You are only watching this game. Type status to hear how it stands.")


@command(
    "play",
    "play GAME",
    "play GAME WAGER",
    "play GAME vs computer",
    summary="Start your game, choose a move from a menu, or open a game in one line.",
)
def play(call: Call) -> None:
    if call.phrase and not call.world.table_of.get(call.player_id):
        play_named(call)
        return
    table = require_seat(call)
    require_own_game(call, table)
    if table.phase == "playing":
        _show_moves(call, table)
    else:
        start.run(call)


@command("start", summary="Begin the game that you are hosting.")
def start(call: Call) -> None:
    entered = call.world.tournaments.playing_in(call.player_id)
    if entered and not call.world.table_of.get(call.player_id):
        raise Refused(
            f"You have no seat just now. {what_comes_next(call.ctx, entered, call.player_id)}"
        )
    table = require_seat(call)
    if table.phase == "playing":
        raise Refused("The game has begun. Type play for your moves.")
    if table.host.player == call.player_id:
        close_question(call)  # A menu left open would take a number that is meant as a move.
        lobby.begin(call.ctx, table)
    else:
        lobby.say_ready(call.ctx, table, call.player)


def _offers(call: Call, table: Table) -> tuple[Offer, ...]:
    return table.running.offers(table.viewpoint(call.player_id))


def _show_moves(call: Call, table: Table) -> None:
    offers = _offers(call, table)
    if not offers:
        raise Refused(
            f"{whose_turn(table, table.running, call.player_id)} You have no move just now."
        )

    def choose(call: Call, index: int) -> None:
        now, offer = _unchanged(call, table), offers[index]
        if offer.question:
            _ask_for_rest(call, now, offer)
        else:
            move(call, now, offer.command)

    show_menu(call, "", tuple(offer.label for offer in offers), choose)


def _ask_for_rest(call: Call, table: Table, offer: Offer) -> None:
    def fits(call: Call, line: str) -> bool:
        try:
            now = _unchanged(call, table)
        except Stale:
            return False
        return is_legal(now, call.player_id, f"{offer.command} {line}")

    def answer(call: Call, line: str) -> None:
        move(call, _unchanged(call, table), f"{offer.command} {line}")

    ask(call, offer.question, Prompt(fits, answer, as_typed=True))


def _unchanged(call: Call, asked_at: Table) -> Table:
    """The table now, provided that the player still faces the choice they were given."""
    table = call.world.table_of.get(call.player_id)
    if table is None or table.identity != asked_at.identity:
        raise Stale(f"You are no longer in that game. {next_step(call)}")
    if table.turn != asked_at.turn or _offers(call, table) != _offers(call, asked_at):
        raise Stale("The game has moved on since that menu. Type play for a new one.")
    return table
