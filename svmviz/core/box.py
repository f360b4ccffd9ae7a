"""Staying feasible: inside the box, exactly on a bound when at one, and with Σc = 0."""

import math

import numpy as np

from svmviz.core.arrays import TINY, Floats, largest
from svmviz.core.problem import Problem

SNAP = 1e-9  # relative distance from a bound that is taken for rounding
VISIBLE = 0.01  # unless it moves f by this much, as it can at a huge C


def first_bound(
    values: Floats, move: Floats, lower: Floats, upper: Floats
) -> tuple[int, float, float]:
    """Which value meets a bound first along a move, after how long a step, and that bound."""
    bounds = np.where(move > 0.0, upper, lower)
    # Speed over distance, not the reverse, lets still values and infinite bounds count as 0.
    urgency = np.abs(move) / (np.abs(bounds - values) + TINY)
    first = int(urgency.argmax())
    if urgency[first] == 0:
        return first, math.inf, math.nan
    bound = float(bounds[first])
    return first, (bound - float(values[first])) / float(move[first]), bound


def rebalanced(problem: Problem, coefs: Floats, lengths: Floats) -> Floats:
    """Restore Σc = 0 in place by shrinking the heavier class, free and short points first."""
    excess = math.fsum(coefs[coefs != 0.0].tolist())
    if excess == 0:
        return coefs
    free = problem.free(coefs)
    if np.count_nonzero(free) and abs(excess) <= 100 * SNAP * largest(np.abs(coefs)):
        # Mere rounding must not push anybody off a bound.
        roomy = free & problem.free(coefs - excess)
        j = np.where(roomy if np.count_nonzero(roomy) else free, lengths, np.inf).argmin()
        coefs[j] = min(max(coefs[j] - excess, problem.lower[j]), problem.upper[j])
        return coefs
    heavy = (coefs * np.sign(excess) > 0).nonzero()[0]
    for j in heavy[np.lexsort((lengths[heavy], ~free[heavy]))]:
        taken = math.copysign(min(abs(coefs[j]), abs(excess)), excess)
        coefs[j] -= taken
        excess -= taken
        if excess == 0:
            break
    return coefs


def snapped(problem: Problem, coefs: Floats, lengths: Floats) -> Floats:
    """Put on its bound each coefficient that only rounding keeps off it."""
    alpha = np.abs(coefs)
    longest = largest(lengths * (alpha > 0))
    unseen = VISIBLE / (lengths * longest + TINY)
    alpha[alpha >= problem.C - np.minimum(SNAP * problem.C, unseen)] = problem.C
    shares = alpha * (lengths + longest / 8)
    alpha[(shares <= SNAP * largest(shares)) & (alpha <= unseen)] = 0.0
    return alpha * problem.y
