"""A second boundary, to lay over a plane that has its own."""

import numpy as np

from svmviz.core import Floats
from svmviz.data.window import Window
from svmviz.views.contours import Contours
from svmviz.views.marks import Lines, xy
from svmviz.views.theme import Color

NODES = 121


def grid_of(window: Window) -> tuple[Floats, Floats]:
    return np.linspace(*window.x, NODES), np.linspace(*window.y, NODES)


def boundary(f: Floats, window: Window, color: Color) -> Lines:
    """Where f, given on `grid_of(window)`, is 0. A constant f has only rounding noise to show."""
    line = Contours(*grid_of(window), f).line(0) if np.ptp(f) > 1e-8 else np.empty((0, 2))
    return Lines(*xy(line), color, 3.2)
