"""`setup` and `unbolt`: opening a table on a board, and taking it down."""

from functools import partial

from moo.commands.core.buttons import Button, Question
from moo.commands.core.command import Call, Prompt, command
from moo.commands.core.prompts import CANCEL, Stale, ask, close_question, confirm, yes_or_no
from moo.commands.play.board_matching import (
    find_board,
    find_table,
    game_on,
    last_board,
    require_free,
)
from moo.commands.play.seating import require_standing, still_in_game
from moo.commands.play.terms_parser import TypedTerms, parse_terms
from moo.commands.wizard.action_log import log_action
from moo.domain.things import put_down, require_space
from moo.model.engines import is_programmed
from moo.model.records import Thing
from moo.model.table import Table
from moo.tables.opening.lobby import open_table
from moo.tables.output.news import announce_table
from moo.tables.stopping.unbolt import by_wizards_right, force_stop, unbolt_table
from moo.text.english import counted
from moo.text.numbers import looks_numeric

USUAL_WAGERS = (10, 50, 100)
_WAGER_ADVICE = "Try setup 50, or setup 0 for a friendly game."


@command(
    "setup WAGER",
    "setup WAGER private",
    "setup WAGER club",
    "setup BOARD WAGER OPTION=VALUE",
    summary="Open a game on a board, with you as its host.",
)
def setup(call: Call) -> None:
    require_standing(call)
    typed = parse_terms(call, call.phrase)
    board = _board_meant(call, typed.name)
    if typed.wager or is_programmed(board.game):
        _open(call, board.id, typed)
        return
    game = game_on(call, board)
    typed.checked(call, game, _WAGER_ADVICE)

    def answer(call: Call, line: str) -> None:
        more = parse_terms(call, line)
        wager = more.wager if more.wager and not more.name else line
        private, club = typed.private or more.private, typed.club or more.club
        _open(call, board.id, TypedTerms("", wager, typed.options | more.options, private, club))

    balance = call.world.balance(call.player_id)
    question = f"What wager for {game.title}? You have {counted(balance, 'credit')}"
    wagers = [Button(counted(n, "credit"), str(n)) for n in USUAL_WAGERS if n <= balance]
    shown = Question(f"{question}.", (Button("Friendly game", "0"), *wagers, CANCEL))
    prompt = Prompt(lambda _, line: looks_numeric(line), answer)
    ask(call, f"{question}, and 0 is a friendly game.", prompt, shown)


def _board_meant(call: Call, name: str) -> Thing:
    """With no name, it is the last that was bought, dropped or named, even if it is in hand."""
    world = call.world
    last = None if name else last_board(call)
    if last and call.holds(last):
        require_space(call.ctx, call.player.room)
        call.tell(f"You drop your {last.name}.")
        return put_down(call.ctx, last, call.player.room)
    board = last or find_board(
        call,
        name,
        lambda board: not world.bolted_table(board.id),
        lambda board: not call.holds(board),
        advice="Try setup 50, or with an option, setup 50 timer=60.",
    )
    require_free(call, board)
    return board


def _open(call: Call, board_id: int, typed: TypedTerms) -> None:
    require_standing(call)
    board = require_free(call, call.world.things.get(board_id))
    terms = typed.checked(call, game_on(call, board), _WAGER_ADVICE)
    close_question(call)
    announce_table(call.ctx, open_table(call.ctx, board, call.player, terms), call.player)


@command("unbolt", "unbolt BOARD", summary="Stop a game, and send the board back to its owner.")
def unbolt(call: Call) -> None:
    player = call.player
    table = find_table(
        call,
        lambda table: player.id in table.seated,
        lambda table: player.role == "wizard" or call.world.things[table.id].owner == player.id,
        lambda table: table.id == player.watching,
    )
    # A `yes` after this must not answer an earlier `leave`.
    close_question(call)
    if by_wizards_right(call.ctx, table, player):
        log_action(call, f"unbolted {table.host.name}'s game of {call.ctx.title_of(table.game)}")
    if unbolt_table(call.ctx, table, player):
        cost = ", but you then lose, and get no share of the pot" if table.wager else ", and lose"
        question = f"You can stop the game without the others{cost}."
        shown = yes_or_no(question, "Stop now and lose", "Play on")
        confirm(call, shown, partial(_force, table), told=f"Or type yes to stop it now{cost}.")


def _force(asked_at: Table, call: Call) -> None:
    table = still_in_game(call, asked_at)
    if set(table.offers_to_adjourn) - {call.player_id, *asked_at.offers_to_adjourn}:
        raise Stale("There is now an offer to adjourn. Type adjourn to agree, or unbolt again.")
    force_stop(call.ctx, table, table.seat(call.player_id))
