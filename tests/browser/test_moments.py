"""With motion on, moves are seen to happen, and the big ones take their time."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, TELEVISION, dismiss_screens
from tests.support.scenes import Scene, has

pytestmark = pytest.mark.browser

# Notes each change in how many there are of each of these things.
WATCH = """(selectors) => {
    window.sights = [];
    const look = () => {
        const now = selectors.map((it) => document.querySelectorAll(it).length);
        window.hasMoved ||= document.querySelector(selectors[0])?.getAnimations().length > 0;
        if (String(now) !== String(sights.at(-1))) sights.push(now);
    };
    const everything = { subtree: true, childList: true, attributes: true };
    new MutationObserver(look).observe(document.body, everything);
    look();
}"""


def watch(person, scene, *selectors, device=PHONE):
    """Opens the scene as a spectator, or at a television's size as the shared screen."""
    watcher = person(scene.server, device, reduced_motion="no-preference")
    watcher.go(f"/t/{scene.code}" + "/screen" * (device is TELEVISION))
    watcher.wait_for_ply(scene.ply)
    watcher.page.evaluate(WATCH, selectors)
    return watcher


def sights_of(watcher):
    return [tuple(each) for each in watcher.page.evaluate("sights")]


@pytest.mark.parametrize(
    ("kind", "sight"),
    [
        ("path", ".in-flight"),
        ("break", ".tool-in-two .left"),
        ("rockfall", ".falling"),
        ("map", ".lifted-corner"),
        ("swap-hands", ".crossing.way-1"),
    ],
)
def test_a_move_is_seen_to_happen(server, person, kind, sight):
    scene = Scene.before(server, "saboteur2", has(kind))
    watcher = watch(person, scene, sight)
    scene.play()
    watcher.skip_to(sight)
    watcher.skip_to(f".table:not(:has({sight}))")
    assert watcher.page.evaluate("hasMoved")
    assert sights_of(watcher) == [(0,), (1,), (0,)]


def test_a_goal_waits_then_turns_and_the_roles_are_unmasked_one_by_one(server, person):
    scene = Scene.before(server, "saboteur", has("reveal", won_by="miners"))
    parts = ".trembling", ".spotlight", ".unmasked .portrait"
    screen = watch(person, scene, *parts, device=TELEVISION)
    scene.play()
    screen.skip_to(".spotlight")
    screen.settle()
    expect(screen.page.locator(".spotlight")).to_contain_text("strikes gold!")
    assert screen.page.locator(".spotlight").bounding_box() == {
        "x": 0,
        "y": 0,
        **TELEVISION["viewport"],
    }
    screen.skip_to(".unmasked .paid")
    expect(screen.page.locator(".unmasked .paid").first).to_be_visible()
    screen.snap("unmasked")
    moments = [sight for sight in sights_of(screen) if any(sight)]
    assert moments == [(1, 0, 0), (0, 1, 0), *((0, 0, shown) for shown in range(1, 6))]


def test_a_tap_skips_and_the_game_ends_on_a_podium(server, person):
    scene = Scene.before(server, "campo-duel", has("game_end", ending="last_alive"))
    watcher = watch(person, scene, ".spotlight", ".step.filled")
    scene.play()
    watcher.press(watcher.page.locator(".table.playing .figures"))
    watcher.skip_to(".finale.done")
    expect(watcher.page.locator(".verdict")).to_be_visible()
    watcher.snap("podium")
    assert sights_of(watcher) == [(0, 0), (0, 1), (0, 2)]


def test_a_plant_blooms_over_all_of_the_shared_screen(server, person):
    scene = Scene.before(server, "gus-duel", has("heal"))
    screen = watch(person, scene, device=TELEVISION)
    scene.play()
    screen.skip_to(".spotlight")
    expect(screen.page.locator(".spotlight")).to_contain_text("heals a plant!")


def test_a_screen_that_falls_behind_catches_up(server, person):
    scene = Scene.start(server, "saboteur-buried")
    ana = person(server, reduced_motion="no-preference").take_over(scene.seats[0])
    dismiss_screens(ana)
    ana.page.evaluate(WATCH, [".in-flight"])
    ana.wait_for_ply(scene.play().ply)
    ana.wait_for_ply(scene.play(34).ply)
    ana.skip_to(".table.my-turn")
    expect(ana.page.get_by_role("status")).to_have_text(re.compile("^Your turn[:.] "))
    assert 0 < sights_of(ana).count((1,)) < 30


def test_the_shared_screen_can_be_read_across_a_room(server, person):
    scene = Scene.before(server, "saboteur", has("break"))
    screen = watch(person, scene, device=TELEVISION)
    scene.play()
    screen.wait_for_ply(scene.ply)
    screen.skip_to(".table:not(.playing)")
    scene.seats[0].post("claims", subject="goal 8,0", says="gold")
    stage = {".stage-turn h2": "’s turn", ".stage-move p": "broke", ".stage-talk .said": "is gold"}
    for part, words in stage.items():
        expect(screen.page.locator(part)).to_contain_text(words)
        size = screen.page.locator(part).evaluate("it => parseFloat(getComputedStyle(it).fontSize)")
        assert size >= 32
    screen.snap("stage")
