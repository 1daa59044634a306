import pytest

from benchmarks import tournament

pytestmark = pytest.mark.slow


def test_every_stage_of_every_tournament_is_played_out_and_timed(tmp_path, monkeypatch):
    monkeypatch.setattr(tournament, "REACTION_SECONDS", 0.01)
    rows = tournament.longest_batches(tmp_path, 18)
    assert len(rows) == 2 * len(tournament.FORMS)
    assert all(figure > 0 for _, *figures in rows for figure in figures)
