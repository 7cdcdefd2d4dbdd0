"""Makes any Saboteur move as a person would: by tapping."""

from playwright.sync_api import expect

from sobremesa.games.saboteur.cards import CARD_NAMED


def pick_card(person, name):
    person.press(person.page.locator(f'.hand-card[data-card="{CARD_NAMED[name].name}"]').first)


def tap_move(person, move):
    page = person.page
    name, target, *tool = move.split()
    if name == "discard":
        pick_card(person, target)
        person.press("Discard")
    elif "," in target:
        pick_card(person, name)
        person.press(page.locator(f'.spot[data-cell="{target}"]'))
        if page.locator(".preview").get_attribute("data-card") != name:
            person.press("Flip")
        expect(page.locator(".preview")).to_have_attribute("data-card", name)
    else:
        pick_card(person, name)
        person.press(page.locator(".seat").nth(int(target)))
        if tool and tool[0] not in page.locator(".prompt").inner_text().split()[-1]:
            person.press("Other tool")
    person.press("Confirm")


def tap_gold(person, move):
    nuggets = int(move.split()[1])
    words = f"{nuggets} nugget{'s' if nuggets > 1 else ''}"
    person.press(person.button(words).first)
    person.press(f"Take {words}")
