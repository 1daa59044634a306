"""`history`, `replay` and `more`: finished games, a page at a time."""

from functools import partial
from math import ceil

from attrs import evolve

from moo.commands.core.buttons import Button, Question
from moo.commands.core.command import Call, Prompt, Run, command
from moo.commands.core.matching import player_named
from moo.commands.core.prompts import ask, open_question
from moo.commands.play.info import time
from moo.model.history import FinishedGame, with_names
from moo.model.reserved_names import SOMEONE
from moo.tables.output.recording import replays_since
from moo.text.english import ago, counted, summarised
from moo.text.numbers import whole_number
from moo.text.refusal import Refused
from moo.text.typed import folded

GAMES_ON_PAGE = 5
LINES_ON_PAGE = 10
MOST_NAMED = 4

_MORE = Button("More", "more", primary=True)
_CLOSE = Button("Close", "@abort")


@command("history", "history NAME", summary="List finished games, newest first.", gives_way=True)
def history(call: Call) -> None:
    _list_games(player_named(call, call.phrase or "me").id, None, call)


def _list_games(player: int, before: int | None, call: Call) -> None:
    archive, is_own = call.ctx.archive.history, player == call.player_id
    numbers = archive.numbers(player, GAMES_ON_PAGE + 1, private=is_own, before=before)
    if not numbers:
        name = call.world.players[player].name
        call.tell(
            "You have finished no game." if is_own else f"{name} has finished no public game."
        )
        return
    shown = numbers[:GAMES_ON_PAGE]
    for number in shown:
        if game := archive.game(number):
            call.tell(_heading(call, number, game))
    replays = tuple(Button(f"Replay {number}", f"replay {number}") for number in shown)
    advice = "" if before else f"Type replay {shown[0]} to hear that game again."
    if len(numbers) > len(shown):
        then = partial(_list_games, player, shown[-1])
        told = f"{advice} Type more for older games.".lstrip()
        _offer_more(call, told, Question("There are older games.", (*replays, _MORE, _CLOSE)), then)
    else:
        question = Question("Hear a game again?", (*replays, _CLOSE))
        _offer_more(call, advice or "That is the oldest.", question, more.run)


def _names(call: Call, game: FinishedGame) -> list[str]:
    players = call.world.players
    return [
        player.name if (player := players.get(seat.player)) else seat.computer or SOMEONE
        for seat in game.seats
    ]


def _heading(call: Call, number: int, game: FinishedGame) -> str:
    """`Game 12, 3 hours ago: Ada beat Bo at Pig, for 50 credits.`"""
    names, title = _names(call, game), call.ctx.title_of(game.game)
    first = [name for name, seat in zip(names, game.seats, strict=True) if seat.place == 1]
    rest = [name for name, seat in zip(names, game.seats, strict=True) if seat.place != 1]
    if len(names) == 1:
        deed = f"{names[0]} played {title} alone"
    elif game.kind == "won":
        deed = f"{_few(first)} beat {_few(rest)} at {title}"
    elif game.kind == "drawn":
        deed = f"{_few(names)} drew at {title}"
    else:
        deed = f"{_few(names)} played {title} with no winner"
    wager = f", for {counted(game.wager, 'credit')}" if game.wager else ""
    stakes = ", in a tournament" if game.tournament else wager
    kind = "Private game" if game.private else "Game"
    return f"{kind} {number}, {ago(call.ctx.now - game.at)}: {deed}{stakes}."


def _few(names: list[str]) -> str:
    return summarised(names, len(names), MOST_NAMED)


@command(
    "replay",
    "replay NUMBER",
    "replay NUMBER page NUMBER",
    summary="Hear a finished game again, as a watcher heard it.",
    gives_way=True,
)
def replay(call: Call) -> None:
    words = call.phrase.replace("#", " ").removeprefix("game ").removesuffix(".")
    which, is_paged, typed_page = (part.strip() for part in words.partition("page"))
    page = whole_number(typed_page) if is_paged else 1
    number = _own_last(call) if which in ("", "last") else whole_number(which)
    if not (number and page):
        raise call.usage_error("Give a number that history has told you.")
    _read_page(number, page, call, with_heading=True)


def _own_last(call: Call) -> int:
    for number in call.ctx.archive.history.numbers(call.player_id, 1, private=True):
        return number
    raise Refused("You have finished no game. Type history and a name to find someone else's.")


def _read_page(number: int, page: int, call: Call, *, with_heading: bool = False) -> None:
    ctx, archive = call.ctx, call.ctx.archive.history
    game = archive.game(number)
    if game is None:
        raise Refused("No game has that number. Type history to list yours.")
    if game.private and not game.has(call.player_id):
        raise Refused("That game was private, so only its players can replay it.")
    pages = ceil(archive.line_count(game.identity) / LINES_ON_PAGE)
    if not pages or game.at <= replays_since(ctx):
        raise Refused(f"{_heading(call, number, game)} Its moves are no longer kept.")
    if page > pages:
        raise Refused(f"That is past the end. Try replay {number} page {pages}.")
    if with_heading:
        call.tell(_heading(call, number, game))
    lines = archive.lines(game.identity, (page - 1) * LINES_ON_PAGE + 1, LINES_ON_PAGE)
    call.tell(*with_names(lines, _names(call, game)))
    if page < pages:
        where = f"Page {page:,} of {pages:,}."
        shown = Question(f"Replay of game {number}. {where}", (_MORE, _CLOSE))
        _offer_more(call, f"{where} Type more.", shown, partial(_read_page, number, page + 1))
    else:
        call.tell("That is the end of the replay.")


def _offer_more(call: Call, told: str, shown: Question, then: Run) -> None:
    def fits(call: Call, line: str) -> bool:
        # Once they have sat down or play has begun, the word may be a move.
        return line in ("more", "next") and open_question(call) is not None

    offer = Prompt(fits, lambda call, _: then(call), takes_the_rest=False, is_question=False)
    ask(call, told, offer, shown)


@command("more", summary="Hear the next page of a history or a replay.", gives_way=True)
def more(call: Call) -> None:
    if folded(call.phrase) in ("time", "time please"):
        time.run(evolve(call, verb="time", text="more"))
        return
    raise Refused("There is no more to hear. Type history or replay to start again.")
