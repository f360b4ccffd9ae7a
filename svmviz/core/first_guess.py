"""A rough α to start the exact solver from, when there is no earlier solution.

The exact solver settles one point a move. Both methods here move many at once, and sort nearly
every point into its category. Nothing in them is trusted: a poor guess only costs time.
"""

import numpy as np

from svmviz.core.arrays import MAX_ENTRIES, Floats
from svmviz.core.batches import by_batches
from svmviz.core.gram import Gram
from svmviz.core.interior_point import by_interior_point
from svmviz.core.low_rank import low_rank_factor
from svmviz.core.problem import Problem

FEW_POINTS = 16  # too few to be worth a guess
STIFFEST = 1e10  # C times a typical k(x, x), beyond which the steps would be mostly rounding
START = 1e3  # α times a typical k(x, x) to begin with, if that is below C/2
ROUGHNESS = 0.1  # the error in f that a thin stand-in for K may cause
COARSEST = 0.1  # and the share of k(x, x) it may miss, since at small C many such errors add up


def first_guess(problem: Problem, gram: Gram) -> Floats | None:
    count = len(problem.y)
    scale = float(gram.diagonal.sum()) / count
    if count <= FEW_POINTS or scale <= 0:
        return None
    C = min(problem.C, STIFFEST / scale)
    tolerance = min(ROUGHNESS / C, COARSEST * scale)
    factor = low_rank_factor(gram, tolerance, room=MAX_ENTRIES - problem.X.size)
    with np.errstate(all="ignore"):
        if factor is None:
            coefs = by_batches(problem.with_C(C), gram)
        else:
            coefs = by_interior_point(problem.with_C(C), factor, min(C / 2, START / scale))
    return coefs if np.isfinite(coefs).all() else None
