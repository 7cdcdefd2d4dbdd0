import pytest
from playwright.sync_api import expect

from tests.support.browsing import DESKTOP, SMALL_PHONE, read_qr_code

pytestmark = pytest.mark.browser


def test_one_tap_starts_a_game_against_bots_within_the_size_budget(server, person):
    ana = person(server, is_first_visit=True)
    responses = []
    ana.page.on("requestfinished", responses.append)
    ana.go().pick_game("Saboteur", "Play against bots")
    expect(ana.page.get_by_role("dialog", name="Round 1 of 3")).to_be_visible()
    expect(ana.page.locator(".seat")).to_have_count(5)
    ana.page.wait_for_load_state("networkidle")
    assert 50_000 < sum(each.sizes()["responseBodySize"] for each in responses) < 200_000


def test_the_qr_code_and_copy_work_on_plain_http(server, person):
    ana = person(server, DESKTOP)
    link = f"{ana.url}/t/{ana.open_table('Ana')}"
    assert ana.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    assert read_qr_code(ana) == link
    ana.press("Copy")
    expect(ana.button("Copied")).to_be_visible()
    ana.go().page.get_by_label("Joining friends?").press("Control+v")
    expect(ana.page.get_by_label("Joining friends?")).to_have_value(link)


def test_a_friend_joins_by_code_and_sees_the_host_s_changes(server, person):
    name = "<img src=x onerror=alert(1)> Ñ🎲"
    ana, bo = person(server, DESKTOP), person(server, SMALL_PHONE)
    code = ana.open_table("Ana")
    bo.go().page.get_by_label("Joining friends?").fill(f" {code.lower()} ")
    bo.press("Join")
    expect(bo.page.get_by_text("Join Ana’s table")).to_be_visible()
    bo.page.get_by_label("Your name").fill(name)
    bo.press("Take a seat")
    expect(ana.page.locator(".roster bdi")).to_have_text(["Ana", name])
    expect(ana.button("1 more player or bot needed")).to_be_disabled()

    ana.add_bots(2)
    ana.press("Remove Churro")
    expect(bo.page.locator(".roster bdi")).to_have_text(["Ana", name, "Olive"])
    ana.press("Newer boxes")
    expect(bo.page.get_by_role("switch", name="One gold card for each miner")).to_be_checked()
    expect(bo.button("Add a bot")).to_have_count(0)
    assert bo.page.evaluate("document.documentElement.scrollWidth") == 320
    ana.snap("lobby")
    bo.snap("lobby")

    ana.press("Start the game")
    expect(bo.page.locator(".seat-name")).to_have_text(["Ana", name, "Olive"])


def test_a_wrong_code_and_a_missing_name_are_explained(server, person):
    ana = person(server).go("/t/AAAAA")
    expect(ana.page.get_by_role("alert")).to_contain_text("No table has that code")
    ana.press("Home")
    ana.pick_game("Saboteur", "Play with friends")
    expect(ana.page.get_by_role("alert")).to_contain_text("Type your name first")
    expect(ana.page.get_by_label("Your name")).to_be_focused()
    ana.forgive("404")


def test_someone_who_comes_late_watches(server, person):
    first, *_ = server.started_table()
    late = person(server).go(f"/t/{first.code}")
    expect(late.page.get_by_role("status")).to_have_text("You are watching. It is Ana’s turn.")
    first.play()
    expect(late.page.locator(".last-move")).to_contain_text("Ana discarded a card")
    expect(late.page.locator(".hand-card")).to_have_count(0)
