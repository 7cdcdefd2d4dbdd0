"""Draws a maze in text, five columns by three rows to a card."""

from collections.abc import Mapping

from sobremesa.core.text import Line, Span

_WIDTH = 5
_JOINTS = {
    **{"NS": "│", "EW": "─", "ES": "┌", "SW": "┐", "NE": "└", "NW": "┘"},
    **{"NES": "├", "NSW": "┤", "ESW": "┬", "NEW": "┴", "NESW": "┼"},
    **{"NS+EW": "╫", "NW+ES": "╱", "NE+SW": "╲"},
}
_FEATURES = {"ladder": "H", "blue": "B", "green": "G", "crystal": "*"}
_LIVE = "bold #ffd98a on #4a3221"
_CUT_OFF = "#9a8c80 on #332820"
_GOAL = "bold #f3e6cf on #6b3f2a"
_GOLD = "bold #3a2600 on #f2c230"


def joint(card: str) -> str:
    """Draws a path card in one character."""
    outline = card.partition(":")[0]
    return _JOINTS.get(outline) or _JOINTS.get(max(outline.split("+"), key=len), "╳")


def _card(name: str, middle: str) -> list[str]:
    outline, _, feature = name.partition(":")
    tunnels = outline.split("+")
    # Beside a through tunnel, a dead end stops short of the middle.
    stubs = [] if middle == "╳" else [tunnel for tunnel in tunnels if len(tunnel) == 1]
    arms = {"N": ("│", "╵"), "S": ("│", "╷"), "W": ("──", "─ "), "E": ("──", " ─")}
    north, south, west, east = (
        (stub if edge in stubs else whole) if edge in outline else " " * len(whole)
        for edge, (whole, stub) in arms.items()
    )
    return [f"  {north} {_FEATURES.get(feature, ' ')}", west + middle + east, f"  {south}  "]


def _face_down(seen: str | None) -> list[str]:
    label = " ? " if seen is None else " $ " if seen == "gold" else " o "
    return ["╭───╮", f"│{label}│", "╰───╯"]


def draw_maze(
    maze: Mapping[str, str], live: Mapping[str, str], goals: Mapping[str, str | None]
) -> list[Line]:
    pictures = {"0,0": (_card("NESW", "S"), _LIVE)}
    pictures |= {cell: (_face_down(seen), _GOAL) for cell, seen in goals.items()}
    for cell, name in maze.items():
        if cell in goals and name == "NESW":
            pictures[cell] = (_card(name, "$"), _GOLD)
        else:
            middle = "o" if cell in goals else joint(name)
            pictures[cell] = (_card(name, middle), _LIVE if cell in live else _CUT_OFF)

    xs, ys = zip(*(map(int, cell.split(",")) for cell in pictures), strict=True)
    columns = range(min(xs) - 1, max(xs) + 2)
    blank = ([" " * _WIDTH, "·".center(_WIDTH), " " * _WIDTH], "dim")
    lines = [[Span("    " + "".join(str(x).center(_WIDTH) for x in columns), "dim")]]
    for y in range(min(ys), max(ys) + 1):
        row = [pictures.get(f"{x},{y}", blank) for x in columns]
        for third in range(3):
            label = Span(f"{y:>3} " if third == 1 else "    ", "dim")
            lines.append([label, *(Span(picture[third], style) for picture, style in row)])
    return lines
