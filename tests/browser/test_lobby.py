import pytest
from playwright.sync_api import expect

from tests.support.browsing import DESKTOP, SMALL_PHONE, TELEVISION, read_qr_code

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
    with ana.in_settings():
        ana.press("Newer boxes")
    expect(bo.page.locator(".house-line")).to_contain_text("One gold card for each miner")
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


IS_UNCOVERED = """all => all.map((it) => {
    const { left, right, top, bottom } = it.getBoundingClientRect();
    const [x, ys] = [(left + right) / 2, [top + 4, bottom - 4]];
    return ys.every((y) => it.contains(document.elementFromPoint(x, y)));
})"""


@pytest.mark.parametrize("locale", ["en", "es", "cs"])
def test_a_small_phone_shows_the_code_the_seats_and_start_with_no_scrolling(server, person, locale):
    host = server.open_table("saboteur2")
    ana = person(server, SMALL_PHONE, locale=locale).take_over(host)
    wanted = ana.page.locator(".qr, .places li, .empty-seat, .start-buttons button")
    for count, bots in ((1, 0), (8, 7), (12, 4)):
        for _ in range(bots):
            host.post("bots", level="normal").raise_for_status()
        expect(ana.page.locator(".places li")).to_have_count(count)
        expect(ana.page.locator(".qr")).to_be_visible()
        ana.settle()
        ana.snap(f"{locale}-lobby-of-{count}")
        assert set(wanted.evaluate_all(IS_UNCOVERED)) == {True}


def test_one_tap_fills_the_empty_seats_with_bots(server, person):
    host = server.open_table()
    ana = person(server).take_over(host)
    expect(ana.page.locator(".empty-seat")).to_have_count(4)
    ana.page.get_by_label("The new bot’s skill").select_option("hard")
    ana.press_twice("Fill with bots", between=".places li:nth-child(5)")
    state = host.state()
    assert [it["bot"] for it in state["players"]] == [None, *["hard"] * 4]
    assert state["status"] == "lobby"


def test_the_host_picks_a_character_for_a_free_seat(server, person):
    host = server.open_table("campo")
    ana = person(server, SMALL_PHONE).take_over(host)
    ana.press(ana.page.locator(".empty-seat").first)
    ana.snap("characters")
    ana.press(ana.page.get_by_role("button", name="The hothead"))
    expect(ana.page.locator(".roster bdi")).to_have_text(["Ana", "Paprika"])
    assert host.player(1)["character"] == "hothead"


def test_what_was_typed_in_a_dialog_is_there_when_it_opens_again(server, person):
    ana = person(server).take_over(server.open_table())
    typed = {"Settings": "The group’s name", "Add a player on this device": "Their name"}
    for opener, label in typed.items():
        ana.press(opener)
        ana.page.get_by_label(label).fill("Half a na")
        ana.press("Close")
        ana.press(opener)
        expect(ana.page.get_by_label(label)).to_have_value("Half a na")
        ana.press("Close")


def test_the_shared_screen_fills_its_places_and_tells_the_house_rules(server, person):
    host = server.open_table(rounds=1, selfish=True)
    screen = person(server, TELEVISION).go(f"/t/{host.code}/screen")
    expect(screen.page.get_by_role("status")).to_have_text("2 more players or bots needed")
    expect(screen.page.locator("header p")).to_have_text("Rounds: 1 · The selfish dwarf")
    expect(screen.page.locator(".primer li svg").first).to_be_visible()
    host.invite("Bo"), host.post("bots", level="easy"), host.post("settings", clock=60)
    expect(screen.page.locator(".place.taken")).to_have_count(3)
    expect(screen.page.locator(".place")).to_have_count(10)
    expect(screen.page.get_by_role("status")).to_have_text("Waiting for Ana to start the game…")
    expect(screen.page.locator("header p")).to_contain_text("Turn clock: 1 min")
    assert read_qr_code(screen).endswith(host.code)
    assert screen.page.evaluate("document.documentElement.scrollHeight") == 1080


def test_a_typed_name_outlasts_a_reload_and_is_the_one_at_the_next_table(server, person):
    host, bo = server.open_table(), person(server).go()
    name = bo.page.get_by_label("Your name")
    name.fill("Bo")
    bo.page.reload()
    expect(name).to_have_value("Bo")
    bo.go(f"/t/{host.code}")
    expect(name).to_have_value("Bo")
    name.fill("Bora")
    bo.page.reload()
    bo.press("Take a seat")
    expect(bo.page.locator(".roster bdi")).to_have_text(["Ana", "Bora"])
    bo.seat.me("POST", name="Bo on the tablet").raise_for_status()
    expect(bo.go().page.get_by_label("Your name")).to_have_value("Bo on the tablet")


def test_someone_who_played_bots_with_no_name_is_still_asked_for_one(server, person):
    ana = person(server).go()
    ana.pick_game("Campo Explosivo", "Play against bots")
    ana.wait_for(".table")
    ana.go().wait_for(".my-games")
    expect(ana.page.get_by_label("Your name")).to_have_value("")
    ana.open_table("Guest")
    ana.go().wait_for(".my-games")
    expect(ana.page.get_by_label("Your name")).to_have_value("Guest")
