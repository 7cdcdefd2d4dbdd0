"""On every kind of screen, a clumsy person does only what they chose, and is shown no secret."""

import pytest
from playwright.sync_api import expect

from sobremesa.games import GAMES
from tests.support import campo_taps, gus_taps, saboteur_taps
from tests.support.browsing import LIT, TELEVISION, dismiss_screens
from tests.support.catalogues import catalogue, lesson_of
from tests.support.clumsy import Clumsy, Step
from tests.support.remarks import mistakes_in
from tests.support.scenes import Scene
from tests.support.server import names_in, wait_until

pytestmark = pytest.mark.browser

TAPS = {
    "saboteur-short": saboteur_taps.dismiss_screens_and_tap_turn,
    "saboteur2-short": saboteur_taps.dismiss_screens_and_tap_turn,
    "campo-short": campo_taps.tap_turn,
    "gus-short": gus_taps.tap_turn,
}


@pytest.fixture
def clumsy(contexts, server, request):
    """Makes people who are on the home page. The test's name seeds their slips."""
    people = []

    def make(seat=None, guests=(), **settings):
        people.append(Clumsy(contexts, server, request.node.name, **settings))
        return people[-1].take_over(seat, guests, path="/") if seat else people[-1].go()

    yield make
    for each in people:
        each.leave()
        assert each.errors == []
        assert {"twice", "reload"} <= each.slips


def at_the_table(person, code, screen=".table"):
    person.open_page(person.link(code), screen)
    return person


def in_a_replay(clumsy, scene, seat=0):
    ana = clumsy(scene.seats[seat])
    ana.open_page(ana.link(f"{scene.code}/replay"), ".replay")
    return ana


@pytest.mark.parametrize("name", TAPS)
def test_a_whole_game(server, clumsy, name):
    scene = Scene.start(server, name)
    ana = at_the_table(clumsy(scene.seats[0]), scene.code)

    def tap(person, scene):
        person.slip(f'.table[data-ply="{scene.ply}"]')
        TAPS[name](person, scene)

    scene.tap_to_the_end([ana], tap)
    dismiss_screens(ana, keep=".scores, .healed-forest")
    ana.slip_in_every_way()
    assert scene.seats[0].state()["status"] == "over"
    assert ana.changes == []


def pick_a_face(person):
    """In the open dialog, and then slips. Returns the face."""
    face = person.page.locator("[name=face]:not(:checked)").last.get_attribute("aria-label")
    person.press(picked := person.page.get_by_role("radio", name=face, exact=True))
    person.slip_in_every_way()
    expect(picked).to_be_checked()
    return face


def looks_at(host):
    faces = catalogue("app")
    return [(it["name"], faces[f"face.{it['face']}"]) for it in host.state()["players"][1:]]


def test_the_home_page(server, clumsy):
    host, bo = server.open_table(), clumsy()
    bo.page.get_by_label("Your name").fill("Bo")
    bo.slip_in_every_way()
    bo.open_dialog("Change name or face", "dialog.table-menu")
    face = pick_a_face(bo)
    assert bo.changes == []
    bo.close_dialog("Save")
    bo.page.get_by_label("Joining friends?").fill(host.code)
    bo.open_page("Join", ".gathering")
    bo.slip_in_every_way()
    assert looks_at(host) == [("Bo", face)]
    assert bo.changes == ["me", "players"]


def test_an_invitation(server, clumsy):
    host, bo = server.open_table(), clumsy()
    bo.go(f"/t/{host.code}").way = [Step(None, ".gathering", is_page=True, outlasts_reload=True)]
    bo.page.get_by_label("Your name").fill("Bo")
    bo.slip_in_every_way()
    bo.open_dialog(bo.page.locator(".look-button"), "dialog .looks")
    face = pick_a_face(bo)
    bo.close_dialog("Done")
    assert bo.changes == []
    bo.press("Take a seat")
    bo.slip_in_every_way("body:not(:has(.join)) .gathering")
    assert looks_at(host) == [("Bo", face)]
    assert bo.changes == ["me", "players"]


def test_a_lobby(server, clumsy):
    host = server.open_table()
    ana = at_the_table(clumsy(host), host.code, ".gathering")

    def pick_a_bot():
        ana.press(ana.page.locator(".empty-seat").first)
        ana.press(ana.page.get_by_role("button", name="The leader"))

    def change_a_rule():
        with ana.in_settings() as settings:
            ana.press(settings.get_by_role("switch", name="Loose tunnels"))

    steps = [pick_a_bot, change_a_rule, lambda: ana.press("Fill with bots")]
    for step in [*steps, lambda: ana.press("Remove Churro")]:
        ana.slip()
        step()
        ana.slip()
    expect(ana.page.locator(".roster bdi")).to_have_text(["Ana", "Waffle", "Olive", "Flan"])
    state = host.state()
    assert (state["status"], state["options"]["loose_paths"]) == ("lobby", True)


