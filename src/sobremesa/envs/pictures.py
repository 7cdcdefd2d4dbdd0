"""A table's text as a picture, for the libraries that record videos."""

import numpy as np
from numpy.typing import NDArray

from sobremesa.core.extras import needs_extra

# In pixels. Every frame of a video must have the same size.
WIDTH, HEIGHT, _MARGIN = 800, 720, 12
_LARGEST_FONT = 14
# Of DejaVu Sans Mono, which comes with matplotlib and has the lines that tables are drawn with
_CELL_WIDTH, _CELL_HEIGHT = 0.602, 1.17
_POINTS_AN_INCH = 72


def picture_of(text: str) -> NDArray[np.uint8]:
    with needs_extra("envs", "Rendering as `rgb_array`"):
        from matplotlib.backends.backend_agg import FigureCanvasAgg
        from matplotlib.figure import Figure

    lines = text.split("\n")
    size = min(
        _LARGEST_FONT,
        (WIDTH - 2 * _MARGIN) / (_CELL_WIDTH * max(map(len, lines))),
        (HEIGHT - 2 * _MARGIN) / (_CELL_HEIGHT * len(lines)),
    )
    inches = WIDTH / _POINTS_AN_INCH, HEIGHT / _POINTS_AN_INCH
    canvas = FigureCanvasAgg(figure := Figure(inches, _POINTS_AN_INCH, facecolor="white"))
    for row, line in enumerate(lines, start=1):
        place = _MARGIN / WIDTH, 1 - (_MARGIN + row * _CELL_HEIGHT * size) / HEIGHT
        figure.text(*place, line, family="DejaVu Sans Mono", size=size, parse_math=False)
    canvas.draw()
    return np.array(canvas.buffer_rgba())[..., :3].copy()
