"""The server's own bots at a table. No test here minds which moves they choose."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import DESKTOP
from tests.support.server import wait_until

pytestmark = pytest.mark.browser


def test_the_lobby_offers_hard_bots_and_they_play(seeded, person):
    ana = person(seeded(1))
    ana.open_table("Ana", "Campo Explosivo")
    ana.page.get_by_role("combobox", name="The new bot’s skill").select_option("Hard")
    ana.add_bots(1)
    ana.press("Start the game")
    ana.wait_for_ply(0)
    ana.seat.play("place c3")
    ana.wait_for_ply(2)
    assert ana.seat.player(1)["bot"] == "hard"


@pytest.mark.parametrize("name", ["saboteur", "saboteur2"])
def test_a_round_between_bots_is_watched_with_all_that_they_say(seeded, person, name):
    (host,) = seeded(1).started_table(people=1, bots=4, game=name, rounds=1)
    watcher = person(host.server, DESKTOP).go(f"/t/{host.code}")
    watcher.wait_for_ply(0)
    host.about(0, "POST", "stand-in").raise_for_status()
    wait_until(lambda: host.state()["status"] == "over", "the bots")
    state = host.state()
    watcher.wait_for_ply(state["ply"])
    expect(watcher.page.locator(".talk .said")).to_have_count(len(state["talk"]))
