"""Why a hard margin failed: the classes' hulls meet, or the gap is too thin to compute.

The size of α cannot tell these apart, so the evidence is sought in the data.
"""

import numpy as np

from svmviz.core.arrays import EPSILON, MAX_ENTRIES, Floats
from svmviz.core.errors import NotSeparableError, PrecisionError, SvmError
from svmviz.core.problem import Problem

TOUCHING = 1e-12  # distance between the hulls, relative to the spread of the data


def hard_margin_failure(problem: Problem) -> SvmError:
    weights = _opposite_twins(problem)
    cause = "two points in the same place have opposite labels"
    if weights is None:
        weights = _shared_point(problem)
        cause = "the classes' convex hulls overlap in this kernel's feature space"
    if weights is not None:
        positive = problem.y > 0
        point = weights[positive] @ problem.X[positive] if problem.kernel.is_dot_product else None
        message = f"The classes are not separable: {cause}. Use a soft margin (a finite C)."
        return NotSeparableError(message, weights, point)
    if not problem.convex:
        return SvmError(
            "The kernel matrix is indefinite, and W grows without bound under a hard margin. "
            "Use a soft margin (a finite C)."
        )
    return PrecisionError(
        "The margin, if there is one, is too thin to compute in double precision. "
        "Use a soft margin (a finite C), or standardise the features."
    )


def _opposite_twins(problem: Problem) -> Floats | None:
    first_seen: dict[bytes, int] = {}
    for row, point in enumerate(problem.X):
        twin = first_seen.setdefault((point + 0.0).tobytes(), row)  # −0 is 0
        if problem.y[twin] != problem.y[row]:
            return np.isin(np.arange(len(problem.y)), (twin, row)).astype(float)
    return None


def _shared_point(problem: Problem) -> Floats | None:
    """Weights that give both classes the same mean feature vector, if there are any."""
    y = problem.y
    features = problem.kernel.features(problem.points, MAX_ENTRIES // (4 * len(y)))
    if features is None or not np.isfinite(features.values).all():
        return None
    from scipy.optimize import nnls  # slow to import, and rarely needed

    # Separability survives any affine map, so use the one that makes the features orthonormal.
    values = features.values[features.weights != 0]
    values = values - values.mean(axis=1, keepdims=True)
    sizes = np.abs(values).max(axis=1, keepdims=True)
    values /= np.where(sizes > 0, sizes, 1.0)
    _, spreads, axes = np.linalg.svd(values, full_matrices=False)
    axes = axes[spreads > 16 * EPSILON * spreads[0]]
    system = np.vstack((axes * y, y > 0, y < 0))
    try:
        weights: Floats = nnls(system, np.r_[np.zeros(len(axes)), 1, 1], maxiter=30 * len(y))[0]
    except RuntimeError:
        return None
    if np.linalg.norm(axes @ (weights * y)) > 1e3 * TOUCHING:
        return None
    for side in (y > 0, y < 0):
        weights[side] /= weights[side].sum()
    return weights if np.abs(values @ (weights * y)).max() <= TOUCHING else None
