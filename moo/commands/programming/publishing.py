"""`@publish` and `@unpublish`."""

from moo.commands.building.name_rules import spoken_words, tidied
from moo.commands.building.permissions import find_buildable
from moo.commands.core.command import Call, command
from moo.commands.wizard.action_log import log_action
from moo.domain.objects.changes import set_traits
from moo.domain.ownership import label, takes_a_wizard
from moo.model.engines import key_for, name_of_game
from moo.model.records import Thing
from moo.programs.boards import require_playable
from moo.text.refusal import Refused

MOST_PUBLISHED = 50


def _board(call: Call) -> Thing:
    board = find_buildable(call, tidied(call.text)) if call.phrase else None
    if not (isinstance(board, Thing) and board.traits.kind == "board"):
        raise call.usage_error("Name a $board at hand, or give its number.")
    takes_a_wizard(call.world, call.player, board)  # Which refuses the world's own.
    return board


@command("@publish BOARD", summary="List a game that was made here in games.", needs="wizard")
def publish(call: Call) -> None:
    board = _board(call)
    name = name_of_game(board)
    if board.traits.is_published:
        raise Refused("That is published already.")
    require_playable(call.ctx, key_for(board))
    if any(spoken_words(game.title) == spoken_words(name) for game in call.ctx.games_on_offer()):
        raise Refused("Another game has that name. Use @rename on this board first.")
    if len(call.world.things.published.ids(True)) >= MOST_PUBLISHED:
        raise Refused(f"There can be {MOST_PUBLISHED} published games. Use @unpublish on one.")
    _set(call, board, "published", f"Anyone can now type play {name}.")


@command("@unpublish BOARD", summary="Take a game that was made here out of games.", needs="wizard")
def unpublish(call: Call) -> None:
    board = _board(call)
    if not board.traits.is_published:
        raise Refused("That is not published.")
    _set(call, board, "unpublished", "Games that have begun go on.")


def _set(call: Call, board: Thing, deed: str, then: str) -> None:
    set_traits(call.world, board, is_published=not board.traits.is_published)
    log_action(call, f"{deed} {label(board)}")
    call.tell(f"You have {deed} {label(board)}. {then}")
    if board.owner not in (None, call.player_id):
        call.ctx.notify(board.owner, f"{call.player.name} has {deed} {label(board)}. {then}")
