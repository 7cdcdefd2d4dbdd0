"""Takes a port, and serves on it."""

import errno
import socket

import uvicorn
from fastapi import FastAPI

from sobremesa.core.errors import SobremesaError, quote
from sobremesa.server.limits import MAX_SOCKET_MESSAGE_BYTES


def listen(host: str, port: int) -> socket.socket:
    """Taken before anything else starts, so that a port in use is refused in plain words."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            message = (
                f"Port {port} is already in use, perhaps by another Sobremesa. "
                f"Stop that program, or choose another port with --port {port % 65535 + 1}."
            )
            raise SobremesaError("port_in_use", message) from None
        message = f"Can't listen on {quote(host)}, port {port}: {error}"
        raise SobremesaError("cannot_listen", message) from None
    # Connections inherit this. asyncio sets it only on sockets that it made itself.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def server_for(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_level="warning",
        ws="websockets-sansio",
        ws_max_size=MAX_SOCKET_MESSAGE_BYTES,
        # Compression would more than double the memory of each socket.
        ws_per_message_deflate=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)
