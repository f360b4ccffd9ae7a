"""The Gram matrix to look at, and the turn of the points that leaves it alone."""

import math
from dataclasses import dataclass, replace

import numpy as np

from svmviz.analysis.sample import sample_rows
from svmviz.core import Floats, Ints, PrecisionError
from svmviz.data.points import PLAIN_FEATURES
from svmviz.data.scene import Scene

MOST_ROWS = 300


@dataclass(frozen=True, eq=False)
class GramMatrix:
    """K among the points `rows`, class +1 first. Eigenvalues fall, and rounding reads as 0."""

    rows: Ints
    K: Floats
    eigenvalues: Floats

    @classmethod
    def of(cls, scene: Scene) -> "GramMatrix":
        rows = sample_rows(scene.points, MOST_ROWS)
        rows = rows[np.argsort(-scene.points.y[rows], kind="stable")]
        K = entries(scene, rows)
        values = np.linalg.eigvalsh(K)[::-1]
        return cls(rows, K, np.where(np.abs(values) > 1e-12 * np.abs(values).max(), values, 0.0))


def entries(scene: Scene, rows: Ints) -> Floats:
    X = scene.points.X[rows]
    with np.errstate(over="ignore", invalid="ignore"):
        K = scene.kernel.matrix(X, X)
    if not np.isfinite(K).all():
        raise PrecisionError
    return K


def rotation(degrees: float) -> Floats:
    """The matrix that turns rows about the origin. Quarter turns are exact."""
    cos, sin = (round(part(math.radians(degrees)), 15) for part in (math.cos, math.sin))
    return np.array([[cos, sin], [-sin, cos]])


def turned(scene: Scene, degrees: float) -> Scene:
    if degrees == 0:
        return scene
    X = scene.points.X @ rotation(degrees)
    return replace(scene, points=replace(scene.points, X=X, feature_names=PLAIN_FEATURES))


def largest_change(before: Floats, after: Floats) -> float:
    """0 where the two agree as far as the solver promises."""
    change = float(np.abs(after - before).max())
    return change if change > 1e-6 * np.abs(before).max() else 0.0
