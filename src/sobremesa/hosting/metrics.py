"""Figures for Prometheus. No label holds a table's code, a name or an address."""

import time

from fastapi import FastAPI, HTTPException, Request, Response
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sobremesa.server.dependencies import is_visitor
from sobremesa.server.services import Services

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class _Failures(Collector):
    def __init__(self, services: Services) -> None:
        self._transactions = services.transactions

    def collect(self) -> list[CounterMetricFamily]:
        about = "Reads and writes that the database failed"
        return [
            CounterMetricFamily("sobremesa_database_failures", about, self._transactions.failures)
        ]


class _Timed:
    def __init__(self, app: ASGIApp, requests: Histogram) -> None:
        self._app, self._requests = app, requests

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began = time.monotonic()

        async def noted(message: Message) -> None:
            if message["type"] == "http.response.start":
                route = getattr(scope.get("route"), "name", None) or "other"
                self._requests.labels(route, message["status"]).observe(time.monotonic() - began)
            await send(message)

        await self._app(scope, receive, noted if scope["type"] == "http" else send)


def serve_metrics(app: FastAPI, services: Services) -> None:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    registry.register(_Failures(services))
    tables = Gauge("sobremesa_open_tables", "Tables in memory", registry=registry)
    tables.set_function(lambda: len(services.registry.open_tables))
    sockets = Gauge("sobremesa_sockets", "Open live sockets", registry=registry)
    sockets.set_function(services.broadcasts.count)
    entries = Counter(
        "sobremesa_entries", "Moves, talk and other changes logged", registry=registry
    )
    commits = Histogram(
        "sobremesa_commit_seconds", "Time to store them", buckets=_SECONDS, registry=registry
    )
    requests = Histogram(
        "sobremesa_request_seconds",
        "Time to answer",
        ["route", "status"],
        buckets=_SECONDS,
        registry=registry,
    )

    def on_commit(count: int, seconds: float) -> None:
        entries.inc(count)
        commits.observe(seconds)

    services.registry.store.on_commit = on_commit
    app.add_middleware(_Timed, requests=requests)

    @app.get("/metrics", include_in_schema=False)
    async def metrics(request: Request) -> Response:
        if is_visitor(request):
            raise HTTPException(404)
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)
