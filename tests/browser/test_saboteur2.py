import random
from io import BytesIO
from itertools import count

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

import sobremesa
from tests.support.browsing import DESKTOP, PHONE, SMALL_PHONE, play_out, started_game
from tests.support.play import events_of
from tests.support.saboteur_taps import tap_move, tap_victim

pytestmark = pytest.mark.browser

NEW_MOVES = {"theft", "hands-off", "trap", "free", "inspect", "swap-roles", "swap-hands", "clear"}


def read_pay(person, reveal):
    screen = person.page.get_by_role("dialog", name=f"End of round {reveal['round']}")
    pay = [f"+{wage}" if wage else "0" for wage in reveal["wages"]]
    expect(screen.locator(".pay-row .nuggets")).to_have_text(pay)
    for other, role in enumerate(reveal["roles"]):
        why = screen.locator(".pay-why").nth(other)
        if other in reveal["trapped"]:
            expect(why).to_contain_text("Trapped")
        elif role == "geologist":
            expect(why).to_contain_text(f"{reveal['crystals']} crystal")
        elif role == "boss" and other in reveal["round_winners"]:
            expect(why).to_contain_text("less the boss’s cut of 1")
    if reveal["routes"]["any"]:
        for team in ("blue", "green"):
            expect(screen).to_contain_text(
                f"{'Open' if reveal['routes'][team] else 'Shut'} to {team}"
            )
    person.snap(f"pay-{reveal['round']}")
    person.press(screen.locator("footer button"))


def read_screens(person, events):
    """Only the newest role is shown, however many a seat has had since it last looked."""
    for index, event in enumerate(events):
        if event["type"] == "reveal":
            read_pay(person, event)
        elif event["type"] == "round_end" and event["thefts"]:
            expect(person.page.get_by_role("dialog")).to_contain_text("The thieves are done")
            person.snap("thefts")
            person.press("Continue")
        elif "role" in event and not any(
            "role" in later or "won_by" in later for later in events[index + 1 :]
        ):
            expect(person.page.get_by_role("dialog")).to_contain_text(event["role"])
            person.press("Let’s dig" if event["type"] == "deal" else "Cover it")


def tap(person, table, move):
    if not move.startswith("steal"):
        person.wait_for_ply(table.ply)
        if 50 <= table.ply <= 55:
            person.snap("table2")
        tap_move(person, move)
    elif len(table.game.legal_moves()) > 1:
        person.wait_for_ply(table.ply)
        tap_victim(person, move)


def adviser():
    """Plays as `normal` does, but tries each new kind of move at the first chance."""
    bot, untried = sobremesa.bot("normal", 1), NEW_MOVES | {1, 2, 3}

    def kind_of(move):
        verb, *rest = move.split()
        return len(rest) if verb == "discard" else verb

    def choose(game):
        new = [move for move in game.legal_moves() if kind_of(move) in untried]
        move = random.Random(0).choice(new) if new else bot.choose(game.view(game.to_move))
        untried.discard(kind_of(move))
        return move

    return choose


def test_a_whole_game(seeded, person):
    server = seeded(37)
    people, told = [person(server, DESKTOP), person(server, PHONE)], [0, 0]
    code = started_game(people, "Saboteur 2", bots=3)

    def read(game):
        for seat, each in enumerate(people):
            events = events_of(game, seat)
            each.wait_for_ply(len(game.record()["moves"]))
            read_screens(each, events[told[seat] :])
            told[seat] = len(events)

    game = play_out(code, people, adviser(), tap, read)
    tapped = [move.text.split() for move in server.stored(code).moves if move.seat < 2]
    assert {words[0] for words in tapped} >= NEW_MOVES | {"steal"}
    assert {len(words) - 1 for words in tapped if words[0] == "discard"} == {1, 2, 3}
    for each in people:
        scores = each.page.get_by_role("dialog", name="Final scores").locator(".nuggets")
        expect(scores).to_have_text([str(score) for score in sorted(game.scores, reverse=True)])


@pytest.mark.parametrize("device", [SMALL_PHONE, PHONE], ids=["small", "usual"])
def test_twelve_seats_fit_on_a_phone(seeded, person, device):
    (seat,) = seeded(1).started_table(people=1, bots=11, game="saboteur2")
    ana = person(seat.server, device).take_over(seat)
    ana.press("Let’s dig")
    ana.snap("twelve")
    parts = ana.page.locator(".seat, .hand-card, .action-bar button")
    expect(parts).to_have_count(12 + 6 + 5)
    for part in parts.all():
        expect(part).to_be_in_viewport(ratio=1)
    assert (
        ana.page.locator(".table-board").bounding_box()["height"]
        > 0.35 * device["viewport"]["height"]
    )


def test_blue_and_green_doors_differ_in_greyscale(seeded, person):
    doors = ["EW:blue", "EW:green"]
    deals = ((seed, sobremesa.new_game("saboteur2", 2, seed).position()) for seed in count(1))
    seed = next(seed for seed, dealt in deals if set(doors) <= set(dealt["hands"][0]))
    seat, _ = seeded(seed).started_table(people=2, game="saboteur2")
    ana = person(seat.server).take_over(seat)
    ana.press("Let’s dig")

    def brightness(card):
        picture = Image.open(BytesIO(ana.page.locator(f'[data-card="{card}"]').screenshot()))
        x, y = picture.width // 2, picture.height // 2
        return ImageStat.Stat(picture.convert("L").crop((x - 12, y - 15, x + 12, y + 15))).median[0]

    assert brightness(doors[1]) - brightness(doors[0]) > 90
