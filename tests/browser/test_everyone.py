"""Languages, keyboards, screen readers, dark mode and the call to play."""

import pytest
from playwright.sync_api import expect

import sobremesa
from sobremesa.games import GAMES
from tests.support import campo_taps, gus_taps, saboteur_taps
from tests.support.boards import SMALL, as_toml
from tests.support.browsing import (
    DESKTOP,
    SMALL_PHONE,
    TELEVISION,
    dismiss_screens,
    play_out,
)
from tests.support.catalogues import catalogue
from tests.support.drawn_pages import faults_on
from tests.support.server import play_until

pytestmark = pytest.mark.browser

SHORT_GAME = {
    "saboteur": {"rounds": 1, "distance": 4},
    "saboteur2": {"rounds": 1, "distance": 5},
    "campo": {},
    "gus": {"board": SMALL},
}


def test_the_language_follows_the_browser_and_each_player_may_switch(seeded, person):
    seats = seeded(1).started_table()
    ana = person(seats[0].server, locale="cs-CZ").take_over(seats[0])
    bo = person(seats[0].server, locale="es-MX").take_over(seats[1])
    ana.press("Jdeme kopat")
    bo.press("¡A cavar!")
    seats[0].play()
    expect(ana.page.get_by_role("img", name="48 karet v balíčku")).to_be_visible()
    expect(bo.page.locator(".last-move")).to_contain_text("Ana descarta una carta")
    bo.press("Menú de la mesa")
    bo.page.get_by_label("Idioma").select_option("Čeština")
    expect(bo.page.locator(".last-move")).to_contain_text("Ana odhazuje kartu")
    bo.page.reload()
    expect(bo.page.locator("html")).to_have_attribute("lang", "cs")
    assert (
        person(seats[0].server, locale="fi-FI").go().page.get_by_label("Your name").input_value()
        == ""
    )


def test_a_board_s_fault_is_told_in_the_host_s_language(server, person):
    ana = person(server, locale="es").take_over(server.open_table("gus"))
    file = {
        "name": "a.toml",
        "mimeType": "",
        "buffer": as_toml(SMALL).replace("slipbug", "slipbog").encode(),
    }
    ana.page.locator("input[type=file]").set_input_files(file)
    expect(ana.page.get_by_role("alert")).to_have_text(
        "Ese tablero no sirve: revisa forest n.º 2. 'slipbog' no es un nombre que pueda ir ahí. "
        "¿Querías decir «slipbug»?"
    )
    ana.forgive("422")


LOOKS = {
    "light": {"device": DESKTOP, "locale": "es", "color_scheme": "light"},
    "dark": {"device": SMALL_PHONE, "locale": "cs", "color_scheme": "dark"},
}


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("name", GAMES)
def test_a_game_s_screens_are_accessible_legible_and_translated(seeded, person, name, look):
    """In Spanish and Czech, where a message that can't be worded is a console error too."""
    words, faults = catalogue("app", LOOKS[look]["locale"]), []
    host = seeded(2).open_table(name, **SHORT_GAME[name])
    seats, ana = [host, host.invite("Bo"), host.invite("Cy")], person(host.server, **LOOKS[look])

    def check(screen, selector):
        ana.page.wait_for_selector(selector)
        ana.snap(f"{look}-{name}-{screen}")
        faults.extend((screen, *fault) for fault in faults_on(ana))

    def check_dialogs():
        while (dialog := ana.page.locator("dialog[open]:not(.scores)")).count():
            check("screen-" + dialog.get_attribute("class").split()[1], "dialog[open]")
            ana.press(dialog.locator("footer button"))

    lobby = person(host.server, **LOOKS[look]).take_over(host)
    lobby.page.wait_for_selector(".people")
    faults.extend(("host's lobby", *fault) for fault in faults_on(lobby))
    lobby.page.close()
    ana.take_over(seats[2])
    check("lobby", ".people")
    ana.press(words["rules"])
    check("rules", ".rule-section")
    ana.page.keyboard.press("Escape")
    host.post("settings", hints=True, clock=300)
    host.post("start")
    ana.wait_for_ply(0)
    check_dialogs()
    host.post("chat", text="Hola")
    game = play_until(seats, lambda game: game.to_move == 2 and len(game.record()["moves"]) > 4)
    ana.wait_for_ply(len(game.record()["moves"]))
    check("table", ".table")
    if name.startswith("saboteur"):
        for screen, part in {"story": ".seat", "goal": ".goal-button"}.items():
            ana.press(ana.page.locator(part).first)
            check(screen, "dialog[open]")
            ana.page.keyboard.press("Escape")
    ana.page.goto(f"{ana.url}/learn/{name}")
    check("lesson", ".coach")
    play_until(seats, lambda game: game.is_over)
    ana.go(f"/t/{host.code}").page.wait_for_selector("dialog[open]")
    check_dialogs()
    check("scores", ".scores")
    ana.go(f"/t/{host.code}/replay").page.get_by_role("slider").fill("9")
    check("replay", '[data-ply="9"]')
    ana.press(words["review.title"])
    check("review", "dialog .review-chart")
    assert faults == []


