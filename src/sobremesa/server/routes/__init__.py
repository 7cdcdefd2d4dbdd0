"""The HTTP routes. docs/http.md describes them."""

from fastapi import APIRouter

from sobremesa.server.routes import links, play, replay, seats, tables

router = APIRouter(prefix="/api")
for _part in (play, tables, seats, links, replay):
    router.include_router(_part.router)
