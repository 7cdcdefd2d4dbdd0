"""A person using the client in Chromium."""

import io
import json
import os
from contextlib import ExitStack, contextmanager
from pathlib import Path

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.chromium import HOST
from tests.support.server import PATIENCE, Seat, wait_until

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True}
PHONE = {"viewport": {"width": 390, "height": 740}, "has_touch": True}
SIDEWAYS_PHONE = {"viewport": {"width": 740, "height": 360}, "has_touch": True}
TABLET = {"viewport": {"width": 820, "height": 1100}, "has_touch": True}
TELEVISION = {"viewport": {"width": 1920, "height": 1080}}
DESKTOP = {"viewport": {"width": 1366, "height": 768}}
ONLINE = "#app:not(:has(.offline))"
# Whatever makes the move that a hint has readied
LIT = ".action-bar .primary:enabled, .choice.hinted, .hinted .recipe-card"
# What Chromium logs while a server is down
LOST_CONNECTION = "WebSocket connection", "net::ERR_"

_PATIENCE_MS = PATIENCE * 1000
_KEY_TOWARD = """(it) => {
    const [control, focus] = [it.closest("button, a, [role=button]"), document.activeElement];
    const place = focus.compareDocumentPosition(control);
    if (control !== focus) return place & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
}"""

expect.set_options(timeout=_PATIENCE_MS)


