"""Bar charts with intervals, as SVG that needs no script, font or style sheet."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from sobremesa.lab.formatting import Cell

COLOURS = ("#2f7d8c", "#d9822b", "#6a8f3c", "#a5487d", "#5b62b5", "#b5482f", "#8a7355", "#3c9a78")

_WIDTH, _ROW, _TITLE, _VALUE_ROOM = 440, 24, 26, 76
_CHARACTER, _LINE = 7.7, 16
# A longer label goes above its bar.
_LONGEST_BESIDE, _LONGEST_LABEL = 23, 56
_INK, _FAINT = "#33291f", "#efe7da"


class Bar(NamedTuple):
    label: str
    cell: Cell
    colour: str


def bar_chart(title: str, bars: Sequence[Bar], most: float, fair: float | None = None) -> str:
    """The scale runs from nothing to `most`. A dashed line marks any `fair` value."""
    labels = [_shortened(bar.label) for bar in bars]
    longest = max(map(len, labels))
    is_above = longest > _LONGEST_BESIDE
    left, pitch = (2, _ROW + _LINE) if is_above else (12 + _CHARACTER * longest, _ROW)
    span, top = _WIDTH - left - _VALUE_ROOM, _TITLE if title else 2
    height = top + pitch * len(bars) + (_LINE if fair else 2)

    def x(value: float) -> float:
        return round(left + span * min(1.0, max(0.0, value / most)), 1)

    parts = [f'<text x="2" y="16" font-weight="700">{escape(_shortened(title))}</text>'] * bool(
        title
    )
    for row, (bar, label) in enumerate(zip(bars, labels, strict=True)):
        y, cell = top + pitch * (row + 1) - _ROW // 2, bar.cell
        weight = ' font-weight="700"' if cell.marks else ""
        beside = f'x="{x(0) - 8:.1f}" y="{y + 4}" text-anchor="end"'
        place = f'x="2" y="{y - 13}"' if is_above else beside
        parts += [
            f"<g><title>{escape(bar.label)}: {cell.interval or cell.text}</title>",
            f"<text {place}>{escape(label)}</text>",
            _box(x(0), y, span, _FAINT),
            _box(x(0), y, x(cell.value) - x(0), bar.colour),
            f'<text x="{x(most) + 7:.1f}" y="{y + 4}"{weight}>{cell.text}{cell.marks}</text>',
        ]
        if cell.low is not None and cell.high is not None:
            whisker = f"M{x(cell.low)} {y - 4}v8m0-4H{x(cell.high)}m0-4v8"
            parts.append(f'<path d="{whisker}" fill="none" stroke="{_INK}" stroke-width="1.2"/>')
        parts.append("</g>")
    if fair:
        parts += [
            f'<path d="M{x(fair)} {top}V{height - 14}" stroke="{_INK}" stroke-dasharray="3 3"/>',
            f'<text x="{x(fair)}" y="{height - 3}" text-anchor="middle" font-size="10">',
            "equal share</text>",
        ]
    spoken = "; ".join(f"{bar.label} {bar.cell.text}" for bar in bars)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" role="img" '
        f'aria-label="{escape(f"{title} {spoken}".strip())}" fill="{_INK}" font-size="13" '
        f'font-family="system-ui, sans-serif">{"".join(parts)}</svg>'
    )


def _box(x: float, middle: int, width: float, colour: str) -> str:
    return (
        f'<rect x="{x}" y="{middle - 8}" width="{width:.1f}" height="16" rx="3" fill="{colour}"/>'
    )


def _shortened(label: str) -> str:
    """Labels that are compared tend to differ at their ends."""
    return label if len(label) <= _LONGEST_LABEL else f"…{label[1 - _LONGEST_LABEL :]}"
