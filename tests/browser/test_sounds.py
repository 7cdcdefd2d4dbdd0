"""Who hears what, and reactions."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import TELEVISION

pytestmark = pytest.mark.browser

LISTEN = """
    window.calls = [];
    navigator.vibrate = () => calls.push("buzz");
    for (const source of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
        source.prototype.start = () => calls.push("sound");
        source.prototype.stop = () => {};
    }
"""
MY_TURN = "Your turn · Saboteur · Sobremesa"


def listening(person):
    person.page.add_init_script(LISTEN)
    return person


def heard_by(person):
    return set(person.page.evaluate("calls.splice(0)"))


def test_a_chime_a_buzz_and_the_title_call_a_player_and_sound_can_be_muted(server, person):
    seats = server.started_table()
    bo = listening(person(server))
    bo.take_over(seats[1]).press("Let’s dig")
    expect(bo.page).to_have_title("Saboteur · Sobremesa")
    seats[0].play()
    expect(bo.page).to_have_title(MY_TURN)
    assert heard_by(bo) == {"buzz", "sound"}

    bo.press("Table menu")
    bo.press("Sound is on")
    seats[1].play()
    expect(bo.page).to_have_title("Saboteur · Sobremesa")
    for seat in (seats[2], seats[0]):
        seat.play()
    expect(bo.page).to_have_title(MY_TURN)
    assert heard_by(bo) == {"buzz"}


def test_a_shared_screen_makes_the_sounds_and_the_phones_stay_quiet(server, person):
    seats = server.started_table()
    screen = listening(person(server, TELEVISION)).go(f"/t/{seats[0].code}/screen")
    screen.wait_for_ply(0)
    screen.press("Turn the sound on")
    bo = listening(person(server))
    bo.take_over(seats[1]).press("Let’s dig")
    seats[0].play(seats[0].state()["view"]["legal_moves"][0])
    expect(bo.page).to_have_title(MY_TURN)
    screen.page.wait_for_function("() => calls.length > 0")
    assert heard_by(bo) == {"buzz"}


def test_one_tap_sends_a_reaction_to_its_seat_and_reactions_can_be_hidden(server, person):
    seats = server.started_table()
    ana, bo = (person(server).take_over(seat) for seat in seats[:2])
    for each in (ana, bo):
        each.press("Let’s dig")
    bo.press("Laugh")
    at_his_seat = ana.page.locator(".seat").nth(1).locator(".reaction")
    expect(at_his_seat).to_be_visible()
    ana.snap("reaction")
    ana.let_pass(3)
    expect(at_his_seat).to_have_count(0)

    ana.press("Table menu")
    ana.press("Reactions are shown")
    ana.press("Close")
    bo.press("Angry")
    expect(bo.page.locator(".reaction")).to_be_visible()
    seats[1].post("chat", text="Did you see that?")
    expect(ana.page.locator(".bubbles")).to_contain_text("Did you see that?")
    assert ana.page.locator(".reaction").count() == 0
