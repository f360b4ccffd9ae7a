"""Carry an earlier solution's α over to a problem that has changed."""

import math
from dataclasses import replace

import numpy as np

from svmviz.core.arrays import Floats, largest
from svmviz.core.problem import Problem
from svmviz.core.solution import Solution

FEW_MOVED = 64  # coordinates
SAME = "y", "margins", "origin"


def unaffected(start: Solution, problem: Problem) -> Solution | None:
    """The same answer again, if all that changed is that points moved about outside the margin."""
    old = start.problem
    if start.proven is not start.alpha:
        return None
    if (old.C, old.kernel, old.X.shape) != (problem.C, problem.kernel, problem.X.shape):
        return None
    moved = (old.X != problem.X).ravel().nonzero()[0] // old.X.shape[1]
    if (
        np.count_nonzero(start.alpha[moved])
        or len(moved) > FEW_MOVED
        or not problem.kernel.always_convex
    ):
        return None
    if not all(_same(getattr(old, part), getattr(problem, part)) for part in SAME):
        return None
    sums = start.sums.copy()
    with np.errstate(all="ignore"):
        places = problem.X[moved] - problem.origin
        sums[moved] = problem.kernel.weighted_sum(*start.support, places)
        found = replace(start, problem=problem, sums=sums)
        clearance = np.minimum(start.surplus[moved], found.surplus[moved])
        clear = (clearance > 1e3 * start.tolerance).all() and np.abs(sums[moved]).sum() < 1e3
    return found if clear else None


def carried_over(start: Solution, problem: Problem) -> Floats | None:
    """Coefficients inside the new box, or None if the start has nothing to offer."""
    old = start.problem
    if old.X.shape[1] != problem.X.shape[1]:
        return None
    alpha = start.alpha if _same(old.y, problem.y) else _matched(start, problem)
    if largest(alpha) == 0:
        return None
    if old.C != problem.C and math.isfinite(problem.C):
        bounded = alpha == old.C
        if bounded.any() or alpha.max() > problem.C:  # scaling keeps categories and Σαy
            alpha = alpha / alpha.max() * problem.C
    return np.minimum(np.abs(alpha), problem.C) * problem.y


def _same(a: Floats, b: Floats) -> bool:
    return a.tobytes() == b.tobytes()


def _matched(start: Solution, problem: Problem) -> Floats:
    """Give each point the α it had before, wherever its row has gone. New points get 0."""
    mix = np.cos(np.arange(1, problem.X.shape[1] + 1))  # a false match only spoils a hint
    old, new = ((p.X * mix).sum(axis=1) + p.y for p in (start.problem, problem))
    order = old.argsort()
    nearest = order[np.searchsorted(old[order], new).clip(max=len(old) - 1)]
    return np.where(old[nearest] == new, start.alpha[nearest], 0.0)
