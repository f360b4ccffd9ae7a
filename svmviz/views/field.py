"""f over the plane: its tint, the boundary, the margins, and what a linear model adds to them."""

import numpy as np

from svmviz.core import Floats, Solution
from svmviz.data.window import Window
from svmviz.views.contours import Contours
from svmviz.views.marks import Image, Labels, Lines, Mark, joined, segments, xy
from svmviz.views.numbers import number
from svmviz.views.theme import Color, class_color

TINT: tuple[tuple[Color, float], ...] = (("negative", 0.24), ("paper", 0.0), ("positive", 0.24))
TINT_CELLS = 48
# An interval of b this wide, a twentieth of the margin, is worth a label.
PLAIN_TO_SEE = 0.1
# More slack lines than this would hide the boundary.
MOST_SLACK_LINES = 80


def field_marks(solution: Solution, window: Window) -> list[Mark]:
    fineness = _fineness(solution, window)
    xs, ys = (np.linspace(*span, TINT_CELLS * fineness + 1) for span in (window.x, window.y))
    f = solution.decision_grid(xs, ys)
    marks: list[Mark] = [tint(f[::fineness, ::fineness], window)]
    if np.ptp(f) <= solution.tolerance:  # a constant f has no level lines, only rounding noise
        return marks
    contours = Contours(xs, ys, f)
    marks += _band(solution, contours, window)
    margins = {label: contours.line(label) for label in (-1, 1)}
    for label, line in margins.items():
        marks.append(Lines(*xy(line), class_color(label), dash="dashed"))
        marks += _slack(solution, label, line, window)
    marks.append(Lines(*xy(contours.line(0)), width=3.2))
    return marks


def tint(f: Floats, window: Window) -> Image:
    """f on a grid whose outer nodes lie on the window's edges."""
    half_x, half_y = window.size / (np.array(f.shape[::-1]) - 1) / 2
    return Image(
        (window.x[0] - half_x, window.x[1] + half_x),
        (window.y[0] - half_y, window.y[1] + half_y),
        (127.5 * (np.tanh(0.6 * f) + 1)).astype(np.uint8),
        TINT,
        smooth=True,
    )


def _fineness(solution: Solution, window: Window) -> int:
    """Grid cells per tint cell: enough to resolve a bump of width 1/√γ."""
    if solution.w is not None:
        return 1
    gamma = solution.problem.kernel.parameters.get("gamma", 0)
    return int(np.clip(4 * window.size.max() * np.sqrt(gamma) / TINT_CELLS, 2, 5))


def _band(solution: Solution, contours: Contours, window: Window) -> list[Mark]:
    """Everywhere the boundary could lie, when b is an interval."""
    low, high = solution.b_interval
    if not solution.tolerance < high - low < np.inf:
        return []
    rings = contours.rings(solution.b - high, solution.b - low)
    note = Labels([window.x[0]], [window.y[0]], ["grey: every boundary that b allows"], "muted")
    band = Lines(*joined(rings), width=0, fill=0.12)
    return [band, note] if high - low > PLAIN_TO_SEE else [band]


def _slack(solution: Solution, label: int, margin: Floats, window: Window) -> list[Mark]:
    """A line from each point with slack back to its own margin."""
    problem, w = solution.problem, solution.w
    rows = ((problem.y == label) & (solution.slack > 0)).nonzero()[0]
    if not 0 < len(rows) <= MOST_SLACK_LINES or len(margin) == 0:
        return []
    starts = problem.X[rows]
    if w is not None:
        across = w * window.size**2  # square to the margin as drawn, whatever the scales
        ends = starts + np.outer(label * solution.slack[rows], across / (w @ across))
    else:
        margin = margin.compress(np.isfinite(margin[:, 0]), axis=0)
        here, there = ((places - window.centre) / window.size for places in (starts, margin))
        ends = margin[(np.einsum("ij,ij->i", there, there) - 2 * here @ there.T).argmin(axis=1)]
    opacity = 0.8 if len(rows) <= 15 else 0.3
    return [
        Lines(
            *segments(starts, ends), class_color(label), 1.5, opacity=opacity, id="point", ids=rows
        )
    ]


def weight_marks(solution: Solution, window: Window, with_width: bool = True) -> list[Mark]:
    """The direction of w and the margin's width, on either side of the boundary's middle."""
    w, width = solution.w, solution.margin_width
    if w is None or width is None or not np.isfinite(width) or not window.equal_scales:
        return []
    span, normal = window.size[0], w / np.linalg.norm(w)
    along = np.array([-normal[1], normal[0]]) * 0.33 * span
    middle = window.centre - normal * (w @ window.centre + solution.b) * width / 2
    marks: list[Mark] = []
    arrow = np.array([middle + along, middle + along + 0.15 * span * normal])
    if window.holds(arrow):
        text = f"w = {vector(w)}"
        marks += [
            Lines(*xy(arrow), width=2.5, arrow="end"),
            Labels(*xy(arrow[1:]), [text], side="above" if w[1] >= 0 else "below", bold=True),
        ]
    gauge = middle - along + np.outer([-width / 2, width / 2], normal)
    if with_width and window.holds(gauge):
        lowest = gauge[[gauge[:, 1].argmin()]]
        marks += [
            Lines(*xy(gauge), width=1.5, arrow="both"),
            Labels(*xy(lowest), [f"margin {number(width)}"], side="below"),
        ]
    return marks


def vector(w: Floats) -> str:
    return f"({', '.join(number(part, noise=1e-12 * np.abs(w).max()) for part in w)})"
