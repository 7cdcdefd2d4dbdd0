import json

import pytest
from playwright.sync_api import expect

from sobremesa.tables.replays.reviews import review_of
from tests.support.browsing import DESKTOP, SMALL_PHONE
from tests.support.play import finished
from tests.support.server import play_until

pytestmark = pytest.mark.browser


def open_record(person, record):
    stored = json.dumps(json.dumps(record))
    person.page.add_init_script(f"localStorage['sobremesa.record'] = {stored}")
    person.go("/replay").wait_for_ply(0)


def shown_shares(chart):
    return [int(text.rstrip("%")) for text in chart.locator("li > b").all_inner_texts()]


def test_the_lobby_offers_hard_bots_and_they_play(server, person):
    ana = person(server)
    ana.open_table("Ana", "Campo Explosivo")
    ana.page.get_by_role("combobox", name="The new bot’s skill").select_option("Hard")
    ana.add_bots(1)
    ana.press("Start the game")
    ana.wait_for_ply(0)
    ana.seat.play("place c3")
    ana.wait_for_ply(2)
    assert ana.seat.player(1)["bot"] == "hard"


def test_a_review_marks_giveaways_and_lies_and_leads_to_their_moves(seeded, person):
    seats = seeded(1).started_table(people=5, rounds=1)
    liar = play_until(seats, lambda game: len(game.record()["moves"]) == 6).position()["roles"]
    liar = liar.index("saboteur")
    seats[liar].post("claims", subject=f"player {liar}", says="miner").raise_for_status()
    play_until(seats, lambda game: game.is_over)
    [chart] = review_of(seats[0].request("GET", "record").json())["charts"]
    giveaway = next(mark for mark in chart["marks"] if mark["type"] == "giveaway")

    ana = person(seats[0].server, SMALL_PHONE).go(f"/t/{seats[0].code}")
    ana.press(ana.page.get_by_role("link", name="Review"))
    dialog = ana.page.get_by_role("dialog", name="Who looked suspicious")
    expect(dialog.locator(".review-chart > li")).to_have_count(5)
    expect(dialog.locator(".review-strip i")).to_have_count(len(chart["marks"]))
    expect(dialog.locator(".review-marks")).to_contain_text("Move 6: a lie")
    expect(dialog.get_by_text("Move 6: a lie")).to_be_in_viewport()
    expect(dialog.get_by_role("slider")).to_have_value(str(chart["plies"][-1]))
    ana.snap("review-saboteur")
    ana.press(dialog.get_by_role("button", name="suspicion rises").first)
    expect(dialog).to_have_count(0)
    ana.wait_for_ply(giveaway["ply"])


@pytest.mark.parametrize("name", ["campo", "gus"])
def test_chances_to_win_follow_the_replay_and_steer_it(server, person, name):
    ana, game = person(server, DESKTOP), finished(name, 3)
    open_record(ana, game.record())
    chart, plies = ana.page.locator(".table-log .review-chart"), len(game.record()["moves"])
    strip = chart.locator(".review-strip").first
    box = strip.bounding_box()
    ana.press(strip, position={"x": box["width"] / 2, "y": box["height"] / 2})
    expect(ana.page.locator(".table")).not_to_have_attribute("data-ply", "0")
    assert int(ana.page.get_by_role("slider").input_value()) == pytest.approx(plies / 2, rel=0.05)
    ana.snap(f"review-{name}")
    ana.page.get_by_role("slider").fill(str(plies))
    ana.wait_for_ply(plies)
    assert [seat for seat, share in enumerate(shown_shares(chart)) if share] == game.winners
