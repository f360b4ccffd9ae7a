"""What the stage says about a scene and its solution."""

import numpy as np

from svmviz.analysis.errors import wrong_count
from svmviz.analysis.outcome import Outcome
from svmviz.core import Blend, Kernel, NotSeparableError, Solution
from svmviz.data.dials import DIALS
from svmviz.data.scene import Scene
from svmviz.views.numbers import counted, number
from svmviz.views.plane import class_names

INDEFINITE = (
    "This kernel matrix is indefinite: α meets the KKT conditions, but may not be the best."
)
NOT_UNIQUE = "Other α give this same boundary. This is the one of least norm."


def kernel_words(kernel: Kernel) -> str:
    if isinstance(kernel, Blend):
        return f"{kernel.first.title} → {kernel.second.title}, t = {number(kernel.t, 3)}"
    settings = (
        f"{DIALS[name].symbol} = {number(value)}" for name, value in kernel.parameters.items()
    )
    return ", ".join([kernel.title, *settings])


def scene_words(scene: Scene) -> list[str]:
    margin = "hard margin" if scene.hard else f"C = {number(scene.C)}"
    return [counted(len(scene.points), "point"), kernel_words(scene.kernel), margin]


def tally(solution: Solution) -> list[int]:
    """How many points are in each category."""
    return [int(count) for count in np.bincount(solution.category_codes, minlength=3)]


def summary(outcome: Outcome) -> str:
    parts = scene_words(outcome.scene)
    if outcome.solution is None:
        return " · ".join([*parts, "no solution"])
    solution = outcome.solution
    _, free, bounded = tally(solution)
    parts.append(f"{counted(free + bounded, 'support vector')} ({free} free, {bounded} bounded)")
    parts.append(f"W = {number(solution.dual_objective)}")
    if solution.margin_width is not None:
        parts.append(margin_words(solution.margin_width, solution))
    if wrong := wrong_count(solution):
        parts.append(f"{wrong} wrong")
    return " · ".join(parts)


def margin_words(width: float, solution: Solution) -> str:
    """With a kernel, the width is not a distance on the screen."""
    return f"margin {number(width)}{' in feature space' if solution.w is None else ''}"


def b_is_interval(solution: Solution) -> bool:
    low, high = solution.b_interval
    return high - low > solution.tolerance


def remark(outcome: Outcome) -> str:
    """What is unusual about the outcome, if anything is."""
    solution = outcome.solution
    if solution is None:
        return _trouble(outcome)
    if not solution.convex:
        return INDEFINITE
    if solution.margin_width == np.inf:
        return (
            "Here w = 0: no boundary beats giving every point the same answer. "
            "Move a point, or try another kernel."
        )
    if np.ptp(solution.f) <= solution.tolerance:
        return "f is so nearly constant that no boundary can be told from rounding. Raise C."
    remarks = []
    if b_is_interval(solution):
        low, high = (number(end, noise=solution.tolerance) for end in solution.b_interval)
        remarks.append(
            f"No free vector pins b: any b from {low} to {high} is optimal (the grey band)."
        )
    if not solution.unique:
        remarks.append(NOT_UNIQUE)
    return " ".join(remarks)


def _trouble(outcome: Outcome) -> str:
    points, error = outcome.scene.points, outcome.error
    if isinstance(error, NotSeparableError):
        where = "The cross lies in both classes' hulls"
        if error.point is None:
            where = "The ringed points make the classes' hulls meet in feature space"
        return f"No hard margin exists. {where}, so nothing separates them and W has no maximum."
    if error is not None:
        return str(error)
    if len(points) == 0:
        return "The plane is empty. Click or tap it to place points of both classes."
    missing = class_names(points)[int(points.y[0] < 0)]
    return f"With one class, Σαy = 0 forces every α to 0. Add a point of class {missing}."
