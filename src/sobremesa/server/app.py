"""Puts the server together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from sobremesa.server import live, routes
from sobremesa.server.audience import Audiences
from sobremesa.server.limits import BodyLimit, RateLimits
from sobremesa.server.pages import SafeHeaders, serve_client
from sobremesa.server.refusals import explain_refusals
from sobremesa.server.services import Services
from sobremesa.server.settings import Settings
from sobremesa.tables.database import open_database
from sobremesa.tables.hall import Hall
from sobremesa.tables.store import Store


def create_app(settings: Settings) -> FastAPI:
    hall = Hall(Store(open_database(settings.database)), settings.bot_delay)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        resuming = asyncio.create_task(hall.resume())
        yield
        resuming.cancel()
        await hall.close()

    # FastAPI's own documentation pages load scripts from another site, so they are off.
    app = FastAPI(
        title="Sobremesa",
        version=version("sobremesa"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    app.state.services = Services(settings, hall, Audiences(), RateLimits(settings.rate_limits))

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    app.include_router(routes.router)
    app.include_router(live.router)
    serve_client(app)
    explain_refusals(app)
    app.add_middleware(BodyLimit)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(SafeHeaders)
    return app
