"""The plain marks that every picture is made of.

Fields named `x` and `y` are in the units of their panel's axes; sizes and widths are in pixels.
Marks that share an `id` light up together, item by item; `ids` numbers the items where their order
does not. The stage reports a tap or a drag on one as (id, item, place).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from svmviz.core import Floats, Ints
from svmviz.views.theme import Color, Style


@dataclass(frozen=True)
class Dots:
    x: ArrayLike
    y: ArrayLike
    size: float | Floats = 6.0
    styles: tuple[Style, ...] = (Style(),)
    style: int | NDArray[np.uint8] = 0
    id: str = ""
    ids: Ints | None = None
    drag: bool = False


@dataclass(frozen=True)
class Bars:
    """Bars from 0 up to `y`, centred on `x`, which counts in ones."""

    x: ArrayLike
    y: ArrayLike
    styles: tuple[Style, ...] = (Style(),)
    style: int | NDArray[np.uint8] = 0
    id: str = ""
    ids: Ints | None = None
    drag: bool = False


@dataclass(frozen=True)
class Lines:
    """Strokes, parted by NaN. `fill` is the opacity of what they enclose."""

    x: ArrayLike
    y: ArrayLike
    color: Color = "ink"
    width: float = 2.0
    dash: Literal["solid", "dashed", "dotted"] = "solid"
    opacity: float = 1.0
    fill: float = 0.0
    arrow: Literal["none", "end", "both"] = "none"
    id: str = ""
    ids: Ints | None = None


@dataclass(frozen=True)
class Image:
    """Levels 0 to 255, bottom row first, spread over (colour, opacity) stops. Rows are items."""

    x: tuple[float, float]
    y: tuple[float, float]
    levels: NDArray[np.uint8]
    colors: tuple[tuple[Color, float], ...]
    smooth: bool = False
    id: str = ""
    ids: Ints | None = None


@dataclass(frozen=True)
class Labels:
    """Texts `gap` pixels to one side of their places. They move aside for earlier labels."""

    x: ArrayLike
    y: ArrayLike
    texts: Sequence[str]
    color: Color = "ink"
    side: Literal["centre", "above", "below", "left", "right"] = "above"
    gap: float = 5.0
    bold: bool = False


Mark = Dots | Bars | Lines | Image | Labels


def xy(rows: Floats) -> tuple[Floats, Floats]:
    """The x and y of a mark, from places given as rows."""
    return rows[:, 0], rows[:, 1]


def joined(strokes: Sequence[ArrayLike]) -> tuple[Floats, Floats]:
    """The x and y of several strokes of (x, y) rows, for one `Lines`."""
    gap = np.full((1, 2), np.nan)
    return xy(np.concatenate([gap, *(part for stroke in strokes for part in (stroke, gap))])[1:])


def segments(starts: Floats, ends: Floats) -> tuple[Floats, Floats]:
    """The x and y of one straight stroke per row, for one `Lines`."""
    return xy(np.stack([starts, ends, np.full_like(starts, np.nan)], axis=1).reshape(-1, 2))
