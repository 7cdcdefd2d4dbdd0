"""`sobremesa serve`: the table, for every phone on the network."""

import contextlib
import ipaddress
import os
import sys
import threading
import webbrowser
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import segno
import typer
from rich.console import Console

from sobremesa.cli.files import BOARD, board_options
from sobremesa.core.errors import SobremesaError, quote
from sobremesa.games import GAMES
from sobremesa.server.addresses import is_local, lan_address, url_of
from sobremesa.server.settings import DEFAULT_BOT_DELAY, Settings

_MAX_BOT_DELAY = 3600


def serve(
    host: Annotated[
        str, typer.Option(envvar="SOBREMESA_HOST", help="The address to listen on.")
    ] = "0.0.0.0",
    port: Annotated[
        int, typer.Option(envvar="SOBREMESA_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    database: Annotated[
        str | None,
        typer.Option(
            envvar="SOBREMESA_DATABASE",
            metavar="PATH-OR-URL",
            help="The SQLite file. By default it is in your data folder.",
        ),
    ] = None,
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
) -> None:
    """Serve games to every phone on your network."""
    # Imported here, so that the other commands start quickly.
    from sobremesa.server.app import create_app
    from sobremesa.server.listening import listen, server_for
    from sobremesa.tables.database import default_database

    if not 0 <= bot_delay <= _MAX_BOT_DELAY:
        message = f"--bot-delay takes 0 to {_MAX_BOT_DELAY} seconds, not {bot_delay}."
        raise SobremesaError("bad_flag", message)
    public_url = _checked_url(public_url) if public_url else None
    with_boards = [spec for spec in GAMES.values() if BOARD in spec.file_options]
    options = {spec.name: board_options(spec, board) for spec in with_boards} if board else {}
    with listen(host, port) as listener:
        own_url, lan_url = urls_for(*listener.getsockname()[:2])
        database = database or str(default_database())
        settings = Settings(database, public_url, lan_url, bot_delay, not no_rate_limits, options)
        server = server_for(create_app(settings))
        _welcome(own_url, settings)
        if not no_browser and _has_browser():
            threading.Thread(target=webbrowser.open, args=[own_url], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.run([listener])


def urls_for(bound_address: str, port: int) -> tuple[str, str | None]:
    """Where this computer reaches the server, and where others do, if they can."""
    if not ipaddress.ip_address(bound_address).is_unspecified:
        url = url_of(bound_address, port)
        return url, None if is_local(url) else url
    lan = lan_address()
    return url_of("localhost", port), None if lan is None else url_of(lan, port)


def _checked_url(typed: str) -> str:
    with contextlib.suppress(ValueError):
        url = urlsplit(typed.strip())
        is_bare = url.path in ("", "/") and not url.query and not url.fragment
        if url.scheme in ("http", "https") and url.hostname and url.port != 0 and is_bare:
            return f"{url.scheme}://{url.netloc}"
    message = f"--public-url takes an address like https://games.example.org, not {quote(typed)}."
    raise SobremesaError("bad_flag", message)


def _has_browser() -> bool:
    """Without a screen, Python would start a text browser in this very terminal."""
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(os.environ.get(sign) for sign in signs)


def _welcome(own_url: str, settings: Settings) -> None:
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    shared = settings.public_url or settings.lan_url
    console.print("\nSobremesa is ready.\n", style="bold")
    console.print(f"  On this computer:  {own_url}")
    if shared is None:
        console.print("  Phones can't join: the server is not listening on a network.")
    else:
        console.print(f"  On phones:         {shared}")
    console.print()
    for line in _qr_lines(shared or own_url):
        console.print("  ", end="")
        console.print(line, style="bright_white on black")
    console.print(f"\nGames are kept in {settings.database}. Press Ctrl+C to stop.")


def _qr_lines(url: str) -> list[str]:
    """Two rows of the code to a line. The ink is light, as on most terminals."""
    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=2)]
    rows.append([0] * len(rows))
    return [
        "".join("█▀▄ "[2 * upper + lower] for upper, lower in zip(top, bottom, strict=True))
        for top, bottom in zip(rows[::2], rows[1::2], strict=True)
    ]
