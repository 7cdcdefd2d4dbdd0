import re

import pytest
from playwright.sync_api import expect

from sobremesa.games import GAMES
from tests.bots.test_coach import record_of
from tests.support.browsing import DESKTOP, PHONE, SMALL_PHONE, dismiss_screens
from tests.support.catalogues import catalogue
from tests.support.drawn_pages import faults_on, out_of_sight
from tests.support.play import facts_of, retraced
from tests.support.remarks import mistakes_in
from tests.support.scenes import Scene, script
from tests.support.server import rematched

pytestmark = pytest.mark.browser


def coached(person, name):
    """Opens a game at the first of the second seat's remarks, and returns them all."""
    remarks = mistakes_in(record := script(name))
    person.store("record", record)
    person.page.route("**/api/coach", lambda route: route.fulfill(json={"remarks": remarks}))
    person.go("/replay#coach-1").wait_for_ply(remarks[0]["ply"])
    return remarks


def faults_in_words(person):
    """Leaves out the avatars, which are initials for a record that comes from a file."""
    return [it for it in faults_on(person) if "(avatar" not in it[1]]


def gold_given_away(person):
    """Opens the real coach on a saboteur who dug to the gold, with a dead end in hand."""
    person.store("record", record_of("EW 3,0", "smm") | {"names": ["Ana", "Bo", "Cy"]})
    person.go("/replay#coach-0").wait_for(".remarks-verdict .button")


@pytest.mark.parametrize("name", GAMES)
def test_each_remark_is_shown_on_the_table_and_can_be_tried_again(server, person, name):
    ana = person(server, SMALL_PHONE, reduced_motion="no-preference")
    first, second, _ = coached(ana, name)
    prompt = ana.page.locator(".prompt [role=status]")
    expect(prompt).to_have_text(catalogue(name)[f"hint.{first['why']}"])
    expect(ana.page.locator(".remarks-tag")).to_have_count(int("saboteur" in name))
    ana.settle()
    ana.snap(f"coach-{name}")
    assert ana.page.evaluate("document.documentElement.scrollWidth") == 320
    ana.press(ana.page.get_by_role("button", name="Played:"))
    expect(prompt).to_have_text("This is the move that was made.")
    ana.settle()
    expect(ana.page.get_by_role("button", name="Played:")).to_be_focused()
    ana.press("1 of 3")
    ana.wait_for_ply(second["ply"])
    ana.press_twice("Try it again", between=".table.in-live")
    state = ana.seat.state()
    assert (state["seat"], state["ply"], len(ana.seat.me().json()["tables"])) == (1, 0, 1)
    assert second["best"] in state["view"]["legal_moves"]
    dismiss_screens(ana)
    expect(ana.page.get_by_role("region", name="Practice")).to_be_visible()
    ana.snap(f"retry-{name}")
    ana.press("Back to the coach")
    expect(ana.button("2 of 3")).to_be_visible()
    ana.wait_for_ply(second["ply"])


@pytest.mark.parametrize(("device", "scheme"), [(SMALL_PHONE, "light"), (PHONE, "dark")])
def test_a_second_try_is_compared_with_both_moves_also_after_a_reload(
    server, person, device, scheme
):
    ana = person(server, device, color_scheme=scheme)
    gold_given_away(ana)
    remark = ana.page.locator(".remarks")
    expect(remark).to_contain_text("You are a saboteur")
    expect(remark).to_contain_text("Better: Lay a dead end")
    expect(remark).to_contain_text("Played: Lay a tunnel")
    cost = re.search(r"costs (about \d+ points of your side’s [^.]*)", remark.inner_text())[1]
    assert faults_in_words(ana) == []
    ana.snap(f"coach-{scheme}")
    assert out_of_sight(ana.page.locator("[data-goal]"), least=0.99) == []
    ana.press("Try it again")
    ana.wait_for(".table.in-live")
    dismiss_screens(ana)
    expect(ana.page.locator(".table-seats")).to_contain_text("Cy")
    ana.page.reload()
    ana.wait_for(".practice")
    ana.press(ana.page.get_by_role("button", name=catalogue("app")["hint"], exact=True))
    ana.press("Confirm")
    verdicts = ana.page.locator(".practice-verdicts p")
    told = [
        re.compile("This time: Lay a dead end"),
        f"Against the game’s move: better by {cost}.",
        "Against the coach’s: it is the same move.",
    ]
    expect(verdicts).to_have_text(told)
    ana.page.reload()
    expect(verdicts).to_have_text(told)
    assert faults_in_words(ana) == []
    ana.snap(f"retry-{scheme}")
    ana.uses_keyboard = True
    ana.press("Hide")
    expect(verdicts).to_have_count(0)
    ana.press("Back to the coach")
    expect(remark).to_contain_text(cost)


