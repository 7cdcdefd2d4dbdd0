import json
import re

import pytest
from playwright.sync_api import expect

import sobremesa
from sobremesa.core.records import RECORD_KEYS
from sobremesa.games import GAMES
from tests.support.boards import SMALL
from tests.support.browsing import LIT, PHONE, SMALL_PHONE, dismiss_screens
from tests.support.catalogues import catalogue, lesson_of
from tests.support.play import facts_of, retraced
from tests.support.saboteur_taps import tap_move
from tests.support.scenes import Scene, script

pytestmark = pytest.mark.browser


@pytest.mark.every_transport
@pytest.mark.parametrize("name", GAMES)
def test_a_lesson_from_its_first_step_to_a_game(server, person, name):
    ana = person(server, SMALL_PHONE)
    ana.go().pick_game(catalogue(name)["title"], "Learn in 3 minutes")
    for step in (step for chapter in lesson_of(name) for step in chapter["steps"]):
        ready = f'.coach[data-step="{step["id"]}"][data-ready=true]'
        ana.skip_to(f"{ready}, dialog[open]")
        dismiss_screens(ana)
        ana.skip_to(ready)
        if "move" in step:
            ana.press("Show me")
            expect(ana.page.locator(".prompt")).to_contain_text("Like this")
            # The words come a frame before the move is readied.
            ana.settle()
        ana.snap(f"lesson-{name}-{step['id']}")
        ana.press(ana.page.locator(LIT) if "move" in step else "Next")
    ana.press("Play against bots")
    expect(ana.button("Hint")).to_be_attached()


@pytest.mark.every_transport
def test_a_lesson_explains_an_illegal_move_and_turns_down_another_legal_one(server, person):
    ana = person(server).go("/learn/saboteur")
    ana.press("Next")
    ana.press(ana.page.locator('.hand-card[data-card="NESW"]'))
    ana.press(ana.page.locator('[data-goal="4,0"]'))
    expect(ana.page.get_by_role("status")).to_have_text("A card already lies there.")
    ana.forgive("422")
    tap_move(ana, "EW -1,0")
    expect(ana.page.get_by_role("status")).to_contain_text("try the one asked for above")
    expect(ana.page.locator("[data-laid]")).to_have_count(0)


def play_to_a_choice(server, code):
    """Makes the last legal move until the first seat has a choice. Returns that ply."""
    game, moves = server.stored(code).game, []
    while game.to_move != 0 or len(game.legal_moves()) == 1:
        moves.append(game.legal_moves()[-1])
        game.play(moves[-1])
    server.play(code, *moves)
    return len(game.record()["moves"])


@pytest.mark.parametrize("name", GAMES)
def test_hints_ready_a_move_and_say_why(server, person, name):
    server.seed = 2
    seats = server.started_table(game=name)
    ana = person(server, PHONE).take_over(seats[0])
    ana.wait_for_ply(0)
    expect(ana.button("Hint")).to_have_count(0)
    seats[0].post("settings", hints=True)

    for _ in range(3):
        ply = play_to_a_choice(server, seats[0].code)
        ana.wait_for_ply(ply)
        dismiss_screens(ana)
        with ana.page.expect_response("**/hint") as reply:
            ana.press("Hint")
        hint = reply.value.json()
        expect(ana.page.get_by_role("status")).to_have_text(catalogue(name)[f"hint.{hint['why']}"])
        ana.settle()
        ana.snap(f"hint-{name}")
        ana.press(ana.page.locator(LIT))
        ana.wait_for_ply(ply + 1)
        assert server.stored(seats[0].code).moves[ply].text == hint["move"]


def test_a_hint_that_is_asked_for_during_a_move_waits_for_its_end(server, person):
    scene = Scene.start(server, "saboteur-short").play(2)
    scene.seats[0].post("settings", hints=True)
    ana = person(server, reduced_motion="no-preference").take_over(scene.seats[0])
    ana.wait_for_ply(2)
    dismiss_screens(ana)
    ana.wait_for_ply(scene.play().ply)
    with ana.page.expect_request_finished(lambda request: request.url.endswith("/hint")):
        ana.press("Hint")
    ana.settle()
    expect(ana.page.locator(".table.playing .prompt:not(.hinting)")).to_be_visible()
    ana.skip_to(".prompt.hinting")
    ana.press(ana.page.locator(LIT))
    ana.wait_for_ply(4)


@pytest.mark.every_transport
def test_a_finished_game_is_replayed_as_any_seat_saw_it(server, person):
    scene = Scene.start(server, "saboteur-short")
    scene.seats[1].post("chat", text="Trust me")
    scene.play_to_the_end()
    game = next(game for ply, game in enumerate(retraced(scene.record)) if ply == 8)
    friend = person(server).go(f"/t/{scene.code}")
    friend.press(friend.page.get_by_role("link", name="Replay"))
    friend.page.get_by_role("slider").fill("7")
    friend.wait_for_ply(7)
    friend.press("One move on")
    friend.wait_for_ply(8)

    expect(friend.page.locator("[data-known]")).to_have_count(3)
    expect(friend.page.locator(".inspected")).to_have_count(3)
    expect(friend.page.locator(".secrets .card")).to_have_count(18)
    friend.snap("replay-all")
    friend.page.get_by_label("Whose view").select_option("As Guest 2")
    expect(friend.page.locator(".inspected")).to_have_count(0)
    cards = friend.page.locator(".hand-card").evaluate_all("all => all.map(it => it.dataset.card)")
    assert cards == facts_of(game, 2)["hand"]
    friend.press("Play the moves")
    friend.skip_to_ply(10)


