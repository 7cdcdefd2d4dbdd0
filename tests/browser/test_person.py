"""A person's name, face and home page, on one device and another."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import DESKTOP, SMALL_PHONE
from tests.support.catalogues import catalogue
from tests.support.drawn_pages import faults_on
from tests.support.scenes import Scene
from tests.support.server import names_in, rematched

pytestmark = pytest.mark.browser


@pytest.mark.every_transport
def test_a_name_and_face_are_changed_by_keyboard_and_then_forgotten(server, person):
    host, bo = server.open_table(), person(server, DESKTOP)
    bo.join(host.code, "Bo")
    bo.uses_keyboard = True
    bo.choose_for("Bo", "Change name or face")
    bo.page.get_by_label("Your name").fill("Boris")
    for name in ("Koala", "Teal"):
        bo.page.get_by_role("radio", name=name).press("Space")
    bo.press("Save")
    expect(bo.row_of("Boris")).to_be_visible()
    assert (host.player(1)["face"], host.player(1)["colour"]) == ("koala", "teal")

    bo.page.get_by_label("Say something").fill("Boris never sent this")
    bo.go().press("Change name or face")
    assert "never sent" in bo.page.evaluate("JSON.stringify(localStorage)")
    bo.press("Forget me")
    with bo.page.expect_event("load"):
        bo.press("Erase")
    expect(bo.page.get_by_label("Your name")).to_have_value("")
    assert names_in(host.state()["players"]) == ["Ana"]
    assert "Boris" not in bo.page.evaluate("JSON.stringify(localStorage)")


def test_home_puts_the_turn_first_and_lobbies_are_small_and_can_be_dismissed(server, person):
    seats = server.started_table()
    for _ in range(5):
        server.http.post("/api/tables", json={"game": "gus", "name": "A", "token": seats[0].token})
    ana = person(server, SMALL_PHONE).take_over(seats[0], path="/")
    lists = ana.page.get_by_role("navigation")
    expect(lists.get_by_role("heading")).to_have_text(["Your turn", "Your groups"])
    expect(lists.first).to_contain_text("With Guest 1 and Guest 2")
    expect(lists.last.get_by_role("link")).to_have_count(3)
    ana.snap("home", full_page=True)
    ana.press(lists.last.get_by_role("button", name="Leave:").first)
    expect(ana.button("Show 1 more")).to_be_visible()


def test_a_private_link_adds_to_what_the_other_device_has(server, person):
    laptop, phone = person(server, DESKTOP), person(server, SMALL_PHONE)
    codes = [laptop.open_table("Ana"), phone.open_table("Anita")]
    laptop.go().press("Change name or face")
    laptop.press("Show my private link")
    phone.page.goto(laptop.page.get_by_label("Your private link").last.input_value())
    expect(phone.button("I am Ana")).to_be_visible()
    phone.snap("whose-link")
    phone.press("I am Ana")
    for device in (phone, laptop):
        expect(phone.page.locator(".my-group")).to_have_count(2)
        for code in codes:
            expect(device.page.locator(f'a[href="/t/{code}"]')).to_be_attached()
        laptop.go()
    expect(laptop.go(f"/t/{codes[1]}").button("Add a bot")).to_be_visible()


@pytest.mark.parametrize(("locale", "scheme"), [("es", "light"), ("cs", "dark")])
def test_the_screens_of_people_and_groups_fit_and_pass_axe(server, person, locale, scheme):
    words, faults = catalogue("app", locale), []
    scene = Scene.start(server, "saboteur-short")
    scene.seats[1].me("POST", name="Maximiliána Nepomucena Wolfeschlegel").raise_for_status()
    seats = rematched(scene.play_to_the_end().seats, lobby=True)
    seats[2].on("Guest 2", "POST", place="sitting_out")
    seats[0].post("settings", locked=True)
    seats[0].invite("Di", otherwise="wants_next")
    ana = person(server, SMALL_PHONE, locale=locale, color_scheme=scheme).take_over(seats[0])

    def check(screen, selector):
        ana.wait_for(selector)
        ana.snap(f"{locale}-{screen}", full_page="dialog" not in selector)
        faults.extend((screen, *fault) for fault in faults_on(ana))
        assert ana.page.evaluate("document.documentElement.scrollWidth") == 320, screen

    check("group-lobby", ".bench")
    ana.press(ana.row_of("Ana").get_by_role("button"))
    check("person", "dialog[open]")
    ana.press(words["profile.title"])
    check("profile", "dialog .looks")
    ana.press(words["forget.title"])
    check("forget", "dialog dialog[open]")
    ana.go(f"/t/{seats[0].code}/group")
    check("group", ".standings")
    ana.go()
    check("home", ".my-group")
    assert faults == []
