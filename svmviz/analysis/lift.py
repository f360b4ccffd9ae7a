"""The one feature map small enough to draw: φ(x) = (x₁², √2 x₁x₂, x₂²), with k = (x·z)²."""

from itertools import product

import numpy as np

from svmviz.core import Floats, Polynomial, Solution

QUADRATIC = Polynomial(degree=2, gamma=1.0, coef0=0.0)


def lifted(X: Floats) -> Floats:
    first, second = X[..., 0], X[..., 1]
    return np.stack([first**2, np.sqrt(2) * first * second, second**2], axis=-1)


def lifted_w(solution: Solution) -> Floats:
    return np.asarray(solution.coefs @ lifted(solution.problem.X))


def cut(w: Floats, b: float, low: Floats, high: Floats) -> Floats:
    """The corners, in order, of the plane w·φ + b = 0 within a box. None where it misses."""
    corners = np.array(list(product((0.0, 1.0), repeat=3)))
    f = (low + corners * (high - low)) @ w + b
    crossings = np.array(
        [
            corners[i] + f[i] / (f[i] - f[j]) * (corners[j] - corners[i])
            for i, j in product(range(8), repeat=2)
            if np.abs(corners[i] - corners[j]).sum() == 1 and f[i] < 0 <= f[j]
        ]
    )
    if len(crossings) < 3:
        return np.empty((0, 3))
    centred = crossings - crossings.mean(axis=0)
    across, along = np.linalg.svd(centred)[2][:2] @ centred.T
    return np.asarray(low + crossings[np.argsort(np.arctan2(along, across))] * (high - low))
