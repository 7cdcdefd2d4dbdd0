"""A shared screen, several people on one device, and moving to another device."""

import json

import pytest
from playwright.sync_api import expect

from sobremesa.games import GAMES
from tests.support import gus_taps, saboteur_taps
from tests.support.browsing import DESKTOP, PHONE, TABLET, TELEVISION, dismiss_screens, read_qr_code
from tests.support.drawn_pages import SPILLING_TEXTS
from tests.support.play import facts_of
from tests.support.scenes import Scene, lobby_for, script

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("name", GAMES)
def test_a_shared_screen_shows_the_way_in_and_the_public_table_alone(server, person, name):
    host = lobby_for(server, record := script(name))
    screen, sent = person(server, TELEVISION), []
    screen.page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    # Even on the host's own device, it takes no seat.
    screen.take_over(host, path="/").page.get_by_label("Joining friends?").fill(host.code)
    screen.press("Use this as a shared screen")
    assert read_qr_code(screen) == f"{screen.url}/t/{host.code}"
    names = ["Ana", "Bo", "Cy", "Di", "Eva"][: record["players"]]
    scene = Scene(record, [host, *map(host.invite, names[1:])])
    expect(screen.page.locator(".place bdi")).to_have_text(names)
    screen.settle()
    screen.snap(f"tv-lobby-{name}")
    assert screen.page.evaluate(SPILLING_TEXTS) == []

    host.post("start")
    screen.wait_for_ply(scene.play(8).ply)
    assert read_qr_code(screen) == f"{screen.url}/t/{host.code}"
    expect(
        screen.page.locator(".hand, .kit, .tray, .glimpse, [data-known], .inspected")
    ).to_have_count(0)
    assert screen.page.locator(".seat-name").first.bounding_box()["height"] > 30
    (greeting,) = (json.loads(frame) for frame in sent if "token" in frame)
    assert (greeting["screen"], greeting["token"] == host.token) == (True, False)
    screen.snap(f"tv-{name}")


def add_player_here(device, name):
    device.press("Add a player on this device")
    device.page.get_by_label("Their name").fill(name)
    device.press("Give them a seat")
    expect(device.page.locator(".people li", has_text=name)).to_contain_text("On this device")


@pytest.mark.every_transport
def test_two_people_pass_one_phone_beside_another_phone_and_a_bot(server, person):
    phone, other = person(server), person(server)
    code = phone.open_table("Ana")
    add_player_here(phone, "Bo")
    other.join(code, "Cy")
    phone.add_bots(1)
    phone.snap("pass-lobby")
    phone.press("Start the game")
    other.press("Let’s dig")

    for turn, name in enumerate(["Ana", "Bo", "Cy", "Ana"]):
        device = other if name == "Cy" else phone
        if device is phone:
            if turn > 0:
                phone.snap("pass-on")
                phone.press(f"Pass the device to {name}")
            expect(phone.page.get_by_role("heading")).to_have_text(f"Hand the device to {name}")
            expect(phone.page.locator(".table")).to_have_count(0)
            phone.snap("cover")
            phone.press(f"I am {name}")
            dismiss_screens(phone)
        game = server.stored(code).game
        hand = facts_of(game, game.to_move)["hand"]
        device.wait_for_ply(ply := len(game.record()["moves"]))
        assert (
            device.page.locator(".hand-card").evaluate_all("all => all.map(it => it.dataset.card)")
            == hand
        )
        saboteur_taps.tap_move(device, f"discard {hand[0]}")
        device.wait_for_ply(ply + 1)
        if name == "Cy":
            server.play(code, server.stored(code).game.legal_moves()[-1])

    phone.page.reload()
    expect(phone.page.get_by_role("heading")).to_have_text("Hand the device to Bo")


def test_a_family_plays_the_gus_on_one_tablet_with_no_cover(server, person):
    host = lobby_for(server, record := script("gus-short"))
    tablet = person(server, TABLET).take_over(host)
    add_player_here(tablet, "Bo")
    add_player_here(tablet, "Cy")
    tablet.press("Start the game")

    def tap(device, scene):
        if scene.game.legal_moves() != ["end"]:
            name = ["Ana", "Bo", "Cy"][scene.game.to_move]
            expect(device.page.locator(".prompt-for bdi")).to_have_text(name)
        if scene.ply == 9:
            device.snap("family")
        gus_taps.tap_turn(device, scene)

    Scene(record, [host]).tap_to_the_end([tablet] * 3, tap)
    expect(tablet.page.get_by_role("dialog", name="Final scores")).to_be_visible()


@pytest.mark.every_transport
def test_a_private_link_moves_a_seat_and_home_lists_the_games(server, person):
    scene = Scene.start(server, "saboteur-short")
    laptop, phone = person(server, DESKTOP).take_over(scene.seats[1]), person(server, PHONE)
    laptop.press("Let’s dig")
    laptop.press("Table menu")
    laptop.press("Show my private link")
    link = read_qr_code(laptop, ".seat-link .qr")
    laptop.snap("menu")

    phone.page.goto(link)
    phone.press("Let’s dig")
    assert phone.page.url == f"{phone.url}/t/{scene.code}"
    cards = "all => all.map(it => it.dataset.card)"
    hands = [each.page.locator(".hand-card").evaluate_all(cards) for each in (phone, laptop)]
    assert hands[0] == hands[1] != []
    phone.press(phone.go().page.get_by_role("link", name="Playing Saboteur"))
    scene.play_to_the_end()
    expect(phone.page.get_by_role("dialog")).to_be_visible()
    phone.wait_for_ply(scene.ply)
    past = phone.go().page.get_by_role("navigation", name="Past games")
    expect(phone.page.get_by_role("link", name="Playing Saboteur")).to_have_count(0)
    phone.press(past.get_by_role("link"))
    expect(phone.page.get_by_role("region", name="Replay")).to_be_visible()
