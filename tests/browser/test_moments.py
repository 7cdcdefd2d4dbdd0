"""With motion on, moves are seen to happen, and the big ones take their time."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, TELEVISION, dismiss_screens
from tests.support.scenes import has, table_before
from tests.support.server import play_until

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


def watch(person, seat, *selectors, device=PHONE):
    """A spectator, or at a television's size the shared screen."""
    watcher = person(seat.server, device, reduced_motion="no-preference")
    watcher.go(f"/t/{seat.code}" + "/screen" * (device is TELEVISION))
    watcher.wait_for_ply(seat.state()["ply"])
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
def test_a_move_is_seen_to_happen(seeded, person, kind, sight):
    _, move, mover = table_before(seeded, "saboteur2", 4, has(kind))
    watcher = watch(person, mover, sight)
    mover.play(move)
    watcher.page.wait_for_function("() => sights.length > 2")
    assert watcher.page.evaluate("hasMoved")
    assert sights_of(watcher) == [(0,), (1,), (0,)]


def test_a_goal_waits_then_turns_and_the_roles_are_unmasked_one_by_one(seeded, person):
    _, move, mover = table_before(seeded, "saboteur", 4, has("reveal", won_by="miners"))
    parts = ".trembling", ".spotlight", ".unmasked .portrait"
    screen = watch(person, mover, *parts, device=TELEVISION)
    mover.play(move)
    expect(screen.page.locator(".spotlight")).to_contain_text("strikes gold!")
    assert screen.page.locator(".spotlight").bounding_box() == {
        "x": 0,
        "y": 0,
        **TELEVISION["viewport"],
    }
    expect(screen.page.locator(".unmasked .paid").first).to_be_visible()
    screen.snap("unmasked")
    moments = [sight for sight in sights_of(screen) if any(sight)]
    assert moments == [(1, 0, 0), (0, 1, 0), *((0, 0, shown) for shown in range(1, 5))]


def test_a_tap_skips_and_the_game_ends_on_a_podium(seeded, person):
    _, move, mover = table_before(seeded, "campo", 2, has("game_end", ending="last_alive"))
    watcher = watch(person, mover, ".spotlight", ".step.filled")
    mover.play(move)
    watcher.press(watcher.page.locator(".table.playing .figures"))
    expect(watcher.page.locator(".verdict")).to_be_visible()
    watcher.snap("podium")
    assert sights_of(watcher) == [(0, 0), (0, 1), (0, 2)]


def test_a_plant_blooms_over_all_of_the_shared_screen(seeded, person):
    _, move, mover = table_before(seeded, "gus", 2, has("heal"))
    screen = watch(person, mover, device=TELEVISION)
    mover.play(move)
    expect(screen.page.locator(".spotlight")).to_contain_text("heals a plant!")


def test_a_screen_that_falls_behind_catches_up(seeded, person):
    seats = seeded(1).started_table(people=5)
    ana = person(seats[0].server, reduced_motion="no-preference").take_over(seats[0])
    dismiss_screens(ana)
    ana.page.evaluate(WATCH, [".in-flight"])
    play_until(seats, lambda game: len(game.record()["moves"]) == 35)
    expect(ana.page.get_by_role("status")).to_have_text(re.compile("^Your turn[:.] "))
    assert 0 < sights_of(ana).count((1,)) < 30


def test_the_shared_screen_can_be_read_across_a_room(seeded, person):
    seats, move, mover = table_before(seeded, "saboteur", 5, has("break"))
    screen = watch(person, mover, device=TELEVISION)
    mover.play(move)
    seats[0].post("claims", subject="goal 8,0", says="gold")
    stage = {".stage-turn h2": "’s turn", ".stage-move p": "broke", ".stage-talk .said": "is gold"}
    for part, words in stage.items():
        expect(screen.page.locator(part)).to_contain_text(words)
        size = screen.page.locator(part).evaluate("it => parseFloat(getComputedStyle(it).fontSize)")
        assert size >= 32
    screen.snap("stage")
