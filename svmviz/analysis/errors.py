"""How often a model is wrong, on the points it saw and on points it did not."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from svmviz.analysis.outcome import attempt
from svmviz.core import POSITIONS, Solution
from svmviz.data.points import Points
from svmviz.data.scene import Scene

HELD_OUT_SHARE = 0.3
# With fewer in a class, one point would swing the held-out error by a sixth or more.
LEAST_PER_CLASS = 10


def wrong_count(solution: Solution) -> int:
    return int(np.count_nonzero(solution.position_codes == POSITIONS.index("misclassified")))


def training_error(solution: Solution) -> float:
    return wrong_count(solution) / len(solution.alpha)


def can_hold_out(points: Points) -> bool:
    return int(min(np.sum(points.y > 0), np.sum(points.y < 0))) >= LEAST_PER_CLASS


def held_out_errors(points: Points, scenes: Iterable[Scene]) -> Iterator[float]:
    """For each scene's C and kernel, the error on points left out of the fit; NaN if none fits."""
    held = points.stratified_rows(HELD_OUT_SHARE)
    seen, unseen = points.rows(np.setdiff1d(np.arange(len(points)), held)), points.rows(held)
    latest = None
    for scene in scenes:
        solution = attempt(replace(scene, points=seen), latest).solution
        latest = solution or latest
        yield float(np.mean(solution.predict(unseen.X) != unseen.y)) if solution else np.nan
