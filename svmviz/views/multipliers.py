"""The two panels about α: its bars under the ceiling C, and the KKT step."""

import numpy as np

from svmviz.core import Solution
from svmviz.data.window import round_step
from svmviz.views.axes import height_axis, linear_axis
from svmviz.views.marks import Bars, Dots, Labels, Lines, Mark
from svmviz.views.numbers import number
from svmviz.views.picture import Panel
from svmviz.views.plane import dot_size, point_styles
from svmviz.views.theme import POINT_STYLES

# A ceiling further above the tallest bar than this would flatten them all.
MOST_HEADROOM = 12


def alpha_top(C: float, tallest: float, headroom: float = MOST_HEADROOM) -> float:
    """How high a panel of α should reach: to C, where that leaves the bars readable."""
    if tallest == 0:
        return min(C, 1.0)
    return C if headroom * tallest >= C else round_step(tallest)


def alpha_bars(solution: Solution, top: float | None = None, drag: bool = False) -> Panel:
    C, count = solution.problem.C, len(solution.alpha)
    top = top or alpha_top(C, solution.alpha.max())
    x = linear_axis(0.4, count + 0.6, "", most=10 if count <= 12 else 5, least_step=1)
    bars = Bars(
        np.arange(1, count + 1),
        solution.alpha,
        POINT_STYLES,
        point_styles(solution),
        "point",
        drag=drag,
    )
    title = "α of each point"
    return Panel("bars", title, x, height_axis(top), [bars, *ceiling(C, top, x.low, x.high)])


def ceiling(C: float, top: float, left: float, right: float) -> list[Mark]:
    middle = [(left + right) / 2]
    if top < C:
        text = "no ceiling: C = ∞" if np.isinf(C) else f"↑ ceiling C = {number(C)}"
        return [Labels(middle, [top], [text], "muted")]
    return [
        Lines([left, right], [C, C], dash="dashed"),
        Labels(middle, [C], [f"ceiling C = {number(C)}"], gap=3),
    ]


def kkt_step(solution: Solution) -> Panel:
    """α against y·f. The KKT conditions say that every point lies on the step."""
    C, margins = solution.problem.C, solution.margins
    top = alpha_top(C, solution.alpha.max())
    left, right = -round_step(max(-margins.min(), 1)), round_step(max(margins.max(), 2))
    x = linear_axis(left - 0.04 * (right - left), right + 0.04 * (right - left), "y·f", most=7)
    ledge = C if top >= C else 2 * top
    dots = Dots(
        margins,
        solution.alpha,
        0.8 * dot_size(len(margins)),
        POINT_STYLES,
        point_styles(solution),
        "point",
    )
    marks: list[Mark] = [
        Lines([x.low, 1, 1, x.high], [ledge, ledge, 0, 0], "muted", 6, opacity=0.4),
        dots,
        Labels([1], [0.6 * top], ["free: y·f = 1"], side="right", gap=12),
        Labels([x.high], [0.17 * top], ["non-support: y·f ≥ 1"], side="left"),
    ]
    if top >= C:
        marks.append(Labels([x.low], [1.13 * top], ["bounded: y·f ≤ 1"], side="right"))
    return Panel(
        "kkt", "α against y·f: KKT puts every point on this step", x, height_axis(top), marks
    )
