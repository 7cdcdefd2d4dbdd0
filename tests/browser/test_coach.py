import json

import pytest
from playwright.sync_api import expect

from sobremesa.games import GAMES
from sobremesa.tables.replays.coaching import remarks_for
from tests.support.browsing import DESKTOP, SMALL_PHONE, dismiss_screens
from tests.support.catalogues import catalogue
from tests.support.play import finished
from tests.support.server import finish

pytestmark = pytest.mark.browser


def coached(person, name):
    """A careless game, opened at a seat with a mistake. Gives that seat's remarks."""
    records = (finished(name, 3, "random", seed).record() for seed in range(9))
    found = ((record, remarks_for(record, 1)) for record in records)
    record, remarks = next(it for it in found if len(it[1]) > 1 and not it[1][0]["is_good"])
    person.page.add_init_script(
        f"localStorage['sobremesa.record'] = {json.dumps(json.dumps(record))}"
    )
    person.go("/replay#coach-1").wait_for_ply(remarks[0]["ply"])
    return remarks


@pytest.mark.parametrize("name", GAMES)
def test_each_remark_is_shown_on_the_table_and_can_be_tried_again(server, person, name):
    ana = person(server, SMALL_PHONE, reduced_motion="no-preference")
    first, second, *rest = coached(ana, name)
    prompt = ana.page.locator(".prompt [role=status]")
    expect(prompt).to_have_text(catalogue(name)[f"hint.{first['why']}"])
    ana.page.wait_for_timeout(600)
    ana.snap(f"coach-{name}")
    assert ana.page.evaluate("document.documentElement.scrollWidth") == 320
    ana.press("Show my move")
    expect(prompt).to_have_text("This is the move that was made.")
    ana.press(f"1 of {2 + len(rest)}")
    ana.wait_for_ply(second["ply"])
    ana.press_twice("Try it again")
    state = ana.seat.state()
    assert (state["seat"], state["ply"], len(ana.seat.me().json()["tables"])) == (1, 0, 1)
    assert second["best"] in state["view"]["legal_moves"]
    dismiss_screens(ana)
    ana.snap(f"retry-{name}")


@pytest.mark.parametrize("language", ["es", "cs"])
def test_it_fits_in_the_other_languages(server, person, language):
    ana = person(server, SMALL_PHONE, locale=language)
    coached(ana, "saboteur")
    ana.snap(f"coach-{language}")
    assert "Move" not in ana.page.locator(".remarks").inner_text()
    overflows = "all => all.filter(it => it.scrollWidth > it.clientWidth).length"
    assert ana.page.locator(".remarks, .remarks .button").evaluate_all(overflows) == 0


def test_the_final_scores_lead_by_keyboard_to_one_s_own_remarks(seeded, person):
    seats = seeded(2).started_table(people=2, game="campo")
    finish(seats)
    guest = person(seats[1].server, DESKTOP).take_over(seats[1])
    guest.uses_keyboard = True
    guest.press(guest.page.get_by_role("link", name="Coach"))
    expect(guest.page.get_by_role("combobox", name="Whose moves")).to_have_value("1")
    guest.page.reload()
    expect(guest.page.get_by_role("combobox", name="Whose moves")).to_have_value("1")
    expect(guest.page.get_by_text("Looking for the moves")).to_have_count(0)
    guest.snap("coach-desktop")
    guest.press("Back to the replay")
    expect(guest.page.get_by_role("slider")).to_be_visible()
