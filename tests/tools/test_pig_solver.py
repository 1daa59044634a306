from moo.games.pig import strategy
from tools import pig_solver


def test_the_shipped_table_is_what_the_solver_writes():
    assert strategy.PATH.read_text().splitlines() == pig_solver.table().splitlines()
