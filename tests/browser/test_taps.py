"""Which quick taps the client ignores, and that no test can miss a lost one."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_each_quick_tap_counts_on_a_control_that_is_tapped_in_a_row(server, person):
    ana = person(server).take_over(server.open_table())
    ana.press_twice("Add a bot", between=".people li:nth-child(2)", apart_ms=200)
    expect(ana.page.locator(".people li")).to_have_count(3)


def test_a_swallowed_tap_would_be_noticed_and_is_not_made_again(server, person):
    ana = person(server).go()
    ana.page.evaluate("addEventListener('click', (tap) => tap.stopPropagation(), true)")
    with ana.context.expect_event("weberror"):
        ana.pick_game("Saboteur", "Play against bots")
    assert ["A tap was swallowed" in error for error in ana.errors] == [True]
    ana.forgive("A tap was swallowed")


def test_a_tap_counts_though_the_one_before_is_not_answered_yet(server, person):
    host, held = server.open_table(), []
    ana = person(server).take_over(host)
    ana.page.route("**/options", lambda route: route.continue_() if held else held.append(route))
    with ana.page.expect_request("**/options"):
        ana.press("Rounds: less")
    ana.press("Rounds: less")
    with ana.page.expect_response(lambda reply: '"rounds":1' in (reply.request.post_data or "")):
        held[0].continue_()
    assert host.state()["options"]["rounds"] == 1
