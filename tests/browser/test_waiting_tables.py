"""Every page says that a table waits, and the home page puts the most urgent first."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import DESKTOP, PHONE, SMALL_PHONE
from tests.support.catalogues import lesson_of
from tests.support.drawn_pages import faults_on
from tests.support.scenes import Scene
from tests.support.server import DAY, HOUR, rematched, wait_until

pytestmark = pytest.mark.browser

PAGES = {
    "replay": ("/t/{}/replay", ".table"),
    "review": ("/t/{}/replay#review", "dialog .review-chart"),
    "coach": ("/t/{}/replay#coach-0", ".remarks-top"),
    "standings": ("/t/{}/group", ".played"),
    "lesson": ("/learn/campo", ".coach"),
    "print": ("/print/campo", ".paper"),
    "home": ("/", ".my-group"),
}


def as_one_person(first, *others):
    first.me("POST", "/tokens", tokens=[it.token for it in others]).raise_for_status()


def next_look(person, seconds=5):
    """Lets the page ask once more which tables wait."""
    person.settle()
    person.let_pass(seconds)


def bar_of(person):
    """Waits for the bar. The page asks again only once its last question is answered."""
    bar = person.page.locator(".waiting-bar")
    wait_until(lambda: bar.count() or next_look(person), "the bar")
    return bar


@pytest.mark.parametrize("name", PAGES)
def test_a_page_says_that_the_next_game_has_started_and_leads_there(server, person, name):
    scene, (path, shown) = Scene.start(server, "campo-short").play_to_the_end(), PAGES[name]
    ana = person(server, SMALL_PHONE).take_over(scene.seats[0], path=path.format(scene.code))
    ana.wait_for(shown)
    next_look(ana)
    expect(ana.page.locator(".waiting-bar")).to_have_count(0)
    following = rematched(scene.seats)[0]
    bar = bar_of(ana)
    expect(bar).to_contain_text("Your turn in Campo Explosivo")
    ana.settle()
    ana.snap(f"waiting-{name}")
    box, under = bar.bounding_box(), "dialog > header" if name == "review" else "h1, .table-bar"
    assert ana.page.locator(under).first.bounding_box()["y"] >= box["y"] + box["height"] - 0.5
    ana.uses_keyboard = name == "review"
    ana.press(bar.get_by_role("link"))
    ana.page.wait_for_url(f"**/t/{following.code}")
    ana.wait_for_ply(0)
    expect(bar).to_have_count(0)


@pytest.mark.every_transport
def test_a_hushed_table_speaks_again_at_the_player_s_turn(server, person):
    first, second = server.started_table(people=2, game="campo")
    bo = person(server, DESKTOP).take_over(second, path="/learn/gus")
    bar = bo.page.locator(".waiting-bar")
    expect(bar).to_contain_text("Your game of Campo Explosivo is under way")
    bo.press("Not now")
    next_look(bo)
    expect(bar).to_have_count(0)
    first.play()
    expect(bar_of(bo)).to_contain_text("Your turn in Campo Explosivo")


def test_a_tap_that_was_on_its_way_as_the_bar_came_does_nothing(server, person):
    ana, held = person(server, SMALL_PHONE), []
    ana.page.route("**/api/me", lambda route: held.append(route), times=1)
    ana.take_over(server.started_table(game="campo")[0], path="/print/campo").wait_for(".paper")
    wait_until(lambda: held or ana.settle(), "the question")
    held[0].continue_()
    ana.wait_for(".waiting-bar")
    for soon, counts in ((100, "false"), (1000, "true")):
        ana.page.evaluate("ms => pageClock.tapAgainAfter(ms)", soon)
        ana.press("2 players")
        ana.settle()
        expect(ana.button("2 players")).to_have_attribute("aria-pressed", counts)


def test_a_lesson_ends_at_the_lobby_that_waits(server, person):
    host = server.open_table("campo")
    bo = person(server, SMALL_PHONE)
    bo.store("lessons", {"campo": sum(len(it["steps"]) for it in lesson_of("campo"))})
    bo.take_over(host.invite("Bo"), path="/learn/campo")
    link = bo.page.get_by_role("link", name="Go to the table")
    expect(link).to_be_visible()
    expect(bo.button("Play against bots")).to_have_count(0)
    bo.snap("lesson-done")
    bo.press(link)
    assert bo.code == host.code


@pytest.mark.parametrize(("locale", "scheme"), [("en", "light"), ("cs", "dark")])
def test_the_home_page_has_the_most_urgent_first(server, person, locale, scheme):
    seats = []
    for clock in (2 * HOUR, 3 * DAY, DAY, 2 * DAY):
        seats.append(server.started_table(people=2, game="campo")[0])
        seats[-1].post("settings", clock=clock).raise_for_status()
    seats[-1].about(0, "POST", "stand-in").raise_for_status()
    [practice] = server.started_table(people=1, bots=1, game="campo")
    as_one_person(*seats, practice)
    ana = person(server, SMALL_PHONE, locale=locale, color_scheme=scheme)
    rows = ana.take_over(seats[0], path="/").page.locator(".my-group")
    expect(rows).to_contain_text([seats[at].code for at in (0, 2, 1)] + [practice.code, "bot"])
    expect(rows.locator(".group-news")).to_contain_text(["2 h", "1 d", "3 d", "bot"])
    rows.last.scroll_into_view_if_needed()
    ana.snap(f"home-urgent-{locale}")
    assert faults_on(ana) == []
    ana.press(rows.nth(3).get_by_role("button"))
    ana.press(ana.page.locator("dialog footer .primary"))
    expect(rows.filter(has_text=practice.code)).to_have_count(0)


def test_leaving_a_first_lobby_that_has_other_people_asks_first(server, person):
    host = server.open_table()
    host.invite("Bo")
    ana = person(server, PHONE).take_over(host, path="/")
    ana.press("Leave: With Bo")
    expect(ana.page.get_by_role("dialog")).to_contain_text("One other person is in this lobby")
    ana.press("Cancel")
    assert len(host.state()["players"]) == 2
