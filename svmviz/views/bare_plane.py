"""The plane without its measurements, for pictures that need the room."""

from collections.abc import Sequence
from dataclasses import replace

from svmviz.core import Ints
from svmviz.data.points import Points
from svmviz.views.marks import Labels, Lines, Mark, xy
from svmviz.views.picture import Panel


def bare(plane: Panel) -> Panel:
    """Drops the labels, the arrow of w and the margin's gauge."""
    return replace(plane, marks=[mark for mark in plane.marks if not _annotates(mark)])


def _annotates(mark: Mark) -> bool:
    return isinstance(mark, Labels) or (isinstance(mark, Lines) and mark.arrow != "none")


def numbered(plane: Panel, points: Points, rows: Sequence[int] | Ints) -> Panel:
    """A bare plane, but for the numbers of the points that the rest of the picture names."""
    texts = [str(row + 1) for row in rows]
    return bare(plane).plus(Labels(*xy(points.X[list(rows)]), texts, gap=20, bold=True))
