from moo.commands.registry import all_commands
from tests.tables.helpers import begin


def test_a_player_hears_each_command_that_they_can_use_once(tavern):
    *lines, _ = tavern["Ada"].type("commands")
    lists = (line.partition(": ")[2].removesuffix(".").replace(" and ", ", ") for line in lines)
    usable = {each.name for each in all_commands().values() if each.needs == "player"}
    assert sorted(", ".join(lists).split(", ")) == sorted(usable)


def test_moves_come_first_and_one_group_can_be_asked_for(tavern):
    begin(tavern, "Ada", "Bo")
    assert tavern["Ada"].type("commands")[0] == "Moves: bid, raise, bet, liar and call."
    tavern.run("""
        Ada> commands Money
        Ada: Money: buy, credits, list, pay, sell and statement.
        Ada> commands zebra
        Ada: There is no such group. Type commands and moves, basics, ...
    """)
