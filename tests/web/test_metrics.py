from types import SimpleNamespace

import pytest
from prometheus_client.parser import text_string_to_metric_families

from moo.metrics import LAG_SAMPLE_SECONDS, Metrics, TimedStorage
from moo.model.world import Changes, CommitFailed


def figures(metrics):
    families = text_string_to_metric_families(metrics.page().body.decode())
    return {sample.name: sample.value for family in families for sample in family.samples}


def test_there_are_no_metrics_until_they_are_turned_on(site):
    assert site.get("/metrics").status == 404


def test_a_failed_commit_is_counted_and_still_fails(site):
    def refuse(_):
        raise CommitFailed("disk full")

    storage = TimedStorage(SimpleNamespace(commit=refuse))
    metrics = Metrics(site.tavern.app, storage, site.clock)
    with pytest.raises(CommitFailed):
        storage.commit(Changes({}, []))
    assert figures(metrics)["moo_commit_failures_total"] == 1


def test_lag_is_how_late_each_timer_rang(site):
    due, now = [], 0
    clock = SimpleNamespace(elapsed=lambda: now, call_later=lambda _, ring: due.append(ring))
    metrics = Metrics(site.tavern.app, TimedStorage(site.tavern.disk), clock)
    for late in (0, 2):
        now += LAG_SAMPLE_SECONDS + late
        due.pop()()
    assert figures(metrics)["moo_reactor_lag_seconds_count"] == 2
    assert figures(metrics)["moo_reactor_lag_seconds_sum"] == pytest.approx(2)
