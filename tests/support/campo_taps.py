"""Makes any move of Campo Explosivo as a person would: by tapping."""


def tap_cell(person, cell):
    person.press(person.page.locator(f'.field-spot[data-cell="{cell}"]'))


def pick(person, item):
    person.press(person.page.locator(f'.kit-item[data-item="{item}"]'))


def tap_turn(person, scene):
    verb, *words = scene.move.split()
    view = scene.game.view(scene.game.to_move).as_dict()
    if scene.is_forced:
        person.skip_to_ply(scene.ply + 1)
    elif verb == "end":
        person.press("End turn")
    elif verb in ("place", "peek", "go"):
        tap_cell(person, view["steps"][words[0]] if verb == "go" else words[0])
        person.press({"place": "Start here", "peek": "Peek", "go": "Go"}[verb])
    else:
        pick(person, verb)
        if words[0].isdigit():
            person.press(person.page.locator(".seat").nth(int(words[0])))
        else:
            tap_cell(person, words[0])
        if verb == "sabotage":
            person.press(person.page.locator(f'.compass[data-way="{words[1]}"] circle'))
        elif verb == "swap-tiles":
            tap_cell(person, words[1])
        elif words[1:] == ["left"]:
            person.press("Other way")
        person.press("Play")
