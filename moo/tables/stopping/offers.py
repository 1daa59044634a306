"""Offers to stop or to adjourn a running game: who has yet to agree, and how they are told."""

from collections.abc import Collection, Container

from moo.model.context import Context
from moo.model.table import Table
from moo.rules import Seat
from moo.tables.finishing.shares import shares_if_stopped
from moo.tables.output.narration import name_list
from moo.text.english import capitalised, counted, duration, summarised

AGREEING_AFTER_SECONDS = 600
SMALL_TABLE = 12


def yet_to_agree(ctx: Context, table: Table, offers: Container[int]) -> list[Seat]:
    """Computers among them. Someone who has long been offline is taken to agree."""

    def long_gone(player: int) -> bool:
        absence = ctx.world.absences.get(player)
        return absence is not None and ctx.uptime - absence.since >= AGREEING_AFTER_SECONDS

    return [
        seat
        for seat, occupant in enumerate(table.chairs)
        if occupant.still_in and occupant.player not in offers and not long_gone(occupant.player)
    ]


def is_news(table: Table, earlier: Collection[int], player: int) -> bool:
    """At a big table, only the first of many who say the same is heard."""
    return player not in earlier and (not earlier or len(table.chairs) <= SMALL_TABLE)


def about_absentees(ctx: Context, table: Table, seats: list[Seat]) -> str:
    """To follow the sentence that names those who have yet to agree."""
    if not any(table.chairs[seat].player in ctx.world.absences for seat in seats):
        return ""
    return f" Ask again when whoever is offline has been so for {duration(AGREEING_AFTER_SECONDS)}."


def stop_terms(table: Table, shares: dict[Seat, int], listener: int) -> str:
    """` You would get 60 credits and Bo 40.`, to follow a sentence."""
    if not table.wager:
        return ""
    own = table.seat_of(listener)
    first, *others = sorted(shares, key=lambda seat: (seat != own, -shares[seat]))
    lead = f"{name_list(table, [first], listener)} would get {counted(shares[first], 'credit')}"
    parts = [lead, *(f"{table.names[seat]} {shares[seat]:,}" for seat in others[:6])]
    return f" {capitalised(summarised(parts, len(shares)))}."


def standing_offers(table: Table, player: int) -> list[str]:
    """For `status` and the recap."""
    lines = []
    for offers, deed, verb in (
        (table.offers_to_stop, "stop", "unbolt"),
        (table.offers_to_adjourn, "adjourn", "adjourn"),
    ):
        if offers:
            seats = [seat for seat, each in enumerate(table.chairs) if each.player in offers]
            have = "has" if len(seats) == 1 and player not in offers else "have"
            line = f"{capitalised(name_list(table, seats, player))} {have} offered to {deed}."
            if deed == "stop":
                line += stop_terms(table, shares_if_stopped(table, table.running), player)
            asked = player in table.seated and player not in offers
            lines.append(f"{line} Type {verb} to agree." if asked else line)
    return lines
