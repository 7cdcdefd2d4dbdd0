"""`sobremesa serve`: the table, for every phone on the network."""

import contextlib
import ipaddress
import os
import signal
import sys
import threading
import webbrowser
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from sobremesa.cli.flags import BOARD, Database, files_named, print_warnings
from sobremesa.cli.welcome import tell_of_a_move, welcome
from sobremesa.core.errors import SobremesaError, quote
from sobremesa.core.words import printable
from sobremesa.games import GAMES
from sobremesa.hosting.addresses import ServerAddress
from sobremesa.hosting.share.tools import tool_for
from sobremesa.hosting.share.tunnel import Tunnel
from sobremesa.server.settings import DEFAULT_BOT_DELAY, Settings

_MAX_BOT_DELAY = 3600
_MAX_KEEP_DAYS = 36_500


def serve(
    host: Annotated[
        str, typer.Option(envvar="SOBREMESA_HOST", help="The address to listen on.")
    ] = "0.0.0.0",
    port: Annotated[
        int, typer.Option(envvar="SOBREMESA_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    database: Database = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="SOBREMESA_PUBLIC_URL", metavar="URL", help="The address for links and QR codes."
        ),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", envvar="SOBREMESA_NO_BROWSER", help="Open no browser.")
    ] = False,
    bot_delay: Annotated[
        float,
        typer.Option(
            envvar="SOBREMESA_BOT_DELAY", metavar="SECONDS", help="The pause before a bot's move."
        ),
    ] = DEFAULT_BOT_DELAY,
    no_rate_limits: Annotated[
        bool,
        typer.Option(
            "--no-rate-limits", envvar="SOBREMESA_NO_RATE_LIMITS", help="For tests and benchmarks."
        ),
    ] = False,
    board: Annotated[
        Path | None,
        typer.Option(
            envvar="SOBREMESA_BOARD",
            metavar="FILE",
            help="The board that new tables start with, in a game that takes one.",
        ),
    ] = None,
    trusted_proxy: Annotated[
        str,
        typer.Option(
            envvar="SOBREMESA_TRUSTED_PROXY",
            metavar="ADDRESSES",
            help="Proxies whose forwarded addresses are believed, such as 127.0.0.1,10.0.0.0/8.",
        ),
    ] = "",
    keep_days: Annotated[
        float | None,
        typer.Option(
            envvar="SOBREMESA_KEEP_DAYS",
            metavar="DAYS",
            help="Delete a game this long after its last change. By default all are kept.",
        ),
    ] = None,
    metrics: Annotated[
        bool,
        typer.Option(
            "--metrics", envvar="SOBREMESA_METRICS", help="Serve /metrics, for Prometheus."
        ),
    ] = False,
    share: Annotated[
        str | None,
        typer.Option(
            envvar="SOBREMESA_SHARE",
            metavar="VIA",
            help="Let friends anywhere join, through your cloudflared, tailscale or ssh:USER@HOST.",
        ),
    ] = None,
    share_port: Annotated[
        int | None,
        typer.Option(
            envvar="SOBREMESA_SHARE_PORT",
            min=1,
            max=65535,
            metavar="PORT",
            help="With ssh, the port to open on that host. By default it picks one.",
        ),
    ] = None,
    visitors_may_start: Annotated[
        bool,
        typer.Option(
            "--visitors-may-start",
            envvar="SOBREMESA_VISITORS_MAY_START",
            help="With --share, anyone who has the address can start a new group.",
        ),
    ] = False,
) -> None:
    """Serve games to every phone on your network."""
    # Imported here, so that the other commands start quickly.
    from sobremesa.hosting import listening
    from sobremesa.hosting.app import hosted_app
    from sobremesa.hosting.runners import server_runners
    from sobremesa.runtime import Runtime
    from sobremesa.server.services import Services
    from sobremesa.tables.storage.database import open_database
    from sobremesa.tables.storage.location import Location, default_database

    if not 0 <= bot_delay <= _MAX_BOT_DELAY:
        message = f"--bot-delay takes 0 to {_MAX_BOT_DELAY} seconds, not {bot_delay}."
        raise SobremesaError("bad_flag", message)
    if keep_days is not None and not 1 <= keep_days <= _MAX_KEEP_DAYS:
        message = f"--keep-days takes 1 to {_MAX_KEEP_DAYS:,} days, not {keep_days}."
        raise SobremesaError("bad_flag", message)
    proxies = tuple(_checked_network(each) for each in trusted_proxy.split(",") if each.strip())
    place = Location(database or default_database())
    public_url = _checked_url(public_url) if public_url else None
    tool = None if share is None else tool_for(share, share_port, public_url)
    if tool is None and (share_port or visitors_may_start):
        raise SobremesaError("bad_flag", "--share-port and --visitors-may-start need --share.")
    with_boards = [spec for spec in GAMES.values() if BOARD in spec.file_options]
    options = {spec.name: files_named(spec, board=board) for spec in with_boards}
    for spec in with_boards:
        print_warnings(it.message for it in spec.warnings(spec.resolve(options[spec.name])))
    settings = Settings(bot_delay, not no_rate_limits, options, keep_days, visitors_may_start)
    listening.allow_many_sockets()
    listening.log_to_standard_error()
    # A service manager's request to stop is taken as Ctrl+C is.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt), contextlib.ExitStack() as stack:
        listener = stack.enter_context(listening.listen(host, port))
        listeners, tunnel = [listener], None
        if tool is not None:
            listeners.append(stack.enter_context(listening.listen("127.0.0.1", 0)))
            tunnel = Tunnel(tool, listeners[-1].getsockname()[1])
            tunnel.on_move = tell_of_a_move
        engine = stack.enter_context(open_database(place))
        runtime = Runtime(runners=stack.enter_context(server_runners()))
        address = ServerAddress(listener.getsockname()[:2], public_url, tunnel)
        app = hosted_app(Services(settings, engine, runtime, address), metrics, tunnel)
        if tunnel is not None:
            print(f"Opening a tunnel with {tunnel.tool.program}…", flush=True)
            stack.enter_context(tunnel)
        welcome(address, visitors_may_start, printable(str(place)))
        if not no_browser and _has_browser():
            threading.Thread(target=webbrowser.open, args=[address.own_url()], daemon=True).start()
        listening.shorten_pauses(app)
        listening.server_for(app, proxies).run(listeners)


def _checked_url(typed: str) -> str:
    with contextlib.suppress(ValueError):
        url = urlsplit(typed.strip())
        is_bare = url.path in ("", "/") and not url.query and not url.fragment
        if url.scheme in ("http", "https") and url.hostname and url.port != 0 and is_bare:
            return f"{url.scheme}://{url.netloc}"
    message = f"--public-url takes an address like https://games.example.org, not {quote(typed)}."
    raise SobremesaError("bad_flag", message)


def _checked_network(typed: str) -> str:
    try:
        return str(ipaddress.ip_network(typed.strip(), strict=False))
    except ValueError:
        message = (
            f"--trusted-proxy takes addresses like 127.0.0.1 or 10.0.0.0/8, not {quote(typed)}."
        )
        raise SobremesaError("bad_flag", message) from None


def _has_browser() -> bool:
    """Whether there is a screen. Without one, Python would start a text browser in the terminal."""
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(os.environ.get(sign) for sign in signs)
