"""A newcomer can tell what has happened in Saboteur, and what they can do."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import (
    PHONE,
    SIDEWAYS_PHONE,
    SMALL_PHONE,
    TABLET,
    dismiss_screens,
)
from tests.support.drawn_pages import SMALL_TEXTS, SPILLING_TEXTS, out_of_sight
from tests.support.play import events_of, facts_of
from tests.support.saboteur_taps import pick_card, tap_move
from tests.support.scenes import Scene, has

pytestmark = pytest.mark.browser

TALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 844}}
# What browsers leave of their screens
UPRIGHT_PHONES = [(320, 568), (375, 553), (360, 640), (390, 664), (412, 780), (390, 844)]
COVERED_CARDS = """(cards) => cards.filter((card) => {
    const { x, y, width, height } = card.getBoundingClientRect();
    return [0.15, 0.5, 0.85].some((down) => {
        const top = document.elementFromPoint(x + width / 2, y + down * height);
        return !top?.closest(".pan-zoom-frame") || top.closest(".goal-claim, .looker");
    });
}).map((card) => card.dataset.laid)"""
SHARES_FILLED = """(cards) => {
    const room = document.querySelector(".table-board").getBoundingClientRect();
    const cells = cards.map((it) => it.getScreenCTM());
    const span = (at) => Math.max(...cells.map(at)) - Math.min(...cells.map(at));
    const [{ a, b }] = cells;
    const [width, height] = a > 0.01 ? [60 * a, 84 * a] : [-84 * b, -60 * b];
    return [(span((it) => it.e) + width) / room.width, (span((it) => it.f) + height) / room.height];
}"""
SPILLING = """(seats) => seats.flatMap((seat) => {
    const box = seat.getBoundingClientRect();
    const parts = (within, selector) => [...within.querySelectorAll(selector)]
        .map((part) => [part.className, part.getBoundingClientRect()]);
    return parts(seat, ".effect, .seat-count, .nuggets, .accuser, .voucher")
        .filter(([, it]) => it.left < box.left || it.right > box.right || it.width < 12)
        .concat(parts(seat, ".seat-details > *").filter(([, it]) => it.bottom > box.bottom + 0.5));
})"""


def sit(person, seat, device=SMALL_PHONE, **settings):
    ana = person(seat.server, device, **settings).take_over(seat)
    dismiss_screens(ana)
    return ana


def is_a_late_tunnel(news, game):
    return news[0]["type"] == "path" and len(facts_of(game)["maze"]) >= 14


@pytest.mark.parametrize(
    "device",
    [SMALL_PHONE, TALL_PHONE, SIDEWAYS_PHONE, TABLET],
    ids=["small", "tall", "sideways", "tablet"],
)
def test_the_maze_fills_its_room_uncovered_and_a_pick_keeps_the_goals_in_sight(
    server, person, device
):
    scene = Scene.before(server, "saboteur-buried", is_a_late_tunnel)
    ana = sit(person, scene.mover, device)
    for seat in scene.seats[:3]:
        seat.post("claims", subject="goal 8,0", says="gold").raise_for_status()
    scene.seats[0].post("chat", text="A long line of chat, which takes up some room. " * 3)
    expect(ana.page.locator(".bubbles")).to_contain_text("A long line")
    ana.settle()
    ana.snap("maze")
    assert ana.page.evaluate(SPILLING_TEXTS) == []
    assert ana.page.locator("[data-laid]").evaluate_all(COVERED_CARDS) == []
    filled = ana.page.locator("[data-laid], [data-goal]").evaluate_all(SHARES_FILLED)
    assert 0.9 < max(filled) <= 1

    pick_card(ana, scene.move.split()[0])
    expect(ana.page.locator(".spot").first).to_be_attached()
    ana.snap("maze-places")
    ana.settle()
    assert out_of_sight(ana.page.locator(".spot, [data-goal], .goal-claim"), least=0.99) == []
    places = [spot.bounding_box() for spot in ana.page.locator(".spot").all()]
    least = 44 if device in (TALL_PHONE, TABLET) else 28
    assert min(min(it["width"], it["height"]) for it in places) >= least


@pytest.mark.parametrize("name", ["saboteur-buried", "saboteur2-twelve"])
def test_on_any_upright_phone_the_maze_lies_the_way_that_uses_the_height_best(server, person, name):
    def is_a_tunnel(news, game):
        return news[0]["type"] == "path" and len(facts_of(game)["maze"]) >= 8

    scene = Scene.before(server, name, is_a_tunnel)
    ana, card = sit(person, scene.mover), scene.move.split()[0]
    for width, height in UPRIGHT_PHONES:
        ana.page.set_viewport_size({"width": width, "height": height})
        ana.settle()
        room = ana.page.locator(".table-board").bounding_box()
        maze = ana.page.locator("[fill='url(#cells)']").bounding_box()
        growth_if_turned = min(room["width"] / maze["height"], room["height"] / maze["width"])
        assert maze["height"] / room["height"] > 0.8, (width, height)
        assert growth_if_turned < 1.05, (width, height)
        pick_card(ana, card)
        ana.settle()
        assert out_of_sight(ana.page.locator(".spot, [data-goal]"), least=0.99) == []
        pick_card(ana, card)


def test_a_tall_phone_digs_upward_and_its_hand_and_labels_agree(server, person):
    scene = Scene.before(server, "saboteur-buried", lambda news, _: news[0].get("card") == "EW")
    ana = sit(person, scene.mover, TALL_PHONE)
    straight = ana.page.locator('.hand-card[data-card="EW"]').first

    def goals():
        ana.settle()
        return [each.bounding_box() for each in ana.page.locator("[data-goal]").all()]

    a, b, c = goals()
    assert a["x"] < b["x"] < c["x"]
    assert a["y"] == pytest.approx(c["y"])
    assert a["y"] < 160
    expect(straight).to_have_accessible_name("Tunnel: up, down")
    assert ana.page.locator(".table-seats").bounding_box()["height"] < 50
    expect(ana.page.locator(".seat.me.to-move .seat-you")).to_have_text("You")

    ana.page.set_viewport_size(SIDEWAYS_PHONE["viewport"])
    expect(straight).to_have_accessible_name("Tunnel: right, left")
    a, b, c = goals()
    assert a["y"] < b["y"] < c["y"]


def test_a_turn_opens_on_what_happened_since_the_last_and_it_can_be_played_again(server, person):
    def follows_a_tunnel(news, game):
        return is_a_late_tunnel(news, game) and facts_of(game)["events"][-2]["type"] == "path"

    scene = Scene.before(server, "saboteur-buried", follows_a_tunnel)
    ana = sit(person, scene.mover)
    missed = scene.mover.state()["view"]["events"][-4:]
    expect(ana.page.locator(".recap .log-picture")).to_have_count(4)
    assert ana.page.locator("[data-trace]").evaluate_all(
        "all => all.map(it => it.dataset.trace)"
    ) == [event["cell"] for event in missed if "cell" in event]

    laid, tunnels = ana.page.locator("[data-laid]"), [it for it in missed if it["type"] == "path"]
    now = laid.count()
    ana.press("Play again what happened since your last turn")
    expect(ana.page.locator(f'[data-laid="{tunnels[-1]["cell"]}"]')).to_have_count(0)
    ana.skip_to(".table.my-turn")
    expect(ana.page.get_by_role("status")).to_have_text("Your turn: pick a card")
    expect(laid).to_have_count(now)


def test_a_player_s_story_and_a_private_guess_that_is_scored(server, person):
    scene = Scene.before(server, "saboteur", has("reveal"))
    game = scene.game
    roles, me = game.position()["roles"], (game.to_move + 1) % 5
    digger = game.to_move
    scene.seats[digger].post("claims", subject=f"player {me}", says="suspect").raise_for_status()
    ana, sent = sit(person, scene.seats[me]), []
    ana.page.on("request", sent.append)

    ana.press(ana.page.locator(".seat").nth(digger))
    story = ana.page.get_by_role("dialog")
    deeds = [
        it for it in events_of(game) if it["seat"] == digger and it["type"] not in ("deal", "goal")
    ]
    expect(story.locator(".log-line")).to_have_count(len(deeds))
    expect(story).to_contain_text("accuses")
    lit = story.locator("[data-theirs]").evaluate_all("all => all.map(it => it.dataset.theirs)")
    assert lit
    assert set(lit) <= {it.get("cell") for it in deeds}
    ana.press(roles[digger].title())
    ana.snap("story")
    ana.press("Close")
    other = (me + 1) % 5
    ana.press(ana.page.locator(".seat").nth(other))
    ana.press("Miner" if roles[other] == "saboteur" else "Saboteur")
    assert sent == []
    assert len(scene.mover.state()["talk"]) == 1

    ana.page.reload()
    expect(ana.page.locator(".guessed")).to_have_count(2)
    scene.play()
    expect(ana.page.get_by_role("dialog")).to_contain_text("You guessed 1 of 2 right.")
    ana.snap("guesses")


def test_twelve_seats_are_readable_at_320_px(server, person):
    def is_crowded(_, game):
        view = facts_of(game)
        return view["round"] > 1 and max(map(len, view["effects"])) >= 3

    scene = Scene.before(server, "saboteur2-twelve", is_crowded).play()
    effects = facts_of(scene.game)["effects"]
    victim = effects.index(max(effects, key=len))
    for seat in [each for each in scene.seats if each is not scene.seats[victim]][:5]:
        says = "trusted" if seat is scene.seats[0] else "suspect"
        seat.post("claims", subject=f"player {victim}", says=says).raise_for_status()
    ana = sit(person, scene.mover)
    ana.snap("twelve-crowded")
    assert ana.page.locator(".seat").evaluate_all(SPILLING) == []
    assert ana.page.evaluate(SMALL_TEXTS) == []
    ana.press(ana.page.locator(".seat").nth(victim))
    expect(ana.page.get_by_role("dialog").locator(".said")).to_have_count(5)


@pytest.mark.parametrize("language", ["en", "es", "cs"])
def test_a_long_name_and_a_paid_saboteur_stay_in_their_boxes(server, person, language):
    scene = Scene.before(server, "saboteur-buried", has("reveal", won_by="saboteurs"))
    scene.mover.me("POST", name="Maximiliana Nepomucena Wolfeschlegel").raise_for_status()
    scene.seats[0].post("settings", clock=60).raise_for_status()
    ana = sit(person, scene.seats[scene.game.to_move - 1], locale=language)
    expect(ana.page.locator(".prompt")).to_contain_text("Maximiliana")
    ana.snap(f"long-name-{language}")
    assert ana.page.evaluate(SPILLING_TEXTS) == []
    scene.play()
    ana.skip_to(".unmasked .nuggets")
    ana.settle()
    ana.snap(f"paid-{language}")
    assert ana.page.evaluate(SPILLING_TEXTS) == []


def test_the_victim_of_a_swap_of_hands_is_told(server, person):
    scene = Scene.before(server, "saboteur2", has("swap-hands"))
    victim = sit(person, scene.seats[int(scene.move.split()[1])])
    scene.play()
    expect(victim.page.get_by_role("status")).to_contain_text("swapped hands with you")


def test_when_the_saboteurs_win_everyone_sees_where_the_gold_was(server, person):
    scene = Scene.before(server, "saboteur-buried", has("reveal", won_by="saboteurs"))
    ana = sit(person, scene.seats[0])
    scene.play()
    gold = ana.page.get_by_role("dialog").locator('[data-known="gold"]')
    expect(gold).to_have_attribute("data-goal", re.compile("."))
    assert gold.get_attribute("data-goal") == scene.last_event("reveal")["gold_cell"]
    ana.snap("buried")


def test_a_second_tap_on_the_last_card_leaves_the_round_s_end_open(server, person):
    scene = Scene.before(server, "saboteur", has("reveal", won_by="miners"))
    ana = sit(person, scene.mover)
    tap_move(ana, scene.move, confirm=lambda it: ana.press_twice(it, between="dialog[open]"))
    ending = ana.page.get_by_role("dialog", name="End of round 1")
    expect(ending).to_be_visible()

    ana.go()
    scene.note_move()
    scene.play_until(lambda game: game.position()["round"] == 2)
    dismiss_screens(ana.go(f"/t/{scene.code}"))
    ana.press("Round 2 of 3")
    expect(ending).to_be_visible()
