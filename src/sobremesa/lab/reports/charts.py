"""Bar charts with intervals, as SVG that needs no script, font or style sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from sobremesa.lab.reports.formatting import Cell
from sobremesa.lab.reports.templating import rendered

COLOURS = ("#2f7d8c", "#d9822b", "#6a8f3c", "#a5487d", "#5b62b5", "#b5482f", "#8a7355", "#3c9a78")

_WIDTH, _ROW, _TITLE, _VALUE_ROOM = 380, 24, 26, 76
_CHARACTER, _LINE = 7.7, 16
# A longer label goes above its bar.
_LONGEST_BESIDE, _LONGEST_LABEL = 17, 48


class Bar(NamedTuple):
    label: str
    cell: Cell
    colour: str


def bar_chart(title: str, bars: Sequence[Bar], most: float, fair: float | None = None) -> str:
    """Draws bars on a scale from zero to `most`, with a dashed line at any `fair` value."""
    labels = [_shortened(bar.label) for bar in bars]
    longest = max(map(len, labels))
    is_above = longest > _LONGEST_BESIDE
    left, pitch = (2, _ROW + _LINE) if is_above else (12 + _CHARACTER * longest, _ROW)
    span, top = _WIDTH - left - _VALUE_ROOM, _TITLE if title else 2
    height = top + pitch * len(bars) + (_LINE if fair else 2)

    def x(value: float) -> float:
        return round(left + span * min(1.0, max(0.0, value / most)), 1)

    middles = range(top + pitch - _ROW // 2, height, pitch)
    spoken = "; ".join(f"{bar.label} {bar.cell.text}" for bar in bars)
    return rendered(
        "chart.svg",
        title=_shortened(title),
        spoken=f"{title} {spoken}".strip(),
        rows=zip(middles, labels, bars, strict=False),
        width=_WIDTH,
        height=height,
        top=top,
        is_above=is_above,
        x=x,
        most=most,
        fair=fair,
    )


def _shortened(label: str) -> str:
    """Cuts a long label's beginning off, since compared labels tend to differ at their ends."""
    return label if len(label) <= _LONGEST_LABEL else f"…{label[1 - _LONGEST_LABEL :]}"