class Person:
    """Someone with a browser of their own, whose clock is `page_clock.js`."""

    def __init__(
        self,
        contexts,
        server,
        device=PHONE,
        *,
        host=HOST,
        locale="en-US",
        is_first_visit=False,
        color_scheme=None,
        reduced_motion=None,
        **unusual,
    ):
        """A host under `localhost` is trusted as HTTPS is.

        Their context is a used one, unless it is their first visit or a setting is unusual. So a
        test that changes `self.context`, and not just a page, must say `is_first_visit`.
        """
        self.server = server
        self.origin = self.url = f"http://{host}:{server.port}"
        self.has_touch = device.get("has_touch", False)
        self.uses_keyboard = False
        self.errors = []
        self._exits = ExitStack()
        settings = {"has_touch": self.has_touch, "is_mobile": self.has_touch, "locale": locale}
        is_new = bool(is_first_visit or unusual or host != HOST)
        self.context = self._exits.enter_context(
            self._browser(contexts, is_new, settings | unusual)
        )
        self.context.set_default_timeout(_PATIENCE_MS)
        self._listen("console", self._note_message)
        self._listen("weberror", lambda failure: self.errors.append(str(failure.error)))
        self._listen("request", self._note_request)
        self.page = self.context.new_page()
        self.page.set_viewport_size(device["viewport"])
        if color_scheme or reduced_motion:
            self.page.emulate_media(color_scheme=color_scheme, reduced_motion=reduced_motion)

    def _browser(self, contexts, is_new, settings):
        return contexts.new(**settings) if is_new else contexts.used(self.origin, **settings)

    def leave(self):
        self._exits.close()

    def _listen(self, event, listener):
        self.context.on(event, listener)
        self._exits.callback(self.context.remove_listener, event, listener)

    def _note_message(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def _note_request(self, request):
        if not request.url.startswith(self.origin):
            self.errors.append(f"A request to another site: {request.url}")

    def forgive(self, *causes):
        """Chromium itself logs every failed request, even one that the test provoked."""
        self.errors[:] = [error for error in self.errors if not any(c in error for c in causes)]

    def go(self, path="/"):
        self.page.goto(self.url + path)
        return self

    @property
    def code(self):
        self.page.wait_for_url("**/t/*")
        return self.page.url.rsplit("/", 1)[1].upper()

    @property
    def seat(self):
        """Their seat at the table now open, for a test to use over HTTP."""
        token = json.loads(self.page.evaluate(f"localStorage['{self._stored_as('token')}']"))
        return Seat(self.server, self.code, token)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def _locate(self, target):
        return self.button(target) if isinstance(target, str) else target

    def press(self, target, **details):
        """Taps or clicks a locator, or the button with that name, once.

        If the client swallows the tap, that is an error on the page, which fails the test.
        """
        locator = self._locate(target)
        if self.uses_keyboard:
            self._tab_to(locator)
            self.page.keyboard.press("Enter")
        elif self.has_touch:
            locator.tap(**details)
        else:
            locator.click(**details)

    def press_twice(self, target, between=None, apart_ms=400):
        """Taps one spot twice. By the second tap, the first has made any `between` appear."""
        locator = self._locate(target)
        locator.tap(trial=True)
        box = locator.bounding_box()
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.touchscreen.tap(*middle)
        if between:
            self.wait_for(between)
        else:
            # The answer has time to arrive, and to put another choice under the finger.
            self.page.wait_for_timeout(40)
        self.page.evaluate("ms => pageClock.tapAgainAfter(ms)", apart_ms)
        self.page.touchscreen.tap(*middle)
        self.settle()

    def _tab_to(self, locator):
        expect(locator).to_be_enabled()
        target = locator.element_handle()
        for _ in range(120):
            if not (key := target.evaluate(_KEY_TOWARD)):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"The Tab key never reaches {locator}")

    def pick_game(self, title, button):
        box = self.page.get_by_role("article", name=title, exact=True)
        self.press(box.get_by_role("button", name=button))

    def open_table(self, name, title="Saboteur"):
        self.go().page.get_by_label("Your name").fill(name)
        self.pick_game(title, "Play with friends")
        return self.code

    def join(self, code, name):
        self.go(f"/t/{code}").page.get_by_label("Your name").fill(name)
        self.press("Take a seat")
        expect(self.page.get_by_text("to start the game")).to_be_visible()

    def come_back_as(self, code, name, letting_in):
        """Takes the way back into a group: two taps here, and one for a member."""
        self.go(f"/t/{code}").press("I have played here before")
        self.press(f"I am {name}")
        letting_in.press("Let in")

    def row_of(self, name):
        """In the list of people."""
        return self.page.locator(".people li").filter(has=self.page.get_by_text(name, exact=True))

    def choose_for(self, name, action):
        self.press(f"More for {name}")
        self.press(self.page.get_by_role("dialog", name=name).get_by_role("button", name=action))

    def add_bots(self, count):
        players = self.page.locator(".people li")
        expect(players.first).to_be_visible()
        for total in range(players.count() + 1, players.count() + 1 + count):
            self.press("Add a bot")
            expect(players).to_have_count(total)

    def open_settings(self):
        """Opens the lobby's settings, in any language."""
        self.press(self.page.locator(".house-line button"))
        return self

    @contextmanager
    def in_settings(self):
        self.open_settings()
        yield self.page.locator("dialog.lobby-settings")
        self.press(self.page.locator(".lobby-settings > footer button"))

    def store(self, key, value):
        """Puts a value in the client's storage, before its next page loads."""
        text = json.dumps(json.dumps(value))
        self.run_first(f"localStorage['{self._stored_as(key)}'] ??= {text}")

    def run_first(self, script):
        """Has each page that this tab loads run the script before its own."""
        self.page.add_init_script(f"if (location.host) {{ {script} }}")

    def _stored_as(self, key):
        return f"sobremesa.{key}"

    def take_over(self, seat, guests=(), path=None):
        """Opens the table of a seat that the test took over HTTP, or another path as its person."""
        self.store("token", seat.token)
        for guest in guests:
            seat.me("POST", "/guests/link", token=guest.token).raise_for_status()
        return self.go(path or f"/t/{seat.code}")

    def wait_for(self, selector):
        """Waits until the page has a match for a CSS selector. Its clock stands still."""
        self.page.evaluate("it => pageClock.waitFor(...it)", [selector, _PATIENCE_MS])

    def wait_for_ply(self, ply):
        self.wait_for(_table_at(ply))

    def skip_to(self, selector):
        """Ends the client's pauses, one by one, until the page has a match for a CSS selector."""
        self.page.evaluate("it => pageClock.skipTo(...it)", [selector, _PATIENCE_MS])

    def skip_to_ply(self, ply):
        """For a move that the screen makes by itself, after a pause."""
        self.skip_to(_table_at(ply))

    def let_pass(self, seconds):
        """Moves the page's clock on, and runs the timers that fall due."""
        self.page.evaluate("ms => pageClock.advance(ms)", seconds * 1000)

    def settle(self):
        """Lets the page finish drawing, and brings its animations to their ends."""
        self.page.evaluate("pageClock.settle()")

    def snap(self, name, **details):
        """With SCREENSHOTS=folder, keeps a picture to look at."""
        if folder := os.environ.get("SCREENSHOTS"):
            size = self.page.viewport_size
            path = Path(folder, f"{name}-{size['width']}x{size['height']}.png")
            self.page.screenshot(path=path, animations="disabled", **details)


def awaited(page, function, argument=None):
    """Returns what an async function in the page gives. Playwright would wait for ever."""
    late = f"new Promise((_, fail) => (AbortSignal.timeout({_PATIENCE_MS}).onabort = fail))"
    return page.evaluate(f"it => Promise.race([({function})(it), {late}])", argument)


def _table_at(ply):
    return f'.table[data-ply="{ply}"]'


def read_qr_code(person, selector=".qr:visible"):
    code = person.page.locator(selector)
    wait_until(lambda: code.evaluate("it => it.complete ?? true"), "the QR code")
    return zxingcpp.read_barcode(Image.open(io.BytesIO(code.screenshot()))).text


def dismiss_screens(person, keep=".never"):
    """Presses the main button of each screen that lies over the table."""
    person.wait_for(".table")
    while (dialog := person.page.locator(f"dialog[open]:not({keep})")).count():
        person.press(dialog.locator("footer button"))


def restart(server, *people):
    """Kills the server and starts it again, and has those people's pages find it."""
    server.kill()
    for each in people:
        each.wait_for(".offline")
    server.start()
    for each in people:
        each.skip_to(ONLINE)
