"""Knows those who come through the tunnel by the port that they reach, which can't be faked."""

import ipaddress

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from sobremesa.hosting.share.tunnel import Tunnel
from sobremesa.server.dependencies import IS_VISITOR

# Those whom the tunnel doesn't name share their limits, apart from everyone at home.
_ANY_VISITOR = "visitor"


class MarkVisitors:
    def __init__(self, app: ASGIApp, tunnel: Tunnel) -> None:
        self._app, self._tunnel = app, tunnel

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if tuple(scope.get("server") or ()) == ("127.0.0.1", self._tunnel.port):
            scope = {**scope, IS_VISITOR: True, "client": (self._address_in(scope), 0)}
        await self._app(scope, receive, send)

    def _address_in(self, scope: Scope) -> str:
        """Returns the last forwarded address, which is the tunnel's word. Any others are not."""
        forwarded = ",".join(Headers(scope=scope).getlist("x-forwarded-for"))
        try:
            address = ipaddress.ip_address(forwarded.rpartition(",")[2].strip())
        except ValueError:
            return _ANY_VISITOR
        return str(address) if self._tunnel.tool.names_visitors else _ANY_VISITOR
