"""A table of numbers as a heat map. Cell (row, column) is centred on x = column, y = row."""

from collections.abc import Sequence

import numpy as np

from svmviz.core import Floats
from svmviz.views.axes import Axis
from svmviz.views.marks import Image, Labels, Lines
from svmviz.views.theme import Color

# Pale enough for ink to be read on top. The classes' hues are left to the classes.
SIGNED: tuple[tuple[Color, float], ...] = (("muted", 0.6), ("paper", 0.0), ("accent", 0.6))


def cell_axis(texts: Sequence[str], label: str = "") -> Axis:
    ticks = tuple((float(place), text) for place, text in enumerate(texts) if text)
    return Axis(-0.5, len(texts) - 0.5, label, ticks)


def shades(values: Floats) -> Image:
    """Green above 0 and grey below, strongest at the largest size."""
    known = np.nan_to_num(values)
    levels = (127.5 * (known / (np.abs(known).max() or 1) + 1)).astype(np.uint8)
    rows, columns = values.shape
    return Image((-0.5, columns - 0.5), (-0.5, rows - 0.5), levels, SIGNED)


def cell_labels(texts: Sequence[Sequence[str]]) -> Labels:
    rows, columns = np.indices((len(texts), len(texts[0]))).reshape(2, -1)
    return Labels(columns, rows, [text for row in texts for text in row], side="centre")


def box(x: tuple[float, float], y: tuple[float, float]) -> Floats:
    """A rectangle, as one closed stroke."""
    return np.array([(x[i], y[j]) for i, j in ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))], float)


def cell_frame(row: int, column: int, reach: float = 0.5) -> Lines:
    corners = box((column - reach, column + reach), (row - reach, row + reach))
    return Lines(corners[:, 0], corners[:, 1], width=3)


def cell_at(place: float, count: int) -> int:
    return min(max(round(place), 0), count - 1)
