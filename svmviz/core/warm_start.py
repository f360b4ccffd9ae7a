"""Carry an earlier solution's α over to a problem that has changed."""

import math

import numpy as np

from svmviz.core.arrays import Floats
from svmviz.core.problem import Problem
from svmviz.core.solution import Solution


def carried_over(start: Solution, problem: Problem) -> Floats | None:
    """Coefficients inside the new box, or None if the start has nothing to offer."""
    old = start.problem
    if old.X.shape[1] != problem.X.shape[1]:
        return None
    alpha = start.alpha if np.array_equal(old.y, problem.y) else _matched(start, problem)
    if not alpha.any():
        return None
    if old.C != problem.C and math.isfinite(problem.C):
        bounded = alpha == old.C
        if bounded.any() or alpha.max() > problem.C:  # scaling keeps categories and Σαy
            alpha = alpha / alpha.max() * problem.C
    return np.clip(alpha, 0.0, problem.C) * problem.y


def _matched(start: Solution, problem: Problem) -> Floats:
    """Give each point the α it had before, wherever its row has gone. New points get 0."""
    mix = np.cos(np.arange(1, problem.X.shape[1] + 1))  # a false match only spoils a hint
    old, new = ((p.X * mix).sum(axis=1) + p.y for p in (start.problem, problem))
    order = old.argsort()
    nearest = order[np.searchsorted(old[order], new).clip(max=len(old) - 1)]
    return np.where(old[nearest] == new, start.alpha[nearest], 0.0)