def test_the_box_editor(server, clumsy):
    host = server.open_table()
    ana = at_the_table(clumsy(host), host.code, ".gathering")
    printed = host.state()["options"]
    ana.open_dialog("Settings", "dialog.lobby-settings")
    ana.open_dialog("Change", "dialog.box-editor")
    ana.press("Saboteur: more")
    ana.slip_in_every_way('.changed[data-piece="roles saboteur"]')
    ana.press("As printed")
    for name in ["Rockfall: less", "Cards in a hand: more", "Rockfall: less"]:
        ana.press(name)
        ana.slip_in_every_way()
    expect(ana.page.locator(".piece.changed output")).to_have_text(["7", "1"])
    ana.close_dialog("Done")
    ana.slip_in_every_way()
    box = {"hand": 7, "cards": {"rockfall": 1}}
    assert host.state()["options"] == printed | {"box": box}
    assert set(ana.changes) == {"options"}


def test_the_talk_and_the_table_s_menu(server, clumsy):
    scene = Scene.start(server, "saboteur-short")
    ana = at_the_table(clumsy(scene.seats[0]), scene.code)
    dismiss_screens(ana)
    ana.open_dialog("Table talk", "dialog.talk-dialog")
    field = ana.page.locator("dialog").get_by_label("Say something")
    field.fill("I trust nobody")
    ana.slip_in_every_way()
    expect(field).to_have_value("I trust nobody")
    ana.press(ana.page.locator("dialog").get_by_role("button", name="Send"))
    expect(field).to_have_value("")
    ana.slip_in_every_way()
    expect(field).to_have_value("")
    ana.close_dialog("Close")

    ana.open_dialog("Table menu", "dialog.table-menu")
    ana.open_dialog("Abandon this game", "dialog dialog")
    ana.slip_in_every_way()
    ana.close_dialog("Cancel")
    assert ana.changes == ["chat"]


def test_a_shared_device(server, clumsy):
    scene = Scene.start(server, "saboteur-short")
    first, *others = scene.seats
    device = at_the_table(clumsy(first, others), scene.code, ".cover-screen")
    for _ in range(len(scene.seats) + 1):
        device.page.reload()
        device.slip()
        expect(device.page.locator(".hand-card")).to_have_count(0)
        name = scene.mover.player(scene.game.to_move)["name"]
        device.press(device.page.get_by_role("button", name=f"I am {name}"))
        device.wait_for_ply(scene.ply)
        expect(device.page.locator("[data-secret=shown]")).to_have_count(0)
        saboteur_taps.dismiss_screens_and_tap_turn(device, scene)
        scene.note_move()
        server.wait_until(lambda: first.state()["ply"] >= scene.ply, "the move")
    device.page.reload()
    device.slip_in_every_way()
    made = [move.text for move in server.stored(scene.code).moves]
    assert made == scene.record["moves"][: scene.ply]


def test_a_shared_screen_on_a_player_s_own_device(server, clumsy):
    scene = Scene.start(server, "saboteur-short")
    screen = clumsy(scene.seats[0], device=TELEVISION | {"has_touch": True})
    screen.page.get_by_label("Joining friends?").fill(scene.code)
    screen.open_page("Use this as a shared screen", ".in-screen")
    screen.must_never_see(".hand-card, [data-secret], .inspected, .pan-zoom [data-known]")
    while scene.game.position()["phase"] == "dig":
        screen.wait_for_ply(scene.ply)
        things = screen.page.locator(".seat, .goal-button, .table-bar > button:visible").all()
        screen.press(screen.rng.choice(things))
        screen.press("Close")
        screen.slip()
        scene.play()
    scene.play_to_the_end()
    screen.skip_to("dialog.round-screen")
    screen.page.reload()
    screen.open_dialog("Final scores", "dialog.scores", outlasts_reload=True)
    screen.slip_in_every_way(".finale")
    assert screen.changes == []
    assert len(scene.seats[0].state()["screens"]) == 1


def test_a_shared_screen_s_lobby(server, clumsy):
    host, screen = server.open_table(), clumsy(device=TELEVISION | {"has_touch": True})
    screen.page.get_by_label("Joining friends?").fill(host.code)
    screen.open_page("Use this as a shared screen", ".place")
    screen.slip_in_every_way(".screen-tag")
    [asking] = host.state()["screens"]
    host.post(f"screens/{asking['tag']}").raise_for_status()
    screen.slip_in_every_way("body:not(:has(.screen-tag)) .place")
    assert screen.changes == []
    assert names_in(host.state()["players"]) == ["Ana"]


