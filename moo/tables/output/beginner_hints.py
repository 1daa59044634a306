"""What beginners are told at the table, and then no longer."""

from attrs import evolve

from moo.model.context import Context
from moo.model.records import Player
from moo.rules import Offer, Seat
from moo.rules.match import Match

HINTED_TURNS = 3
# Each with the command that it names.
TUTORIAL_TIPS = (
    ("play", "Type play for a menu, and answer it with a number."),
    ("odds", "Before you move, type odds to hear your chances."),
    ("hint", "Before you move, type hint to hear what an expert would do."),
)


def command_tipped(player: Player) -> str:
    """What the tutorial's latest tip named, if there has been one."""
    return TUTORIAL_TIPS[player.tutorial - 2][0] if player.tutorial > 1 else ""


def turn_hint(ctx: Context, player: Player, match: Match, seat: Seat) -> str:
    """For the end of a turn line. Each call uses one hint up."""
    played = player.turns_played.get(match.game.key, 0)
    if 0 < player.tutorial <= len(TUTORIAL_TIPS):
        _, hint = TUTORIAL_TIPS[player.tutorial - 1]
        player = evolve(player, tutorial=player.tutorial + 1)
    elif played < HINTED_TURNS:
        hint = f"Type {', '.join(_examples(match.offers(seat)))}, or play for a menu."
        player = evolve(player, turns_played={**player.turns_played, match.game.key: played + 1})
    else:
        return ""
    if ctx.can_save:
        ctx.world.players.put(player)
    return hint


def _examples(offers: tuple[Offer, ...]) -> list[str]:
    by_verb: dict[str, str] = {}
    for offer in offers:
        for move in (
            offer.examples[:1] if offer.question else (offer.label.lower().partition(", ")[0],)
        ):
            by_verb.setdefault(move.split()[0], move)
    return list(by_verb.values())[:2]


def finish_tutorial(ctx: Context, player: Player) -> None:
    if player.tutorial:
        ctx.world.players.put(evolve(player, tutorial=0))
        ctx.notify(
            player.id,
            "That ends the tutorial. Type rematch to play again, or games to hear the others.",
        )
