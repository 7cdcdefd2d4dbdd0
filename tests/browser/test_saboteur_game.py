"""Two people and three bots play three rounds, with nothing but taps and clicks."""

import json

import pytest
from playwright.sync_api import expect

import sobremesa
from tests.support.browsing import DESKTOP, PHONE
from tests.support.play import events_of
from tests.support.saboteur_taps import tap_gold, tap_move
from tests.support.server import wait_until

pytestmark = pytest.mark.browser


def read_round_end(person, reveal, names):
    screen = person.page.get_by_role("dialog", name=f"End of round {reveal['round']}")
    expect(screen).to_contain_text(f"The {reveal['won_by']} win!")
    rows = [f"{name}{role.title()}" for name, role in zip(names, reveal["roles"], strict=True)]
    expect(screen.locator(".unmasked-words")).to_contain_text(rows)
    expect(screen.locator("[data-laid]")).to_have_count(len(reveal["maze"]))
    person.snap(f"round-end-{reveal['won_by']}")
    person.press("On to the gold" if reveal["takers"] else "Continue")


def read_screens(person, events, names):
    """Reads and dismisses the screen that each of these events calls for."""
    for event in events:
        if event["type"] == "deal":
            expect(person.page.get_by_role("dialog")).to_contain_text(f"You are a {event['role']}")
            person.snap("role")
            person.press("Let’s dig")
        elif event["type"] == "reveal":
            read_round_end(person, event, names)
        elif event["type"] == "round_end" and event["takers"]:
            expect(person.page.get_by_role("dialog")).to_contain_text("The miners share the gold")
            person.press("Continue")


def test_a_whole_game(seeded, person):
    server = seeded(5)
    people = [person(server, DESKTOP), person(server, PHONE)]
    code = people[0].open_table("Lucía")
    people[1].join(code, "Tomáš")
    people[0].add_bots(3)
    people[0].press("Start the game")
    people[1].wait_for_ply(0)
    names = [member.name for member in server.stored(code).seats]
    adviser, told = sobremesa.bot("normal", seed=1), 0

    while True:
        table = server.stored(code)
        game, seat = table.game, table.game.to_move
        for number, each in enumerate(people):
            read_screens(each, events_of(game, number)[told:], names)
        told = table.event_count
        if game.is_over:
            break
        if seat < len(people):
            move = adviser.choose(game.view(seat))
            if not move.startswith("take"):
                people[seat].wait_for_ply(table.ply)
                if table.ply in (25, 26):
                    people[seat].snap("table")
                tap_move(people[seat], move)
            elif len(game.view(seat).as_dict()["offer"]) > 1:
                people[seat].wait_for_ply(table.ply)
                people[seat].snap("draft")
                tap_gold(people[seat], move)
        wait_until(lambda ply=table.ply: server.stored(code).ply > ply, "the next move")
        if seat < len(people):
            assert server.stored(code).moves[table.ply].text == move

    endings = {event["won_by"] for event in events_of(game) if event["type"] == "reveal"}
    assert endings == {"miners", "saboteurs"}
    for each in people:
        scores = each.page.get_by_role("dialog", name="Final scores").locator(".nuggets")
        expect(scores).to_have_text([str(score) for score in sorted(game.scores, reverse=True)])
        each.snap("scores")
    with people[0].page.expect_download() as saving:
        people[0].press(people[0].page.get_by_role("link", name="Save record"))
    assert json.loads(saving.value.path().read_bytes())["moves"] == game.record()["moves"]
