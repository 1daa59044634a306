"""`Table.State`: a table as one player may see it, for clients and scripts."""

from collections.abc import Sequence
from functools import partial

from moo.model.context import Context, Publish
from moo.model.table import Table
from moo.rules import Offer, Picture
from moo.rules.choices import complete_commands


def publish_state(
    ctx: Context, table: Table, players: Sequence[int], *, adjourned: bool = False
) -> None:
    pot, title = ctx.world.balance(table.id), ctx.title_of(table.game)
    build = partial(_state, table, title, pot, adjourned)
    ctx.effects.append(Publish(players, "Table.State", build))


def publish_parting(ctx: Context, board: int, player: int) -> None:
    """The table goes on, but this player will be sent no more of it."""
    ctx.publish(player, "Table.Left", {"board": board})


def _state(table: Table, title: str, pot: int, adjourned: bool, player: int) -> dict[str, object]:
    seat = table.seat_of(player)
    names = table.names
    match = table.match
    running = match if table.phase == "playing" else None
    offers = running.offers(seat) if running else ()
    still_in = [occupant.name for occupant in table.chairs if occupant.still_in]
    winners = still_in if table.phase == "over" else []
    return {
        "board": table.id,
        "game": table.game,
        "title": title,
        "phase": table.phase,
        "step": table.step,
        "wager": table.wager,
        "pot": pot,
        "private": table.private,
        "seats": names,
        "still_in": still_in,
        "you": None if seat is None else names[seat],
        "waiting_on": [names[waited] for waited in running.waiting_on] if running else [],
        "moves": complete_commands(offers),
        "offers": [_offer(offer) for offer in offers],
        "winner": winners[0] if len(winners) == 1 else None,
        "winners": winners,
        "adjourned": adjourned,
        "view": _view(match.game.picture(match.view(seat))) if match else {},
    }


def _offer(offer: Offer) -> dict[str, object]:
    return {
        "label": offer.label,
        "command": offer.command,
        "question": offer.question,
        "examples": offer.examples,
    }


def _view(picture: Picture) -> dict[str, object]:
    return {
        "dice": picture.dice,
        "cards": picture.cards,
        "table_dice": picture.table_dice,
        "table_label": picture.table_label,
        "kept_dice": picture.kept_dice,
        "table_cards": picture.table_cards,
        "hidden_table_cards": picture.hidden_table_cards,
        "pot": picture.pot,
        "seats": picture.seats,
        "facts": [{"label": label, "value": value} for label, value in picture.facts.items()],
        "round_end": picture.round_end,
        "between_rounds": picture.between_rounds,
        **picture.extra,
    }
