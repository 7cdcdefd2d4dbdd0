"""A push service on 127.0.0.1, and devices that decrypt what it gets as RFC 8291 says."""

import base64
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

HANG = "hang"


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "===")


def point_in(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class Device:
    def __init__(self, endpoint):
        self.endpoint = endpoint
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._point = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        # The statuses of the next answers. After them it is 201.
        self.answers = []
        self.requests, self.messages = [], []

    @property
    def subscription(self):
        keys = {"p256dh": encoded(self._point), "auth": encoded(self._auth)}
        return {"endpoint": self.endpoint, "expirationTime": None, "keys": keys}

    @property
    def bodies(self):
        return [message["body"] for message in self.messages]

    def decrypt(self, body):
        def derived(secret, salt, info, length):
            return HKDF(hashes.SHA256(), length, salt, info).derive(secret)

        salt, theirs, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), point_in(theirs))
        secret = derived(shared, self._auth, b"WebPush: info\0" + self._point + theirs, 32)
        key = derived(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = derived(secret, salt, b"Content-Encoding: nonce\0", 12)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")[:-1])


def claims_in(authorization, public_key):
    """Once the signature is found to be that key's."""
    parts = dict(it.strip().split("=", 1) for it in authorization.removeprefix("vapid ").split(","))
    signed, _, signature = parts["t"].rpartition(".")
    halves = [int.from_bytes(half) for half in (decoded(signature)[:32], decoded(signature)[32:])]
    assert parts["k"] == public_key
    algorithm = ec.ECDSA(hashes.SHA256())
    point_in(decoded(public_key)).verify(encode_dss_signature(*halves), signed.encode(), algorithm)
    return json.loads(decoded(signed.split(".")[1]))


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        device = self.server.devices[self.path]
        status = device.answers.pop(0) if device.answers else 201
        device.requests.append(self.headers)
        if status == HANG:
            self.server.closing.wait()
            return
        if status == 201:
            device.messages.append(device.decrypt(body))
        self.send_response(status)
        self.send_header("Location", f"{self.server.url}/0")
        self.send_header("Content-Length", "0")
        self.end_headers()

    do_GET = do_POST

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.devices, self.closing = {}, threading.Event()
        # Every answer's `Location`
        self.elsewhere = self.device()
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def takes(self, endpoint):
        return endpoint.startswith(f"{self.url}/")

    def device(self):
        path = f"/{len(self.devices)}"
        self.devices[path] = Device(self.url + path)
        return self.devices[path]

    def subscribed(self, seat, language="en"):
        device = self.device()
        seat.me("POST", "/push", **device.subscription, language=language).raise_for_status()
        return device

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()
