"""Attaches to the app what a server has. An extra's libraries are imported only if it is used."""

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from sobremesa.hosting.push.sender import Sender
from sobremesa.hosting.share.tunnel import Tunnel
from sobremesa.hosting.share.visitors import MarkVisitors
from sobremesa.server.app import create_app
from sobremesa.server.pages import SafeHeaders, serve_client
from sobremesa.server.services import Services


def hosted_app(services: Services, metrics: bool = False, tunnel: Tunnel | None = None) -> FastAPI:
    app = create_app(services)
    serve_client(app)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(SafeHeaders)
    services.push = Sender(services.registry, services.address)
    if services.registry.store.engine.dialect.name == "postgresql":
        from sobremesa.hosting.postgres.peers import PostgresPeers

        services.registry.peers = PostgresPeers(services.registry)
    if metrics:
        from sobremesa.hosting.metrics import serve_metrics

        serve_metrics(app, services)
    if tunnel is not None:
        app.add_middleware(MarkVisitors, tunnel=tunnel)
    return app