def test_a_try_from_a_table_s_coach_says_what_could_be_luck_and_leads_back(server, person):
    scene = Scene.start(server, "saboteur-short").play_to_the_end()
    remarks = mistakes_in(scene.seats[1].request("GET", "record").json())
    ana, path = person(server, SMALL_PHONE), f"/t/{scene.seats[1].code}/replay#coach-1"
    ana.page.route("**/api/coach", lambda route: route.fulfill(json={"remarks": remarks}))

    def doubt(route):
        found = {"other": remarks[0]["move"], "worth": -5, "stake": "round", "is_clear": False}
        assert route.request.post_data_json["record"]["moves"] == scene.record["moves"]
        route.fulfill(json={"comparisons": [found]})

    ana.page.route("**/api/comparisons", doubt)
    ana.take_over(scene.seats[1], path=path).wait_for(".remarks-verdict .button")
    ana.press(ana.page.locator(".table-controls .button.primary"))
    ana.wait_for(".table.in-live")
    dismiss_screens(ana)
    expect(ana.page.locator(".practice")).to_contain_text(re.compile("worse by.*could be luck"))
    ana.press("Back to the coach")
    ana.page.wait_for_url(f"**{path}-at-{remarks[0]['ply']}")


def test_a_remark_on_a_later_round_is_shown_in_its_maze(server, person):
    record, ana = script("saboteur"), person(server, SMALL_PHONE)
    ply, game = next(it for it in enumerate(retraced(record)) if facts_of(it[1])["round"] == 2)
    remark = mistakes_in(record)[0] | {"ply": ply, "move": record["moves"][ply]}
    remark["best"] = remark["other"] = game.legal_moves()[-1]
    ana.store("record", record)
    ana.page.route("**/api/coach", lambda route: route.fulfill(json={"remarks": [remark]}))
    ana.go(f"/replay#coach-{game.to_move}").wait_for_ply(ply)
    expect(ana.button("Confirm")).to_be_enabled()
    expect(ana.page.locator(".round-screen")).to_have_count(0)


def test_someone_who_may_open_no_table_is_offered_no_second_try(server, person):
    ana, home = person(server, SMALL_PHONE), {"profile": None, "tables": [], "groups": []}
    answer = home | {"next": None, "may_start": False}
    ana.page.route(re.compile(r"/api/me(\?|$)"), lambda route: route.fulfill(json=answer))
    with ana.page.expect_response(re.compile(r"/api/me(\?|$)")):
        coached(ana, "saboteur")
    ana.press(ana.page.locator(".table-controls .button.primary"))
    expect(ana.page.locator(".prompt")).to_contain_text("Here you can only look")
    expect(ana.button("Try it again")).to_have_count(0)


@pytest.mark.parametrize("language", ["es", "cs"])
def test_it_fits_in_the_other_languages(server, person, language):
    ana, words = person(server, SMALL_PHONE, locale=language), catalogue("app", language)
    overflows = "all => all.filter(it => it.scrollWidth > it.clientWidth).length"
    gold_given_away(ana)
    ana.snap(f"coach-{language}")
    assert faults_in_words(ana) == []
    assert ana.page.locator(".remarks, .remarks button").evaluate_all(overflows) == 0
    ana.press(ana.page.locator(".table-controls .button.primary"))
    ana.wait_for(".table.in-live")
    dismiss_screens(ana)
    expect(ana.page.locator(".practice")).to_contain_text(words["practice.same"])
    ana.snap(f"retry-{language}")
    assert ana.page.locator(".practice, .practice button").evaluate_all(overflows) == 0


def test_the_final_scores_lead_by_keyboard_to_one_s_own_remarks(server, person):
    seats = Scene.start(server, "campo-duel").play_to_the_end().seats
    guest = person(server, DESKTOP).take_over(seats[1])
    guest.uses_keyboard = True
    with guest.page.expect_response("**/api/coach"):
        guest.press(guest.page.get_by_role("link", name="Coach"))
    expect(guest.page.get_by_role("combobox", name="Whose moves")).to_have_value("1")
    with guest.page.expect_response("**/api/coach") as reply:
        guest.page.reload()
    expect(guest.page.get_by_role("combobox", name="Whose moves")).to_have_value("1")
    expect(guest.page.get_by_text("Looking for the moves")).to_have_count(0)
    expect(guest.page.locator(".remarks")).to_have_count(int(bool(reply.value.json()["remarks"])))
    guest.snap("coach-desktop")
    guest.press("Back to the replay")
    expect(guest.page.get_by_role("slider")).to_be_visible()


def test_the_coach_of_an_older_game_is_about_your_own_seat_whatever_your_name(server, person):
    seats = Scene.start(server, "saboteur-short").play_to_the_end().seats
    rematched(seats, lobby=True)[0].post("leave").raise_for_status()
    seats[2].me("POST", name="Ana").raise_for_status()
    cy = person(server, DESKTOP).take_over(seats[2], path=f"/t/{seats[2].code}/replay#review")
    cy.page.route("**/api/coach", lambda route: route.fulfill(json={"remarks": []}))
    cy.press("Coach")
    cy.page.wait_for_url("**#coach-2")