@pytest.mark.parametrize("look", LOOKS)
def test_the_shell_s_screens_are_accessible_legible_and_translated(server, person, look):
    words, faults = catalogue("app", LOOKS[look]["locale"]), []
    host, ana = server.open_table("campo"), person(server, **LOOKS[look])

    def check(screen, selector, who=ana):
        who.page.wait_for_selector(selector)
        who.snap(f"{look}-{screen}")
        faults.extend((screen, *fault) for fault in faults_on(who))

    check("join", ".join", person(server, **LOOKS[look]).go(f"/t/{host.code}"))
    screen = person(server, **LOOKS[look] | {"device": TELEVISION}).go(f"/t/{host.code}/screen")
    check("tv-lobby", ".screen-lobby", screen)
    ana.take_over(host).press(words["share.add"])
    check("add-player", "dialog[open]")
    ana.page.get_by_label(words["share.name"]).fill("Bo")
    ana.press(words["share.seat"])
    ana.press(words["lobby.start"])
    check("cover", ".cover-screen")
    check("tv", ".table", screen)
    ana.press(ana.page.locator(".cover-screen .primary"))
    ana.press(words["menu.title"])
    ana.press(words["move_seat.show"])
    check("menu", ".seat-link .qr")
    check("home", ".my-games", ana.go())
    check("notice", ".notice", ana.go("/t/AAAAA"))
    ana.forgive("404")
    assert faults == []


def tap_saboteur(person, table, move):
    person.wait_for_ply(table.ply)
    if move.startswith("take"):
        dismiss_screens(person, keep=".draft-screen")
        if len(table.game.view(0).as_dict()["offer"]) > 1:
            saboteur_taps.tap_gold(person, move)
    elif move.startswith("steal"):
        dismiss_screens(person, keep=".draft-screen")
        if len(table.game.legal_moves()) > 1:
            saboteur_taps.tap_victim(person, move)
    else:
        dismiss_screens(person)
        saboteur_taps.tap_move(person, move)


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_by_keyboard_alone_with_each_move_announced(seeded, person, name):
    (seat,) = seeded(3).started_table(people=1, bots=2, game=name, **SHORT_GAME[name])
    ana, bot = person(seat.server, DESKTOP).take_over(seat), sobremesa.bot("normal", 1)
    ana.uses_keyboard = True
    ana.wait_for_ply(0)
    tap = {"campo": campo_taps.tap_move, "gus": gus_taps.tap_move}.get(name, tap_saboteur)
    game = play_out(seat.code, [ana], lambda game: bot.choose(game.view(0)), tap)
    ana.wait_for_ply(len(game.record()["moves"]))
    dismiss_screens(ana, keep=".scores")
    expect(ana.page.get_by_role("dialog", name="Final scores")).to_be_visible()
    told = ana.page.locator(".table-log .log-text").all_text_contents()
    assert ana.page.locator("[role=log] p").all_text_contents()[-5:] == told[4::-1]


WATCH_FOR_MOTION = """() => {
    setInterval(() => { window.hasMoved ||= document.getAnimations().length > 0; }, 10);
}"""


def test_nothing_moves_for_someone_who_asks_for_reduced_motion(seeded, person):
    seats = seeded(1).started_table(game="gus")
    still, lively = (
        person(seats[0].server, reduced_motion=wish).take_over(seats[0])
        for wish in ("reduce", "no-preference")
    )
    for each in (still, lively):
        each.wait_for_ply(0)
        each.page.evaluate(WATCH_FOR_MOTION)
    seats[0].play("roll")
    for each in (still, lively):
        each.page.wait_for_selector('.table:not([data-ply="0"])', state="attached")
    lively.page.wait_for_function("() => window.hasMoved")
    assert not still.page.evaluate("window.hasMoved")


def test_english_and_small_text_would_be_noticed(server, person):
    ana = person(server, locale="es").take_over(server.open_table())
    about = sobremesa.describe("saboteur")["options"]["distance"]["about"]
    plant = "(it, words) => Object.assign(it, { textContent: words, style: 'font-size: 11px' })"
    ana.page.locator(".small-print").first.evaluate(plant, about)
    assert {fault[0] for fault in faults_on(ana)} == {"not translated", "small text"}