@pytest.mark.parametrize("name", ["saboteur2", "campo", "gus"])
def test_a_saved_record_opens_again(server, person, name):
    ana, record = person(server).go(), script(name)

    def load(data):
        with ana.page.expect_file_chooser() as chooser:
            ana.press("Open a saved record")
        chooser.value.set_files(
            {"name": "a.json", "mimeType": "", "buffer": json.dumps(data).encode()}
        )

    load(record | {"moves": [*record["moves"][:3], "fly"]})
    expect(ana.page.get_by_role("alert")).to_contain_text(
        "damaged at move 4. The rules don’t allow move 4."
    )
    ana.forgive("422")
    load(record)
    for ply in (25, len(record["moves"])):
        ana.page.get_by_role("slider").fill(str(ply))
        ana.wait_for_ply(ply)
        ana.snap(f"replay-{name}-{ply == 25}")
    expect(ana.page.get_by_role("status")).to_have_text("The game is over.")


@pytest.mark.every_transport
def test_a_lesson_resumes_after_a_reload(server, person):
    ana = person(server).go("/learn/saboteur")
    ana.press("Next")
    ana.press("Show me")
    ana.press(ana.page.locator(LIT))
    third = f'.coach[data-step="{lesson_of("saboteur")[0]["steps"][2]["id"]}"][data-ready=true]'
    ana.skip_to(third)
    laid = ana.page.locator("[data-laid]").count()
    ana.page.reload()
    ana.skip_to(third)
    expect(ana.page.locator("[data-laid]")).to_have_count(laid)


@pytest.mark.parametrize(
    ("name", "options", "true_here", "false_here"),
    [
        (
            "saboteur",
            {"rounds": 1, "loose_paths": True, "selfish": True},
            "selfish dwarf",
            "three rounds",
        ),
        ("campo", {"explore_adjacent": True}, "tile right beside your pawn", "any face-down tile"),
        ("gus", {"board": SMALL}, "its own board", "our own design"),
    ],
)
def test_rules_describe_this_table(server, person, name, options, true_here, false_here):
    ana = person(server).take_over(server.started_table(game=name, **options)[0])
    dismiss_screens(ana)
    ana.press("Rules")
    rules = ana.page.get_by_role("dialog")
    expect(rules).to_contain_text(true_here)
    expect(rules).not_to_contain_text(false_here)
    house = rules.locator(".rule-section").first
    expect(house.locator("strong")).to_contain_text(
        [catalogue(name)[f"option.{it}"] for it in options]
    )
    ana.snap(f"house-rules-{name}")


DAMAGES = {
    "format": 0,
    "game": 7,
    "rules": 0,
    "players": 99,
    "options": 7,
    "seed": None,
    "position": {"game": "campo", "hands": 7},
    "moves": ["fly"],
    "names": [7, 7, 7],
    "talk": [{"seat": 99}],
    "played_by": [7],
    "bots": 7,
    "times": 7,
    "timed_out": 7,
}


@pytest.mark.parametrize("language", ["en", "es", "cs"])
def test_each_damaged_place_of_a_record_is_named_in_words(server, person, language):
    assert set(DAMAGES) == set(RECORD_KEYS)
    ana, record = person(server, locale=language).go(), sobremesa.new_game("campo", 3).record()
    for key, damage in DAMAGES.items():
        data = json.dumps(record | {key: damage}).encode()
        file = {"name": "a.json", "mimeType": "", "buffer": data}
        ana.page.locator(".past-games input").set_input_files(file)
        wordings = re.findall(r"[^{}]+(?=}|$)", catalogue("app", language)[f"record.in.{key}"])
        wanted = "|".join(it.replace("#", "1") for it in wordings)
        expect(ana.page.get_by_role("alert")).to_contain_text(re.compile(rf" ({wanted})\."))
    ana.forgive("422")


def test_a_lesson_gives_one_instruction_and_leaves_room_for_the_field(server, person):
    steps = lesson_of("campo")[0]["steps"]
    first_move = next(at for at, step in enumerate(steps) if "move" in step)
    ana = person(server, {"viewport": {"width": 375, "height": 553}, "has_touch": True})
    ana.store("lessons", {"campo": first_move})
    ana.go("/learn/campo").skip_to(".coach[data-ready=true]")
    ana.settle()
    expect(ana.page.locator(".prompt")).to_have_text("")
    assert sum(ana.page.locator(it).bounding_box()["height"] for it in (".coach", ".prompt")) < 60


def test_a_lesson_starts_over(server, person):
    ana, steps = person(server), lesson_of("saboteur")[0]["steps"]
    ana.store("lessons", {"saboteur": 2})
    ana.go("/learn/saboteur").skip_to(f'.coach[data-step="{steps[2]["id"]}"][data-ready=true]')
    ana.press("Start over")
    ana.press(ana.page.get_by_role("dialog").get_by_role("button", name="Start over"))
    ana.skip_to(f'.coach[data-step="{steps[0]["id"]}"][data-ready=true]')
    ana.settle()
    ana.page.reload()
    ana.skip_to(f'.coach[data-step="{steps[0]["id"]}"][data-ready=true]')
