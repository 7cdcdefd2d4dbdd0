"""A person who taps twice, goes Back and reloads at random, and then finds their way again."""

import random
import re
from typing import NamedTuple

from playwright.sync_api import expect

from tests.support.browsing import SMALL_PHONE, Person
from tests.support.catalogues import catalogue

SLIPS = "reload", "back", "rules and back"

_SECRET_WORDS = [
    text
    for game in ("saboteur", "saboteur2")
    for key, text in catalogue(game, "en").items()
    if key.startswith(("aim.", "goal.seen_")) and "{" not in text
]
# These are sent with POST, but change nothing.
_QUESTIONS = re.compile(r"/(box|check|coach|comparisons|cookie|invite|lookup|moments|reviews)$")
# It is an error on the page if a secret shows without a tap on its own cover.
_WATCH = """
let tapped;
addEventListener("click", (tap) => (tapped = tap.target.closest("[data-secret]")), true);
new MutationObserver(() => {
    const shown = [...document.querySelectorAll("[data-secret=shown]")];
    for (const each of shown) each.wasAsked ||= each === tapped;
    if (shown.some((each) => !each.wasAsked)) console.error("A secret showed unasked.");
    const { forbidden } = sessionStorage;
    if (forbidden && document.querySelector(forbidden)) console.error(`${forbidden} showed.`);
}).observe(document, { subtree: true, childList: true, attributes: true });
"""
_OPEN_TEXT = """() => {
    const page = document.body.cloneNode(true);
    const asked = "[data-secret=shown], .rules, .round-screen .maze-picture, .replay .pan-zoom";
    for (const each of page.querySelectorAll(asked)) each.remove();
    return page.textContent;
}"""
_BACK = """() => new Promise((done) => {
    navigation.addEventListener("currententrychange", done);
    history.back();
})"""


class Step(NamedTuple):
    """A screen, as a CSS selector, and the control that opens it."""

    control: object
    screen: str
    is_page: bool
    outlasts_reload: bool


class Clumsy(Person):
    def __init__(self, contexts, server, seed, device=SMALL_PHONE):
        super().__init__(contexts, server, device)
        self.rng = random.Random(seed)
        self.way = [Step(None, ".home", is_page=True, outlasts_reload=True)]
        self.slips, self._slips_to_come = set(), []
        self.changes = []
        """The last word of each request that changed something on the server."""
        self.page.on("request", self._note_change)
        self.run_first(_WATCH)

    def _note_change(self, request):
        if request.method != "GET" and not _QUESTIONS.search(request.url):
            self.changes.append(request.url.rpartition("/")[2])

    def must_never_see(self, selector):
        expect(self.page.locator(selector)).to_have_count(0)
        self.page.evaluate("it => sessionStorage.forbidden = it", selector)

    def press(self, target, **details):
        control = self._locate(target)
        is_steady = "twice" in self.slips and self.rng.random() < 0.3
        if is_steady or control.evaluate("it => !!it.closest('[data-repeats]')"):
            super().press(control, **details)
            return
        self.press_twice(control, apart_ms=self.rng.randrange(60, 600))
        # That tap may have hit a disabled button, which the page's clock doesn't notice.
        self.page.evaluate("pageClock.aimAgain()")
        self.slips.add("twice")

    def link(self, ending):
        return self.page.locator(f"a[href$='{ending}']").first

    def open_page(self, control, screen):
        self._take(Step(control, screen, is_page=True, outlasts_reload=True))

    def open_dialog(self, control, screen, outlasts_reload=False):
        self._take(Step(control, screen, is_page=False, outlasts_reload=outlasts_reload))

    def close_dialog(self, control):
        self.press(control)
        expect(self.page.locator(self.way.pop().screen)).to_have_count(0)

    def _take(self, step):
        self._arrive(self.way[-1].screen)
        self.way.append(step)
        self._walk_on(len(self.way) - 1)

    def _walk_on(self, start):
        for step in self.way[start:]:
            if not self.page.locator(step.screen).count():
                self.press(step.control)
            self._arrive(step.screen)

    def _arrive(self, screen):
        self.wait_for(screen)
        self.settle()

    def _last(self, is_wanted, among):
        return max(at for at, step in enumerate(among) if is_wanted(step))

    def _reload(self):
        self.page.reload()
        kept = self._last(lambda step: step.outlasts_reload, self.way)
        self._arrive(self.way[kept].screen)
        self._walk_on(kept + 1)

    def _go_back(self):
        """It must close the top dialog, or else lead to the page before this one."""
        *earlier, here = self.way
        if here.is_page and self.page.locator("dialog[open]").count():
            self.page.evaluate(_BACK)
            return
        landing = self._last(lambda step: step.is_page or not here.is_page, earlier)
        self.page.evaluate(_BACK)
        self._arrive(f"body:not(:has({here.screen})) :is({earlier[landing].screen})")
        if here.is_page and self.page.evaluate("navigation.canGoForward"):
            self.page.evaluate("history.forward()")
        else:
            self._walk_on(landing + 1)

    def _read_the_rules_and_go_back(self):
        if self.page.locator("dialog[open]").count() or not self.button("Rules").count():
            return
        self.press(self.button("Rules").first)
        self._arrive("dialog.rules")
        self.page.evaluate(_BACK)
        expect(self.page.locator("dialog.rules")).to_have_count(0)

    def slip(self, showing=None):
        """Perhaps makes a slip. The screen must match `showing` both before and after."""
        if not self._slips_to_come:
            self._slips_to_come = self.rng.sample([*SLIPS, None, None], len(SLIPS) + 2)
        self._make(self._slips_to_come.pop(), showing)

    def slip_in_every_way(self, showing=None):
        for slip in self.rng.sample(SLIPS, len(SLIPS)):
            self._make(slip, showing)

    def _make(self, slip, showing):
        showing = showing or self.way[-1].screen
        self._arrive(showing)
        if slip == "reload":
            self._reload()
        elif slip == "back" and len(self.way) > 1:
            self._go_back()
        elif slip == "rules and back":
            self._read_the_rules_and_go_back()
        self._arrive(showing)
        self.slips.add(slip)
        text = self.page.evaluate(_OPEN_TEXT)
        assert [words for words in _SECRET_WORDS if words in text] == [], text
