"""Saboteur in a terminal: the table drawn, events told, and moves offered."""

from collections.abc import Sequence
from typing import Any

from sobremesa.core.text import Choice, Line, Span
from sobremesa.core.words import counted
from sobremesa.games.saboteur.cards import CARD_NAMED, PATH
from sobremesa.games.saboteur.maze_text import draw_maze, joint

_AIMS = {
    "miner": "a miner: dig a tunnel from the start to the gold",
    "saboteur": "a saboteur: keep the gold buried until the cards run out",
    "selfish": "the selfish dwarf: lay the card that reaches the gold yourself",
    "blue": "on the blue team: reach the gold by a way with no green door",
    "green": "on the green team: reach the gold by a way with no blue door",
    "boss": "the boss: you win with either team, for a nugget less",
    "profiteer": "the profiteer: you always win, for two nuggets less",
    "geologist": "a geologist: you are paid for the crystals in the maze",
}
_ENDINGS = {
    "miners": "The gold is found: the miners win round {round}.",
    "selfish": "The selfish dwarf reaches the gold and wins round {round} alone.",
    "saboteurs": "The cards run out: the saboteurs win round {round}.",
    "nobody": "The cards run out with no saboteur in play: no side wins round {round}.",
    "blue": "The gold is found: the blue team wins round {round}.",
    "green": "The gold is found: the green team wins round {round}.",
    "both": "The gold is found, and open to both teams: both win round {round}.",
    "neither": "The gold is found, but doors shut both teams out of round {round}.",
}
_AIMED_DEEDS = {
    "trap": "traps {target}",
    "free": "frees {target}",
    "theft": "gets ready to steal",
    "hands-off": "takes away the theft card of {target}",
    "inspect": "inspects the role of {target}",
    "swap-roles": "swaps the role of {target}",
    "swap-hands": "swaps hands with {target}",
    "steal": "steals a nugget from {target}",
}
_LEGEND = "S start   ? goal   $ gold   o stone   ╳ dead end"
_ADDED_LEGEND = "H ladder   B, G doors   * crystal   ╫ bridge   ╱ ╲ two bends"


def _nuggets(count: int) -> str:
    return counted(count, "nugget")


def _card_words(name: str) -> str:
    return f"{joint(name)} {name}" if CARD_NAMED[name].kind == PATH else name


class SaboteurText:
    def draw(self, view: dict[str, Any], names: Sequence[str]) -> list[Line]:
        heading = (
            f"Round {view['round']} of {view['rounds']}, {view['deck_size']} cards in the deck"
        )
        lines = [[Span(heading, "bold")], *draw_maze(view["maze"], view["live"], view["goals"])]
        lines.append([Span(_LEGEND, "dim")])
        if "thieves" in view:
            lines.append([Span(_ADDED_LEGEND, "dim")])
        lines += [_seat_line(view, seat, name) for seat, name in enumerate(names)]
        if view["role"]:
            purse = _nuggets(view["gold"])
            lines.append([Span(f"You are {_AIMS[view['role']]}. You have {purse}.", "cyan")])
        return lines

    def tell(self, event: dict[str, Any], names: Sequence[str]) -> list[Line]:
        who = names[event["seat"]]
        match event["type"]:
            case "deal":
                return [[], [Span(f"Round {event['round']}: {who} begins.", "bold")]]
            case "reveal":
                roles = zip(names, event["roles"], strict=True)
                return [
                    *draw_maze(event["maze"], event["live"], dict.fromkeys(event["goal_cells"])),
                    [Span(_ENDINGS[event["won_by"]].format(round=event["round"]), "bold yellow")],
                    [Span("Roles: " + ", ".join(f"{name} ({role})" for name, role in roles))],
                    *_pay_lines(event, names),
                ]
            case "round_end":
                return []
            case _:
                return [[Span(f"{who} {_deed(event, names)}.")]]

    def menu(self, view: dict[str, Any], names: Sequence[str]) -> list[Choice]:
        if view["offer"]:
            takes = [(move, int(move.split()[1])) for move in view["legal_moves"]]
            return [Choice(f"take {_nuggets(count)}", {move: move}, True) for move, count in takes]
        if view["phase"] == "theft":
            victims = [(move, names[int(move.split()[1])]) for move in view["legal_moves"]]
            return [Choice(f"rob {name}", {move: move}, True) for move, name in victims]
        groups: dict[str, dict[str, str]] = {}
        bulk: dict[str, dict[str, str]] = {}
        for move in view["legal_moves"]:
            first, *rest = move.split()
            if first == "clear":
                label = f"clear {rest[0]}, for two cards"
                bulk.setdefault(label, {})[move] = f"discard {rest[1]} and {rest[2]}"
            elif first == "discard" and len(rest) > 1:
                bulk.setdefault(f"discard {len(rest)} cards", {})[move] = ", ".join(rest)
            else:
                card = CARD_NAMED[rest[0] if first == "discard" else first].name
                copies = view["hand"].count(card)
                label = _card_words(card) + (f" (×{copies})" if copies > 1 else "")
                groups.setdefault(label, {})[move] = _offer(first, rest, names)
        return [Choice(label, moves) for label, moves in (groups | bulk).items()]


