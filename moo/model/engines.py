"""The engines of boards that were built inside. A game's key holds the id of such a board."""

from attrs import evolve

from moo.model.program_time import ProgramTime
from moo.model.records import Thing
from moo.model.traits import RULES, Program
from moo.model.world import World
from moo.programmed.game import ProgrammedGame
from moo.programmed.rules import Rules, about, seats_of
from moo.text.typed import folded

_MARK = "#"  # No installed game's key has one.


def program_for(verb: str, source: str, author: int | None = None, id: int = 0) -> Program:
    """For a source that has been checked."""
    program = Program(verb, source, author, id)
    return (
        evolve(program, seats=seats_of(source), about=about(source)) if verb == RULES else program
    )


def is_programmed(key: str) -> bool:
    return _MARK in key and key.rpartition(_MARK)[2].isdecimal()


def name_of_game(board: Thing) -> str:
    return board.name.rpartition(" ")[0]  # The last word is `board`.


def key_for(board: Thing) -> str:
    """`nim#42`. A board keeps the key that it was made with, and the world's have none."""
    return board.game or f"{folded(name_of_game(board)).replace(' ', '-')}{_MARK}{board.id}"


def board_of(world: World, key: str) -> Thing | None:
    """The one that holds the program, whichever a game is played on."""
    return world.things.get(int(key.rpartition(_MARK)[2]))


def title_of_programmed(world: World, key: str) -> str:
    """Until a wizard has published it, its author's name for it never starts a line."""
    if board := board_of(world, key):
        return f"{'' if board.traits.is_published else 'homemade '}{name_of_game(board)}"
    return f"homemade {key.rpartition(_MARK)[0].replace('-', ' ')}"


def programmed_engine(world: World, time: ProgramTime, key: str) -> ProgrammedGame:
    """Even with the board gone, since a running game has its own copy of the program."""
    board = board_of(world, key)
    saved = (board and world.things.program_of(board, RULES)) or Program(RULES, "")
    rules = Rules(saved.source, saved.id, saved.seats, saved.about)
    title, is_published = title_of_programmed(world, key), bool(board and board.traits.is_published)
    return ProgrammedGame(key, title, rules, time.run_for_table, is_published)
