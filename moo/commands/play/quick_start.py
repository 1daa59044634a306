"""`games`, `play GAME` and `rematch`: one line to a table, on whatever board can be had."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import pairwise, takewhile
from typing import TypeAlias

from attrs import evolve

from moo.commands.core.command import Call, command
from moo.commands.core.game_names import games_named, require_game
from moo.commands.core.prompts import close_question, confirm, yes_or_no
from moo.commands.play.board_matching import find_board, game_on, require_free
from moo.commands.play.invitations import invite_player
from moo.commands.play.seating import go_and_join, require_standing
from moo.commands.play.terms_parser import AGAINST, is_computer_word, parse_computers, parse_terms
from moo.domain.shops import board_for_sale, buy_goods
from moo.domain.things import put_down, require_space
from moo.model.records import Player, Thing
from moo.model.table import LastGame, Table, Terms
from moo.programs.boards import require_playable
from moo.rules import Level
from moo.rules.game import AnyGame
from moo.tables.boards import lend_board
from moo.tables.opening.lobby import open_table, require_credits
from moo.tables.opening.rematch import adjourned_as, open_rematch, reopened
from moo.tables.opening.terms import summary
from moo.tables.output.news import announce_table
from moo.tables.running.computers import begin_against
from moo.text.english import capitalised, counted, with_article
from moo.text.numbers import looks_numeric
from moo.text.refusal import Refused

Rivals: TypeAlias = Player | tuple[int | None, Level] | None


@command("games", summary="List the games that can be played here.", gives_way=True)
def games(call: Call) -> None:
    open_tables = Counter(table.game for table in call.world.tables_in_phase["joining"])
    for game in call.ctx.games_on_offer():
        waiting = f", {counted(count, 'table')} open" if (count := open_tables[game.key]) else ""
        call.tell(f"{capitalised(game.title)}: {seat_range(game)}{waiting}.")
    call.tell("Type play and a game, as in play pig, or play pig vs computer.")


def seat_range(game: AnyGame) -> str:
    fewest, most = game.fewest_seats, game.most_seats
    if most is None:
        return f"{fewest} or more players"
    return counted(most, "player") if fewest == most else f"{fewest} to {most} players"


def play_named(call: Call) -> None:
    """`play pig 50 vs easy`, from someone who has no seat."""
    if call.phrase == "again":
        raise Refused("To open your last game again, type rematch.")
    phrase, rivals = _without_rivals(call)
    typed = parse_terms(call, phrase)
    if not typed.name:
        raise Refused("Which game? Try play pig vs computer, or type games to hear them all.")
    game = require_game(call, typed.name)
    advice = f"Try play {game.key} 50, or play {game.key} for a friendly game."
    terms = typed.checked(call, game, advice)

    def open_on(call: Call, board: Thing) -> None:
        if isinstance(rivals, tuple):
            count, level = rivals
            fewest = max(game.fewest_seats - 1, 1)
            begin_against(call.ctx, board, call.player, terms, level, count or fewest)
            return
        table = open_table(call.ctx, board, call.player, terms, alone=rivals is None)
        if rivals is None:
            announce_table(call.ctx, table, call.player)
        else:
            invite_player(call, rivals)

    _with_a_board(call, game, terms, open_on)


def _without_rivals(call: Call) -> tuple[str, Rivals]:
    """The rest of the line, and whom it names after `vs`: a player, or computers."""
    words = call.phrase.split()
    at = next((at for at, word in enumerate(words) if word in AGAINST), None)
    if at is None:
        return _without_unmarked_rivals(call, words)
    first, *others = words[at + 1 :] or [""]
    named = [first, *takewhile(is_computer_word, others)]
    if rivals := parse_computers(named):
        return " ".join(words[:at] + words[at + 1 + len(named) :]), rivals
    friend = call.world.player_named.get(first)
    if friend is None or friend.id == call.player_id:
        raise Refused(
            "Against whom? Say vs computer, vs easy, vs expert, or another player's name."
        )
    return " ".join(words[:at] + others), friend


def _without_unmarked_rivals(call: Call, words: list[str]) -> tuple[str, Rivals]:
    """`pig with Bo`, `pig computer` and `pig 2 computers`, where the 2 is no wager."""
    for at, (word, following) in enumerate(pairwise([*words, ""])):
        is_count = looks_numeric(word) and is_computer_word(following)
        if is_count and following == "players":
            raise Refused("Others sit down with join. For computers, end with vs 2 computers.")
        is_friend = word == "with" and call.world.player_named.get(following) is not None
        if is_count or is_friend or is_computer_word(word):
            marked = [*words[:at], "vs", *words[at + is_friend :]]
            return _without_rivals(evolve(call, text=" ".join(marked)))
    return call.phrase, None


def require_own_game(call: Call, table: Table) -> None:
    """`play pig vs computer` from a seat must not begin the game that is there."""
    named = _games_asked_for(call)
    if (named and table.game not in named) or _has_rivals(call):
        waiting = "play to begin it" if table.phase == "joining" else "play for your moves"
        title = call.ctx.title_of(table.game)
        raise Refused(f"You already have a seat at {title}. Type {waiting}, or leave.")


def asks_for_a_game(call: Call) -> bool:
    return bool(_games_asked_for(call)) or _has_rivals(call)


def _games_asked_for(call: Call) -> list[str]:
    name = " ".join(takewhile(_is_name, call.phrase.split()))
    return [game.key for game in games_named(call, name)]


def _has_rivals(call: Call) -> bool:
    return any(word in AGAINST for word in call.phrase.split())


def _is_name(word: str) -> bool:
    return word not in (*AGAINST, "for", "with") and "=" not in word and not looks_numeric(word)


def _with_a_board(
    call: Call, game: AnyGame, terms: Terms, then: Callable[[Call, Thing], None]
) -> None:
    """The player's own if they have one; or else the house's, or for a wager a new one."""
    ctx, world, room = call.ctx, call.world, call.player.room
    require_standing(call)
    require_playable(ctx, game.key, terms.wager)
    require_credits(ctx, call.player, terms.wager, f"play {game.key}")
    close_question(call)
    own = [
        thing
        for thing in world.things_of[call.player_id]
        if thing.game == game.key and not world.bolted_table(thing.id)
    ]
    board = min(own, key=lambda each: (each.place != room, not call.holds(each)), default=None)
    if board is None or board.place != room:
        require_space(ctx, room)
    if board is not None:
        call.refer_to(board)
        then(call, put_down(ctx, board, room))
    elif not terms.wager:
        then(call, lend_board(ctx, game.key, room))
    else:
        _offer_a_board(call, game, terms, then)


def _offer_a_board(
    call: Call, game: AnyGame, terms: Terms, then: Callable[[Call, Thing], None]
) -> None:
    friendly = f"Type play {game.key} for a friendly game."
    goods = board_for_sale(call.ctx, game.key)
    if goods is None:
        raise Refused(f"A wager needs a board of your own, and no shop sells one. {friendly}")
    offer = f"{with_article(goods.name)} for {counted(goods.price, 'credit')}"
    if goods.price + terms.wager > (balance := call.world.balance(call.player_id)):
        raise Refused(f"A wager also needs {offer}, and you have {balance:,}. {friendly}")

    def buy_and_open(call: Call) -> None:
        buy_goods(call.ctx, call.player_id, goods)
        call.tell(f"You buy {offer}.")
        _with_a_board(call, game, terms, then)

    # A trial, so that any refusal comes before the question.
    mark = call.ctx.mark()
    buy_and_open(call)
    call.ctx.undo(mark)
    question = yes_or_no(f"A wager needs a board of your own. Buy {offer}?", "Buy and play")
    confirm(call, question, buy_and_open, f"You buy nothing. {friendly}")


@command(
    "rematch",
    "rematch BOARD",
    summary="Open your last game again, or join it if someone else has.",
)
def rematch(call: Call) -> None:
    require_standing(call)
    world, last = call.world, call.world.last_games.get(call.player_id)
    if call.phrase or last is None:
        _rematch_on_board(call)
    elif adjourned_as(call.ctx, last):
        raise Refused(f"Your last game is adjourned. Type resume, or play {last.game} for another.")
    elif table := reopened(call.ctx, last):
        go_and_join(call, table)
    elif not call.ctx.has_engine(last.game):
        raise Refused("This server no longer has the rules for your last game. Type games.")
    elif (
        (board := world.things.get(last.identity[0]))
        and board.place == call.player.room
        and not world.bolted_table(board.id)
    ):
        _reopen(last, call, board)
    else:
        _with_a_board(call, call.ctx.engine(last.game), last.terms, partial(_reopen, last))


def _reopen(last: LastGame, call: Call, board: Thing) -> None:
    open_rematch(call.ctx, last, board, call.player)


def _rematch_on_board(call: Call) -> None:
    tables = call.world.tables
    board = find_board(
        call,
        call.phrase,
        lambda board: board.id in tables and not call.holds(board),
        lambda board: board.id in tables and tables[board.id].seat_of(call.player_id) is not None,
    )
    last = call.world.last_games.get(call.player_id)
    if last and (table := reopened(call.ctx, last)) and table.id == board.id:
        go_and_join(call, table)
        return
    require_free(call, board)
    game_on(call, board)
    if board.id not in tables:
        raise Refused("No game has been played on that board. Type setup to open one.")
    earlier = tables[board.id]

    def reopen(call: Call) -> None:
        require_standing(call)
        free = require_free(call, call.world.things.get(board.id))
        _reopen(LastGame.of(earlier, call.player_id), call, free)

    if earlier.wager and earlier.seat_of(call.player_id) is None:
        question = yes_or_no(f"Open {summary(call.ctx, earlier)}?", "Open the game")
        confirm(call, question, reopen, "You open no game.")
    else:
        reopen(call)
