"""What a notice says. Its words are the client's, whose build leaves them in one file."""

import json
from functools import cache
from typing import Any

from sqlalchemy import Row

from sobremesa.server.pages import STATIC


@cache
def _catalogues() -> dict[str, dict[str, str]]:
    words: dict[str, dict[str, str]] = json.loads((STATIC / "notices.json").read_bytes())
    return words


def languages() -> list[str]:
    return sorted(_catalogues())


def payload_of(notice: Row[Any], now: float, moved_to: str | None) -> bytes:
    """Returns what the service worker shows. It has `site` if the server's address has changed."""
    words, minutes = _catalogues()[notice.language], (notice.expires_at - now) / 60
    left = f"{round(minutes / 60)} h" if minutes >= 90 else f"{max(1, round(minutes))} min"
    message = {
        "title": " · ".join(filter(None, [words[f"title.{notice.game}"], notice.name])),
        "body": words[f"push.{notice.kind}"].format(time=left),
        "lang": notice.language,
        "tag": notice.group_id,
        "path": f"/t/{notice.code}",
        **({"site": moved_to} if moved_to and moved_to != notice.site else {}),
    }
    return json.dumps(message).encode()
