"""Saboteur in a terminal: the table drawn, events told, and moves offered."""

from collections.abc import Sequence
from typing import Any

from sobremesa.core.text import Choice, Line, Span
from sobremesa.games.saboteur.cards import CARD_NAMED, PATH
from sobremesa.games.saboteur.maze_text import draw_maze, joint

_AIMS = {
    "miner": "a miner: dig a tunnel from the start to the gold",
    "saboteur": "a saboteur: keep the gold buried until the cards run out",
    "selfish": "the selfish dwarf: lay the card that reaches the gold yourself",
}
_ENDINGS = {
    "miners": "The gold is found: the miners win round {round}.",
    "selfish": "The selfish dwarf reaches the gold and wins round {round} alone.",
    "saboteurs": "The cards run out: the saboteurs win round {round}.",
    "nobody": "The cards run out with no saboteur in play: nobody wins round {round}.",
}
_LEGEND = "S start   ? goal   $ gold   o stone   ╳ dead end"


def _nuggets(count: int) -> str:
    return f"{count} nugget{'' if count == 1 else 's'}"


def _card_words(name: str) -> str:
    return f"{joint(name)} {name}" if CARD_NAMED[name].kind == PATH else name


class SaboteurText:
    def draw(self, view: dict[str, Any], names: Sequence[str]) -> list[Line]:
        heading = (
            f"Round {view['round']} of {view['rounds']}, {view['deck_size']} cards in the deck"
        )
        lines = [[Span(heading, "bold")], *draw_maze(view["maze"], view["live"], view["goals"])]
        lines.append([Span(_LEGEND, "dim")])
        for seat, name in enumerate(names):
            tools = ", ".join(card.removeprefix("break-") for card in view["effects"][seat])
            marker = ">" if seat == view["to_move"] else " "
            held = Span(f"{marker} {seat} {name:<12} cards: {view['hand_sizes'][seat]}")
            lines.append([held, Span(f"  broken: {tools}" if tools else "", "red")])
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
                ]
            case "round_end":
                paid = zip(names, event["wages"], strict=True)
                return [[Span(f"{name} is paid {_nuggets(wage)}.")] for name, wage in paid if wage]
            case _:
                return [[Span(f"{who} {_deed(event, names)}.")]]

    def menu(self, view: dict[str, Any], names: Sequence[str]) -> list[Choice]:
        if view["offer"]:
            takes = [(move, int(move.split()[1])) for move in view["legal_moves"]]
            return [Choice(f"take {_nuggets(count)}", {move: move}, True) for move, count in takes]
        groups: dict[str, dict[str, str]] = {}
        for move in view["legal_moves"]:
            first, *rest = move.split()
            card = CARD_NAMED[rest[0] if first == "discard" else first].name
            copies = view["hand"].count(card)
            label = _card_words(card) + (f" (×{copies})" if copies > 1 else "")
            groups.setdefault(label, {})[move] = _offer(first, rest, names)
        return [Choice(label, moves) for label, moves in groups.items()]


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
        case _:
            return f"discards {_card_words(event['card']) if 'card' in event else 'a card'}"


def _offer(first: str, rest: list[str], names: Sequence[str]) -> str:
    if first == "discard":
        return "discard it"
    if CARD_NAMED[first].kind == PATH:
        return f"{_card_words(first)} at {rest[0]}"
    if "," in rest[0]:
        return f"on {rest[0]}"
    return " ".join([f"on {names[int(rest[0])]}", *(f"({tool})" for tool in rest[1:])])
