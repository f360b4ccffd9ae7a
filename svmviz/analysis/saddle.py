"""The Lagrangian on the slice w = t·w*, α = s·α* through the optimum.

Σαy = 0 all along it, so b drops out, and μ = C − α removes the slacks. What is left is

    L(t, s) = ½ t² ‖w*‖² − s t ‖w*‖² + s Σα*

For each s the best of all w is s·w*, which lies in the slice, so the valley floor is W itself.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from svmviz.core import Floats, Solution

REACH = 2.0


@dataclass(frozen=True)
class Saddle:
    """`most` is how far s may go: α must stay under C."""

    norm_squared: float
    total: float
    most: float

    @classmethod
    def of(cls, solution: Solution) -> "Saddle":
        most = min(REACH, solution.problem.C / float(solution.alpha.max()))
        return cls(solution.norm_squared, float(solution.alpha.sum()), most)

    def L(self, t: ArrayLike, s: ArrayLike) -> Floats:
        t, s = np.asarray(t, float), np.asarray(s, float)
        return np.asarray((t / 2 - s) * t * self.norm_squared + s * self.total)

    def W(self, s: ArrayLike) -> Floats:
        return self.L(s, s)

    def grid(self, count: int) -> tuple[Floats, Floats, Floats]:
        """t, s, and L with one row for each s."""
        t, s = np.linspace(0, REACH, count), np.linspace(0, self.most, count)
        return t, s, self.L(t, s[:, None])
