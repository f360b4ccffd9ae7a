"""What the library returns, drawn as the app would draw it."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from svmviz.analysis.outcome import Outcome
from svmviz.core import Path, Problem, Solution, SvmError, Trace
from svmviz.data.points import PLAIN_CLASSES, Points
from svmviz.data.scene import Scene
from svmviz.data.window import Window
from svmviz.views.axes import linear_axis, log_axis
from svmviz.views.figure import figure
from svmviz.views.marks import Lines, joined
from svmviz.views.multipliers import alpha_bars, kkt_step
from svmviz.views.numbers import counted
from svmviz.views.picture import Panel, Picture
from svmviz.views.plane import legend, plane
from svmviz.views.sentences import kernel_words, summary
from svmviz.views.solver.panels import climb_backdrop, climb_marks
from svmviz.views.theme import class_color

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

PATH_SAMPLES = 120


def figure_of(result: object, named: Points | None = None) -> Figure:
    if not isinstance(result, Solution | Trace | Path):
        raise SvmError(
            f"plot takes what solve, smo or c_path returns, not {type(result).__name__}."
        )
    points = _points(result.problem, named)
    if isinstance(result, Path):
        return figure(_path_picture(result, points))
    solution = result if isinstance(result, Solution) else result[-1].solution
    problem = solution.problem
    words = summary(Outcome(Scene(points, problem.kernel, problem.C), solution))
    panels = [alpha_bars(solution), kkt_step(solution)]
    if isinstance(result, Trace):
        climb, last = climb_backdrop(result, solution.convex), len(result) - 1
        panels[1] = climb.plus(*climb_marks(climb, last, solution, solution.convex))
        words += f" · {counted(last, 'step')} ({result.status})"
    if points.X.shape[1] == 2:
        drawn = Solution.at(replace(problem, X=points.X), solution.alpha, solution.accuracy)
        panels.insert(0, plane(points, Window.around(points.X), drawn))
    return figure(Picture([replace(one, wide=True) for one in panels], words, "", legend(points)))


def _points(problem: Problem, named: Points | None) -> Points:
    negative, positive = map(str, problem.classes)
    classes = PLAIN_CLASSES if problem.classes == (-1, 1) else (negative, positive)
    points = Points(problem.X, problem.y, class_names=classes)
    if named is not None:
        if len(named.feature_names) != problem.X.shape[1]:
            raise SvmError("points must have the features that the result was solved on.")
        points = replace(points, feature_names=named.feature_names, class_names=named.class_names)
    return points.in_the_plane()


def _path_picture(path: Path, points: Points) -> Picture:
    """Each α as a share of its ceiling, which keeps every decade of C readable."""
    corners = path.breakpoints if len(path.breakpoints) <= PATH_SAMPLES else np.empty(0)
    Cs = np.union1d(np.geomspace(path.C_min, path.C_max, PATH_SAMPLES), corners)
    shares = np.array([path.at(C).alpha / C for C in Cs]).T
    marks = [
        Lines(
            *joined([np.column_stack([np.log10(Cs), row]) for row in shares[points.y == label]]),
            class_color(label),
            dash="solid" if label > 0 else "dashed",
            opacity=0.9 if len(points) <= 20 else 0.35,
        )
        for label in (1, -1)
    ]
    x, y = log_axis(path.C_min, path.C_max, "C"), linear_axis(-0.04, 1.04, "α / C")
    found = counted(len(path.breakpoints), "breakpoint") if path.exact else path.reason
    words = " · ".join([counted(len(points), "point"), kernel_words(path.problem.kernel), found])
    panel = Panel("path", "α of each point: 1 is bounded, 0 is non-support", x, y, marks)
    return Picture([panel], words, legend=legend(points, categories=False))
