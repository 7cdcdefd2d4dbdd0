"""The hosted app on a thread of the test's process, and on a port of 127.0.0.1.

It is for tests that need a real connection. Its clock runs, and a test may move it ahead.
"""

import asyncio
import threading

from sobremesa.hosting import listening
from sobremesa.hosting.addresses import ServerAddress
from sobremesa.hosting.app import hosted_app
from tests.support.app import InProcess
from tests.support.clocks import SkippingClock
from tests.support.server import PATIENCE, OnAPort, wait_until

# While a test waits for something, the clock skips so far between two looks.
_SKIP_SECONDS = 0.1


class LocalServer(InProcess, OnAPort):
    def __init__(
        self,
        folder,
        clock=None,
        public_url=None,
        tunnel=None,
        metrics=False,
        proxies=(),
        **settings,
    ):
        self._public_url, self._tunnel = public_url, tunnel
        self._metrics, self._proxies = metrics, proxies
        self.port = 0
        super().__init__(folder, clock or SkippingClock(), **settings)

    def start(self):
        """After a kill, it comes back on the same port."""
        ports = [self.port] if self._tunnel is None else [self.port, self._tunnel.port]
        listeners = [self._running.enter_context(listening.listen("127.0.0.1", it)) for it in ports]
        self.reach_at(listeners[0].getsockname()[1])
        address = ServerAddress(("127.0.0.1", self.port), self._public_url, self._tunnel)
        app = hosted_app(self._open_services(address), self._metrics, self._tunnel)
        self._loop = asyncio.new_event_loop()
        thread = threading.Thread(target=self._loop.run_forever, name="server", daemon=True)
        thread.start()
        self._running.callback(self._loop.close)
        self._running.callback(thread.join)
        self._running.callback(self._loop.call_soon_threadsafe, self._loop.stop)
        server = listening.server_for(app, self._proxies)
        self.run(_start(server, listeners))
        self._running.callback(lambda: self.run(_stop_at_once(server)))

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def wait_until(self, check, what="the condition"):
        """Waits with the clock running about ten times as fast."""
        return wait_until(lambda: check() or self.clock.advance(_SKIP_SECONDS), what)


async def _start(server, listeners):
    """Starts uvicorn without its main loop, which only watches for signals."""
    server.config.load()
    server.lifespan = server.config.lifespan_class(server.config)
    await server.startup(listeners)


async def _stop_at_once(server):
    """Drops every connection, as a process that is killed does."""
    for listener in server.servers:
        listener.close()
    # A connection that has just been accepted takes a few turns of the loop to be known.
    for _ in range(5):
        for connection in list(server.server_state.connections):
            connection.transport.abort()
        await asyncio.sleep(0)
    await server.lifespan.shutdown()
    others = asyncio.all_tasks() - {asyncio.current_task()}
    if others:
        await asyncio.wait(others, timeout=0.1)
    for task in others:
        task.cancel()
    await asyncio.gather(*others, return_exceptions=True)
