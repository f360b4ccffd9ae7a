"""Random Fourier features: D numbers z(x) whose dot products approach the RBF kernel.

Each frequency ω ~ N(0, 2γI) gives the pair cos ω·x and sin ω·x. More features only add
frequencies, so one draw closes in on the kernel instead of jumping about.
"""

import math
from dataclasses import dataclass

import numpy as np

from svmviz.core import RBF, Floats, NotSeparableError, solve

COUNTS = tuple(2**power for power in range(1, 12))
MOST_POINTS = 400


@dataclass(frozen=True, eq=False)
class Fit:
    """A linear model of the features, and its f at the points it was fitted to."""

    w: Floats
    b: float
    f: Floats


@dataclass(frozen=True, eq=False)
class Waves:
    frequencies: Floats

    @classmethod
    def drawn(cls, gamma: float, count: int, seed: int) -> "Waves":
        return cls(np.sqrt(2 * gamma) * np.random.RandomState(seed).randn(count // 2, 2))

    def features(self, X: Floats) -> Floats:
        phases = X @ self.frequencies.T
        waves = np.hstack([np.cos(phases), np.sin(phases)])
        return np.asarray(waves / math.sqrt(len(self.frequencies)))

    def fit(self, X: Floats, y: Floats, C: float) -> Fit | None:
        """None where a hard margin is asked for and these features allow none."""
        try:
            solution = solve(self.features(X), y, C)
        except NotSeparableError:
            return None
        return Fit(np.asarray(solution.w), solution.b, solution.f)

    def decision_grid(self, fit: Fit, xs: Floats, ys: Floats) -> Floats:
        """f over a grid. A wave is a product of one along each axis."""
        cosines, sines = np.split(fit.w / math.sqrt(len(self.frequencies)), 2)
        across = np.exp(1j * np.outer(self.frequencies[:, 0], xs))
        down = np.exp(1j * np.outer(ys, self.frequencies[:, 1]))
        return np.asarray(((down * (cosines - 1j * sines)) @ across).real + fit.b)


def kernel_errors(X: Floats, gamma: float, seed: int) -> Floats:
    """For each of `COUNTS`, the root mean square of z(x)·z(x′) − k(x, x′) among some of X."""
    X = X[:: len(X) // 100 + 1]
    K = RBF(gamma).matrix(X, X)
    tables = (Waves.drawn(gamma, count, seed).features(X) for count in COUNTS)
    return np.array([np.sqrt(np.mean((Z @ Z.T - K) ** 2)) for Z in tables])
