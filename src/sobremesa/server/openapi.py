"""Adds the socket's messages to the OpenAPI document, which has no place of its own for them."""

from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from pydantic import TypeAdapter

from sobremesa.server import routes, websocket
from sobremesa.server.models.messages import ClientMessage, ServerMessage
from sobremesa.server.refusals import REFUSALS

_REFERENCE = "#/components/schemas/{model}"
_MESSAGES: dict[str, Any] = {"ClientMessage": ClientMessage, "ServerMessage": ServerMessage}


class Api(FastAPI):
    def __init__(self, **settings: Any) -> None:
        # FastAPI's own documentation pages load scripts from another site, so they are off.
        super().__init__(
            title="Sobremesa",
            version=version("sobremesa"),
            description="`/api/tables/{code}/live` is a WebSocket. "
            "It takes the schema `ClientMessage`, and sends `ServerMessage`.",
            docs_url=None,
            redoc_url=None,
            responses=REFUSALS,
            **settings,
        )
        self.include_router(routes.router)
        self.include_router(websocket.router)

    def openapi(self) -> dict[str, Any]:
        document = super().openapi()
        schemas = document["components"]["schemas"]
        for name in _MESSAGES.keys() - schemas.keys():
            schema = TypeAdapter(_MESSAGES[name]).json_schema(ref_template=_REFERENCE)
            schemas.update(schema.pop("$defs") | schemas | {name: schema})
        return document