@pytest.mark.parametrize("name", GAMES)
def test_a_lesson(clumsy, name):
    ana = clumsy()
    game = ana.page.get_by_role("article", name=catalogue(name)["title"], exact=True)
    ana.open_page(game.get_by_role("button", name="Learn in 3 minutes"), ".lesson, .graduation")
    for step in (step for chapter in lesson_of(name) for step in chapter["steps"]):
        here = f'.coach[data-step="{step["id"]}"]'
        ana.skip_to(f"{here}, dialog[open]")
        dismiss_screens(ana)
        ana.skip_to(here)
        ana.slip(here)
        ana.skip_to(f"{here}[data-ready=true], dialog[open]")
        dismiss_screens(ana)
        ana.skip_to(f"{here}[data-ready=true]")
        if "move" in step:
            ana.press("Show me")
            ana.settle()
        ana.press(ana.page.locator(LIT) if "move" in step else "Next")
    ana.slip_in_every_way(".graduation")
    assert ana.changes == []


def test_a_replay_and_its_review(server, clumsy):
    scene = Scene.start(server, "saboteur-short").play_to_the_end()
    ana = in_a_replay(clumsy, scene)
    ana.page.get_by_label("Whose view").select_option("As Guest 1")
    ana.wait_for(".hand-card")
    ana.must_never_see(".secrets, .inspected")
    for ply in range(1, 6):
        ana.press("One move on")
        ana.let_pass(1)
        ana.slip(f'.table[data-ply="{ply}"]')
    ana.open_dialog("Review", ".review-dialog", outlasts_reload=True)
    ana.let_pass(1)
    ana.slip_in_every_way(".review-dialog .review-chart")
    ana.close_dialog("See move 5 on the table")
    ana.let_pass(1)
    ana.slip_in_every_way('.table[data-ply="5"]')
    assert ana.changes == []


def test_the_coach_and_a_second_try(server, clumsy):
    scene = Scene.start(server, "saboteur-short").play_to_the_end()
    first, second, _ = remarks = mistakes_in(scene.record)
    ana = in_a_replay(clumsy, scene, seat=1)
    ana.page.route("**/api/coach", lambda route: route.fulfill(json={"remarks": remarks}))
    ana.page.get_by_label("Whose view").select_option("As Guest 1")
    ana.wait_for(".hand-card")
    ana.let_pass(1)
    ana.must_never_see(".secrets")
    ana.open_dialog("Review", ".review-dialog")
    ana.open_page("Coach", ".in-coach")
    ana.slip_in_every_way(f'.in-coach[data-ply="{first["ply"]}"]')
    ana.press("1 of 3")
    ana.slip_in_every_way(f'.in-coach[data-ply="{second["ply"]}"]')
    assert ana.changes == []

    ana.open_page("Try it again", ".in-live")
    ana.slip_in_every_way()
    dismiss_screens(ana)
    ana.slip_in_every_way()
    saboteur_taps.tap_move(ana, second["best"])
    ana.slip_in_every_way(".practice-verdicts p")
    assert [move.text for move in server.stored(ana.code).moves] == [second["best"]]
    assert ana.changes == ["retries"]


def test_the_final_scores_and_a_group_s_page(server, clumsy):
    scene = Scene.start(server, "campo-short").play_to_the_end()
    host = scene.seats[0]
    ana = at_the_table(clumsy(host), scene.code)
    ana.open_dialog("Final scores", "dialog.scores", outlasts_reload=True)
    ana.slip_in_every_way()
    ana.open_page(ana.link("/group"), ".group-page")
    ana.slip_in_every_way(".standings")
    ana.open_page(ana.link("/replay"), ".replay")
    ana.slip_in_every_way()
    assert ana.changes == []

    ana.go(f"/t/{scene.code}").press("Play again")
    wait_until(lambda: ana.code != scene.code, "the next table")
    ana.wait_for_ply(0)
    assert ana.changes == ["rematch"]
    assert ana.seat.state()["ply"] == 0


def test_the_print_page(clumsy):
    ana = clumsy()
    ana.run_first("window.print = () => console.error('It printed unasked.')")
    ana.go().open_page(ana.button("Print").first, ".print-page")
    ana.press("3 players")
    ana.slip_in_every_way()
    expect(ana.button("3 players")).to_have_attribute("aria-pressed", "true")
