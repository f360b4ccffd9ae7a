"""f at one place, taken apart into one term for each support vector."""

from dataclasses import dataclass

import numpy as np

from svmviz.core import Floats, Ints, Solution


@dataclass(frozen=True, eq=False)
class Terms:
    """`values` holds α y k(x_i, place) for the support vectors `rows`. With b they add up to f."""

    place: Floats
    rows: Ints
    similarities: Floats
    values: Floats
    b: float
    f: float

    @classmethod
    def at(cls, solution: Solution, place: Floats) -> "Terms":
        rows = np.flatnonzero(solution.alpha)
        similarities = solution.problem.kernel(solution.problem.X[rows], place)[:, 0]
        values = solution.coefs[rows] * similarities
        b, f = (
            value if abs(value) > solution.tolerance else 0.0
            for value in (solution.b, float(solution.decision_function([place])[0]))
        )
        return cls(place, rows, similarities, values, b, f)

    def largest(self, count: int) -> Ints:
        """Where the `count` largest terms are in `rows`, in row order."""
        return np.sort(np.argsort(-np.abs(self.values), kind="stable")[:count])
