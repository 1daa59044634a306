"""What the house will stake on its computer players."""

from attrs import evolve

from moo.model.context import Scene
from moo.model.records import Player
from moo.model.table import Table
from moo.text.durations import DAY
from moo.text.english import counted


def objection(scene: Scene, table: Table, *newcomers: Player) -> str:
    """Why the house would not stake a computer against these people; nothing if it would."""
    limits = scene.settings.tables
    if table.wager > limits.computer_wager:
        return f"Computers play for at most {counted(limits.computer_wager, 'credit')}."
    people = [*(scene.world.players[player] for player in table.seated), *newcomers]
    for player in people if table.wager else ():
        if _won_today(scene, player) >= limits.computer_winnings_per_day:
            return (
                f"{player.name} has won enough from the house for today,"
                " so its computers will play them only in friendly games."
            )
    return ""


def count_winnings(scene: Scene, table: Table, player: int, payout: int) -> None:
    staked = table.wager * table.computers
    won = min(payout - table.wager, staked)
    if won > 0 and (winner := scene.world.players.get(player)):
        total = _won_today(scene, winner) + won
        scene.world.players.put(evolve(winner, house_winnings=total, house_day=_today(scene)))


def _today(scene: Scene) -> int:
    return int(scene.now // DAY)


def _won_today(scene: Scene, player: Player) -> int:
    return player.house_winnings if player.house_day == _today(scene) else 0
