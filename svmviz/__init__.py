"""Teach and learn the dual of the support vector machine."""

from typing import TYPE_CHECKING

from svmviz.core import (
    RBF,
    Linear,
    NotSeparableError,
    Polynomial,
    Sigmoid,
    SvmError,
    c_path,
    smo,
    solve,
)
from svmviz.data.reading import read_points

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

    from svmviz.core import Path, Solution, Trace
    from svmviz.data.points import Points

__all__ = [
    "RBF",
    "Linear",
    "NotSeparableError",
    "Polynomial",
    "Sigmoid",
    "SvmError",
    "c_path",
    "plot",
    "read_points",
    "smo",
    "solve",
]


def plot(result: "Solution | Trace | Path", points: "Points | None" = None) -> "Figure":
    """A Plotly figure of what `solve`, `smo` or `c_path` returned. `points` lends it names."""
    from svmviz.export.notebook import figure_of  # Plotly is slow to import

    return figure_of(result, points)
