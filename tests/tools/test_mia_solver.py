from moo.games.mia.strategy import TABLE
from tools import mia_solver


def test_the_shipped_table_is_what_the_solver_makes():
    assert TABLE.read_text() == mia_solver.table()