def _seat_line(view: dict[str, Any], seat: int, name: str) -> Line:
    marker = ">" if seat == view["to_move"] else " "
    line = [Span(f"{marker} {seat:>2} {name:<12} cards: {view['hand_sizes'][seat]}")]
    if view["scores"]:
        line.append(Span(f"  gold: {view['scores'][seat]}"))
    if "inspected" in view and view["inspected"][seat]:
        line.append(Span(f"  ({view['inspected'][seat]})", "cyan"))
    effects = [card.replace("break-", "broken ") for card in view["effects"][seat]]
    return [*line, Span(f"  {', '.join(effects)}" if effects else "", "red")]


def _pay_lines(event: dict[str, Any], names: Sequence[str]) -> list[Line]:
    lines = []
    for seat, wage in enumerate(event["wages"]):
        if seat in event.get("trapped", ()):
            lines.append(f"{names[seat]} is trapped, and gets nothing.")
        elif seat in event.get("round_winners", ()) and event["cuts"][seat]:
            cut = f"a share of {event['share']}, less {event['cuts'][seat]}"
            lines.append(f"{names[seat]} is paid {_nuggets(wage)}: {cut}.")
        elif event["roles"][seat] == "geologist":
            crystals = counted(event["crystals"], "crystal")
            lines.append(f"{names[seat]} is paid {_nuggets(wage)}, from {crystals}.")
        elif wage:
            lines.append(f"{names[seat]} is paid {_nuggets(wage)}.")
    return [[Span(line)] for line in lines]


def _deed(event: dict[str, Any], names: Sequence[str]) -> str:
    match event["type"]:
        case "path":
            return f"lays {_card_words(event['card'])} at {event['cell']}"
        case "goal":
            return f"turns up {'the gold' if event['gold'] else 'a stone'} at {event['cell']}"
        case "break" | "repair":
            verb = "breaks" if event["type"] == "break" else "repairs"
            owner = (
                "their own" if event["target"] == event["seat"] else f"{names[event['target']]}'s"
            )
            return f"{verb} {owner} {event['tool']}"
        case "map":
            seen = {None: "", "gold": " and sees the gold"}.get(
                event.get("saw"), " and sees a stone"
            )
            return f"looks at the goal at {event['cell']}{seen}"
        case "rockfall":
            return f"brings a rockfall down on {_card_words(event['removed'])} at {event['cell']}"
        case "take":
            return f"takes {_nuggets(event['nuggets']) if 'nuggets' in event else 'a gold card'}"
        case "discard" | "clear":
            cards = ", ".join(event.get("cards", [])) or counted(event.get("count", 2), "card")
            return f"discards {cards}" + (f" to clear {event['card']}" if "card" in event else "")
        case _:
            deed = _AIMED_DEEDS[event["type"]].format(target=names[event["target"]])
            shown = event.get("saw") or event.get("role")
            return f"{deed}: {shown}" if shown else deed


def _offer(first: str, rest: list[str], names: Sequence[str]) -> str:
    if first == "discard":
        return "discard it"
    if not rest:
        return "play it"
    if CARD_NAMED[first].kind == PATH:
        return f"{_card_words(first)} at {rest[0]}"
    if "," in rest[0]:
        return f"on {rest[0]}"
    return " ".join([f"on {names[int(rest[0])]}", *(f"({tool})" for tool in rest[1:])])
