"""The plane: the points, over the model where there is one."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from svmviz.core import CATEGORIES, POSITIONS, Solution
from svmviz.data.points import PLAIN_CLASSES, Points
from svmviz.data.window import Window
from svmviz.views.axes import Axis, linear_axis
from svmviz.views.field import field_marks, weight_marks
from svmviz.views.marks import Dots, Labels, Mark, xy
from svmviz.views.numbers import number, sub
from svmviz.views.picture import Panel, Tips
from svmviz.views.theme import FILL_OPACITY, POINT_STYLES, RING, Style

# With more points than this, their labels would bury the picture.
MOST_LABELS = 14


def plane(
    points: Points,
    window: Window,
    solution: Solution | None = None,
    under: Sequence[Mark] = (),
    editable: bool = False,
    settled: bool = True,
) -> Panel:
    """`under` goes beneath the points. An unsettled solution has no margin to measure yet."""
    marks = [*under, point_dots(points, solution, editable), *_labels(points, solution)]
    if solution is not None:
        marks = [*field_marks(solution, window), *marks, *weight_marks(solution, window, settled)]
    first, second = points.feature_names
    if not window.equal_scales:
        first += "  (the axes have different scales)"
    x = linear_axis(*window.x, first, most=7)
    y = Axis(*window.y) if points.on_a_line else linear_axis(*window.y, second, most=7)
    return Panel("plane", "", x, y, marks, square=True, open=editable)


def point_dots(points: Points, solution: Solution | None, editable: bool = False) -> Dots:
    size = dot_size(len(points))
    if solution is None:
        styles = (3 * (points.y > 0) + 2).astype(np.uint8)
        return Dots(*xy(points.X), size, POINT_STYLES, styles, "point", drag=editable)
    sizes = size * (0.85 + 0.6 * np.sqrt(solution.alpha / (solution.alpha.max() or 1)))
    return Dots(*xy(points.X), sizes, POINT_STYLES, point_styles(solution), "point", drag=editable)


def dot_size(count: int) -> float:
    return min(max(15 * max(count, 1) ** -0.25, 2.0), 8.5)


def point_styles(solution: Solution) -> NDArray[np.uint8]:
    return (3 * (solution.problem.y > 0) + solution.category_codes).astype(np.uint8)


def rings(points: Points, rows: Sequence[int]) -> Dots:
    """The accent around the working pair or the selection."""
    return Dots(*xy(points.X[list(rows)]), 1.6 * dot_size(len(points)) + 6, (RING,))


def _labels(points: Points, solution: Solution | None) -> list[Mark]:
    alpha = np.zeros(len(points)) if solution is None else solution.alpha
    support, others = np.flatnonzero(alpha > 0), np.flatnonzero(alpha <= 0)
    size = dot_size(len(points))
    marks: list[Mark] = []
    if 0 < len(support) <= MOST_LABELS * min(1, 20 / max(len(points), 1)):
        texts = [f"α{sub(row)} = {number(alpha[row])}" for row in support.tolist()]
        marks.append(Labels(*xy(points.X[support]), texts, gap=1.6 * size + 5, bold=True))
    if 0 < len(points) <= MOST_LABELS:
        texts = [str(row + 1) for row in others]
        marks.append(Labels(*xy(points.X[others]), texts, "muted", gap=size + 3))
        places, counts = np.unique(points.X, axis=0, return_counts=True)
        twins = [f"×{count}" for count in counts if count > 1]
        marks.append(Labels(*xy(places[counts > 1]), twins, side="right", gap=1.6 * size + 3))
    return marks


def class_names(points: Points) -> tuple[str, str]:
    """The names of −1 and +1, each with its sign."""
    negative, positive = (
        name if name == sign else f"{name} ({sign})"
        for name, sign in zip(points.class_names, PLAIN_CLASSES, strict=True)
    )
    return negative, positive


def legend(points: Points, categories: bool = True) -> list[tuple[Style, str]]:
    negative, positive = class_names(points)
    entries = [(POINT_STYLES[5], positive), (POINT_STYLES[2], negative)]
    if categories:
        meanings = ("α = 0", "free: 0 < α < C", "bounded: α = C")
        entries += [
            (Style(fill=fill), text) for fill, text in zip(FILL_OPACITY, meanings, strict=True)
        ]
    return entries


def point_tips(solution: Solution) -> Tips:
    margins = np.where(np.abs(solution.margins) <= solution.tolerance, 0, solution.margins)
    return Tips(
        "point",
        "Point {#}: α = {0}, {1}\ny·f = {2}, {3}",
        [solution.alpha, solution.category_codes, margins, solution.position_codes],
        {1: CATEGORIES, 3: POSITIONS},
    )
