from benchmarks.listening import seconds
from benchmarks.listening_budget import moments
from tests.support.programs import require


def test_each_budget_is_met_by_what_a_bystander_hears_of_bo():
    require("espeak-ng")
    for moment in moments():
        assert moment.lines[-1].startswith(("Bo ", "Cy calls liar.", "New round.")), moment
        assert 1 < sum(map(seconds, moment.lines)) <= moment.most_seconds, moment
