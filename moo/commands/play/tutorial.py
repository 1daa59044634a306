"""A newcomer's way to their first game. Each instruction follows from how things stand."""

from attrs import evolve

from moo.commands.core.buttons import Button, Question
from moo.commands.core.command import Call, Instruction, command
from moo.commands.core.game_names import require_game
from moo.commands.play.board_matching import last_board
from moo.commands.world.directions import route_to
from moo.domain.things import whereabouts
from moo.model.records import Room
from moo.model.table import Table
from moo.tables.opening.admission import seats_left
from moo.tables.output.status import players_needed
from moo.text.english import counted
from moo.text.refusal import Refused

_WAYS_OUT = ("stop", "off", "quit", "end", "leave", "exit")


@command(
    "tutorial",
    "tutorial GAME",
    "tutorial stop",
    summary="Learn by playing a friendly game with a computer.",
)
def tutorial(call: Call) -> None:
    if call.phrase in _WAYS_OUT:
        call.world.players.put(evolve(call.player, tutorial=0))
        call.tell("The tutorial is off. Type tutorial to take it up again.")
        return
    table = call.world.table_of.get(call.player_id)
    if table and table.phase == "playing":
        raise Refused("You are in a game. Type play for your moves, or rules.")
    player = call.player
    named = call.phrase not in ("", "on", "start", "begin")
    game = require_game(call, call.phrase).key if named else _game_in_hand(call)
    if named and game not in call.ctx.games:
        raise Refused(
            f"That game has no tutorial. Type play {call.ctx.title_of(game)} vs computer."
        )
    if named or not player.tutorial:
        call.world.players.put(evolve(player, tutorial=1, tutorial_game=game))
    if not player.tutorial:
        call.tell("Let's play a game for fun, a step at a time. You can always type tutorial stop.")


def _game_in_hand(call: Call) -> str:
    """Whoever has just bought a board wants to learn that game."""
    board = last_board(call)
    return board.game if board and board.owner == call.player_id else ""


def instruct(call: Call, *, again: bool = False) -> None:
    """Give the next instruction, if it is a new one. In play, the turn lines take over."""
    instruction = _instruction(call) or _way_to_a_board(call)
    is_new = instruction.told != call.session.instruction.told
    call.update_session(instruction=instruction)
    if instruction.told and (again or is_new):
        call.tell(instruction.told)


def tutorial_question(call: Call) -> Question | None:
    """The way to a shop is too dear to find this often, so that is the one last told."""
    if not call.player.tutorial:
        return None
    return (_instruction(call) or call.session.instruction).shown


def _step(why: str, label: str, line: str) -> Instruction:
    return Instruction(f"{why} Type {line}.", _shown(why, label, line))


def _shown(why: str, label: str, line: str) -> Question:
    return Question(f"Tutorial: {why}", (Button(label, line, primary=True),))


def _at_table(call: Call, table: Table) -> Instruction:
    if table.phase == "playing" or table.host.player != call.player_id:
        return Instruction()
    alone = len(table.chairs) == 1 and seats_left(call.ctx, table)
    needed = players_needed(call.ctx, table)
    if needed > 1 or (needed and len(table.chairs) > 1):
        return _more_players(call, table, needed)
    if needed or (alone and call.ctx.settings.tables.computers):
        return _step("You need an opponent.", "Add an easy computer", "add computer easy")
    told = f"Here is how it goes. {call.ctx.engine(table.game).rules} Type play to begin."
    return Instruction(told, _shown("The table is ready.", "Begin the game", "play"))


def _more_players(call: Call, table: Table, needed: int) -> Instruction:
    why = f"You need {counted(needed, 'more player')}."
    if table.computers + needed > call.ctx.settings.tables.computers:
        return _step(f"{why} The house has too few computers.", "Invite someone", "invite")
    computers = counted(needed, "easy computer")
    return _step(why, f"Add {computers}", f"add {computers}")


def _instruction(call: Call) -> Instruction | None:
    """None if the player must go and buy a board."""
    if table := call.world.table_of.get(call.player_id):
        return _at_table(call, table)
    world, wanted = call.world, call.player.tutorial_game
    games = [wanted] if wanted in call.ctx.games else call.ctx.games
    own = [
        thing
        for thing in world.things_of[call.player_id]
        if thing.game in games and not world.bolted_table(thing.id)
    ]
    boards = [thing for thing in own if thing.place in (call.player_id, call.player.room)]
    if own and not boards:
        why = f"Your {own[0].name} is {whereabouts(world, own[0])}, and can be fetched."
        return _step(why, "Fetch the board", f"play {own[0].game}")
    if not boards and wanted in games:
        return _step("The house will lend you a board.", "Borrow a board", f"play {wanted}")
    if not boards:
        return None
    noun = wanted if wanted in games else "board"
    lying = [board for board in boards if not call.holds(board)]
    if not lying:
        is_alone = sum(bool(thing.game) for thing in world.things_in[call.player_id]) == 1
        name = "board" if is_alone else f"{'first ' * (len(boards) > 1)}{noun}"
        return _step("Games are played on boards.", "Drop the board", f"drop {name}")
    last = last_board(call)
    name = "" if last in lying or (not last and len(lying) == 1) else f" my first {noun}"
    return _step("Now open a game with a wager of nothing.", "Set up a game", f"setup{name} 0")


def _way_to_a_board(call: Call) -> Instruction:
    route = route_to(call, call.player, lambda room: _games_sold(call, room))
    if route is None:
        return Instruction(
            "You need a board, and I know no way to a shop. Type page and a name to ask for one."
        )
    if steps := route.steps:
        return _step("You need a board from the store.", "Go towards the store", steps[0])
    return _step("You need a board.", "Buy a board", f"buy {_games_sold(call, route.room)[0]}")


def _games_sold(call: Call, room: Room) -> list[str]:
    return [game for key in room.stock if (game := call.ctx.goods[key].game)]
