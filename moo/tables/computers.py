"""Seating computer players, and making their moves. They see only their own seat's view."""

from collections.abc import Sequence

from moo.model.context import Scene
from moo.model.ledger import HOUSE
from moo.model.reserved_names import COMPUTER_NAMES
from moo.model.table import Chair, Table
from moo.rules import Level, Refused, Seat
from moo.tables import computer_stakes
from moo.tables.admission import require_free_seat
from moo.tables.lobby import reseat
from moo.tables.narration import tell_table
from moo.tables.playing import make_move, match_at
from moo.tables.status import what_comes_next
from moo.text.english import counted, listed, with_article


def add_computers(scene: Scene, table: Table, levels: Sequence[Level]) -> None:
    most = scene.settings.tables.computers
    if table.computers + len(levels) > most:
        raise Refused(f"The house seats at most {counted(most, 'computer')} at a table.")
    require_free_seat(scene, table)
    if why := computer_stakes.objection(scene, table):
        raise Refused(f"{why} Type leave, and then setup 0.")
    names = (name for name in COMPUTER_NAMES if name not in table.names)
    chairs = [Chair(HOUSE, name, level=level) for name, level in zip(names, levels, strict=False)]
    scene.transfer(HOUSE, table.id, table.wager * len(chairs), "Stake for computer players")
    news = f"{listed(chair.name for chair in chairs)} join."
    if len(chairs) == 1:
        news = f"{chairs[0].name}, {with_article(levels[0])} computer player, joins."
    _announce(scene, reseat(scene, table, (*table.chairs, *chairs)), news)


def remove_computer(scene: Scene, table: Table, chair: Chair) -> None:
    scene.transfer(table.id, HOUSE, table.wager, f"Stake back for {chair.name}")
    table = reseat(scene, table, tuple(other for other in table.chairs if other != chair))
    _announce(scene, table, f"{chair.name} leaves the table.")


def _announce(scene: Scene, table: Table, news: str) -> None:
    host = table.host.player
    tell_table(scene, table, host, f"{news} {what_comes_next(scene, table, host)}", news)


def move_for(scene: Scene, table: Table, seat: Seat) -> None:
    match, level = match_at(table), table.chairs[seat].level
    assert level is not None
    make_move(scene, table, seat, match.game.advise(match.view(seat), level, scene.chance).command)
