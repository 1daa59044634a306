"""The figures behind `/metrics`. Their names are relied on by operators' dashboards."""

from collections.abc import Iterator
from functools import partial

from attrs import frozen
from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.exposition import generate_latest
from prometheus_client.metrics import disable_created_metrics
from prometheus_client.registry import Collector

from moo.app.application import Application
from moo.app.ports import Clock
from moo.model.world import Changes, CommitFailed, Storage
from moo.web.http.messages import Response

LAG_SAMPLE_SECONDS = 0.1

_SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_TEXT_FORMAT = "text/plain; version=0.0.4; charset=utf-8"
_times = partial(Histogram, buckets=_SECONDS, registry=None)


class TimedStorage:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.commits = _times("moo_commit_seconds", "Time to write and sync a commit.")
        self.failures = Counter("moo_commit_failures", "Commits that wrote nothing.", registry=None)

    def commit(self, changes: Changes) -> None:
        with self.commits.time(), self.failures.count_exceptions(CommitFailed):
            self._storage.commit(changes)


class Metrics:
    def __init__(self, app: Application, storage: TimedStorage, clock: Clock) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self._clock = clock
        self._lag = _times("moo_reactor_lag_seconds", "How late the reactor runs a timer.")
        self._registry = CollectorRegistry()
        ProcessCollector(registry=self._registry)
        for each in (storage.commits, self._lag, storage.failures, _ApplicationFigures(app)):
            self._registry.register(each)
        self._sample_lag()

    def page(self) -> Response:
        return Response(200, generate_latest(self._registry), {"Content-Type": _TEXT_FORMAT})

    def _sample_lag(self) -> None:
        due = self._clock.elapsed() + LAG_SAMPLE_SECONDS

        def ring() -> None:
            self._lag.observe(max(self._clock.elapsed() - due, 0))
            self._sample_lag()

        self._clock.call_later(LAG_SAMPLE_SECONDS, ring)


@frozen(eq=False)
class _ApplicationFigures(Collector):
    app: Application

    def collect(self) -> Iterator[Metric]:
        app = self.app
        yield GaugeMetricFamily("moo_connections", "Open connections.", app.connections)
        yield GaugeMetricFamily("moo_players_online", "Players logged in.", app.players_online)
        yield CounterMetricFamily("moo_commands", "Commands run.", app.commands_run)
        tables = GaugeMetricFamily("moo_tables", "Tables that are set up.", labels=["phase"])
        for phase in ("joining", "playing"):
            tables.add_metric([phase], app.tables.get(phase, 0))
        yield tables
