"""Encrypts one notice, signs it and posts it. Its libraries are slow to import."""

import asyncio
import re
import ssl
import time
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import aiohttp
import certifi
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urlencode
from pywebpush import WebPusher

from sobremesa.tables.storage.push import Subscription

# Services refuse a signature that lasts over a day by their own clock.
_SIGNATURE_SECONDS = 12 * 3600
_DOMAIN = re.compile(r"([a-z0-9-]+\.)+[a-z]+")


class Answer(NamedTuple):
    status: int | None
    """The HTTP status, or None if there was no answer."""
    retry_after: int = 0


class Courier:
    def __init__(self, signing_key: str) -> None:
        self._vapid = Vapid.from_string(signing_key)
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key: str = b64urlencode(point)
        self._tls = ssl.create_default_context()
        # Python on macOS may have no certificates of its own.
        self._tls.load_verify_locations(certifi.where())

    async def post(self, to: Subscription, payload: bytes, ttl: int) -> Answer:
        body, signature = await asyncio.to_thread(self._sealed, to, payload)
        # Without urgency, iOS holds a notice back until the phone is in use.
        headers = {"Content-Encoding": "aes128gcm", "TTL": str(ttl), "Urgency": "high", **signature}
        # pywebpush's own sending would follow a redirect.
        request: dict[str, Any] = {"data": body, "headers": headers, "allow_redirects": False}
        try:
            async with (
                aiohttp.ClientSession() as session,
                session.post(to.endpoint, ssl=self._tls, **request) as reply,
            ):
                wait = reply.headers.get("Retry-After", "")[:6]
                return Answer(reply.status, int(wait) if wait.isdecimal() else 0)
        except aiohttp.ClientError:
            return Answer(None)

    def _sealed(self, to: Subscription, payload: bytes) -> tuple[bytes, dict[str, str]]:
        keys = {"p256dh": to.p256dh, "auth": to.auth}
        body = WebPusher({"endpoint": to.endpoint, "keys": keys}).encode(payload)["body"]
        service, host = urlsplit(to.endpoint), urlsplit(to.site).hostname or ""
        claims = {
            "aud": f"{service.scheme}://{service.netloc}",
            "exp": int(time.time()) + _SIGNATURE_SECONDS,
            # Apple refuses a sender with no domain.
            "sub": f"https://{host if _DOMAIN.fullmatch(host) else 'example.org'}",
        }
        return body, self._vapid.sign(claims)
