"""Two readings of a linear model's α: a walk that ends at w, and the hulls' nearest points."""

from dataclasses import dataclass
from itertools import zip_longest

import numpy as np

from svmviz.analysis.outline import outline
from svmviz.core import Floats, Ints, Solution

DIRECTIONS = 240


def walk(solution: Solution, origin: Floats) -> tuple[Ints, Floats]:
    """The support vectors, and the corners of their α y (x − origin) laid head to tail from 0.

    The classes take turns, which keeps the walk near home.
    """
    turns = zip_longest(*(np.flatnonzero(sign * solution.coefs > 0) for sign in (1, -1)))
    rows = np.array([row for turn in turns for row in turn if row is not None], dtype=np.intp)
    steps = solution.coefs[rows, None] * (solution.problem.X[rows] - origin)
    return rows, np.vstack([np.zeros(2), steps.cumsum(axis=0)])


@dataclass(frozen=True, eq=False)
class Hulls:
    """For −1 and then +1: each hull's outline and its point nearest to the other."""

    outlines: tuple[Floats, ...]
    nearest: Floats
    cap: float  # the most weight one point may have

    @classmethod
    def of(cls, solution: Solution) -> "Hulls":
        X, y, half = solution.problem.X, solution.problem.y, float(solution.alpha.sum()) / 2
        nearest = np.array([solution.alpha[y == label] @ X[y == label] / half for label in (-1, 1)])
        cap = solution.problem.C / half
        outlines = tuple(
            outline(np.vstack([reduced_corners(X[y == label], cap), point]))
            for label, point in zip((-1, 1), nearest, strict=True)
        )
        return cls(outlines, nearest, cap)

    @property
    def reduced(self) -> bool:
        return self.cap < 1 - 1e-9

    @property
    def distance(self) -> float:
        return float(np.linalg.norm(self.nearest[1] - self.nearest[0]))


def reduced_corners(X: Floats, cap: float) -> Floats:
    """The furthest mix of X in each of many directions, with no weight above `cap`."""
    if cap >= 1:
        return X
    angles = np.linspace(0, 2 * np.pi, DIRECTIONS, endpoint=False) + 1e-3
    spread = np.ptp(X, axis=0)
    directions = np.column_stack([np.cos(angles), np.sin(angles)]) / np.where(spread, spread, 1)
    full = min(int(1 / cap), len(X) - 1)
    weights = np.append(np.full(full, cap), 1 - full * cap)
    furthest = np.argpartition(-directions @ X.T, full, axis=1)[:, : full + 1]
    return np.column_stack([column[furthest] @ weights for column in X.T])
