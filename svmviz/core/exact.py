"""From points to a certified solution: start, climb, break ties, check."""

import math
from contextlib import suppress

import numpy as np
from numpy.typing import ArrayLike

from svmviz.core.active_set import ActiveSet, TooFar
from svmviz.core.arrays import Floats
from svmviz.core.box import snapped
from svmviz.core.certificate import find_fault
from svmviz.core.errors import PrecisionError, SvmError
from svmviz.core.first_guess import first_guess
from svmviz.core.gram import Gram, gram_of
from svmviz.core.kernel import Kernel
from svmviz.core.kernels import LINEAR
from svmviz.core.problem import Problem
from svmviz.core.separability import hard_margin_failure
from svmviz.core.solution import Solution
from svmviz.core.ties import has_near_ties, shortest_optimum
from svmviz.core.warm_start import carried_over, unaffected


def solve(
    X: ArrayLike,
    y: ArrayLike,
    C: float = 1.0,
    kernel: Kernel = LINEAR,
    start: Solution | None = None,
) -> Solution:
    """Solve the dual exactly. C = math.inf is the hard margin.

    Where several α are optimal, the one of least norm is returned. `start` is any earlier
    solution: it saves time when little has changed, and never changes the answer.
    """
    return solve_problem(Problem.of(X, y, C, kernel), start)


def solve_problem(problem: Problem, start: Solution | None = None) -> Solution:
    if not (start is None or isinstance(start, Solution)):
        raise SvmError(f"start must be an earlier Solution or None, not a {type(start).__name__}.")
    if start and (same := unaffected(start, problem)) and not find_fault(same):
        return same
    try:
        return optimum(problem, carried_over(start, problem) if start else None)
    except PrecisionError:
        if math.isinf(problem.C):
            raise hard_margin_failure(problem) from None
        raise


def optimum(problem: Problem, hint: Floats | None, gram: Gram | None = None) -> Solution:
    """Climb from the hinted coefficients, unless the route could decide the answer.

    It could among near ties, and in an indefinite problem, which has several KKT points.
    """
    if hint is not None and problem.convex:
        with suppress(PrecisionError, TooFar):
            found = _climb(ActiveSet(problem, gram or gram_of(problem), hint, impatient=True))
            if not has_near_ties(found):
                return found
    # With the rows sorted, every order of the same points takes the same route.
    order = np.lexsort((problem.margins, problem.y, *problem.X.T))
    found, back = _from_nothing(problem.subset(order)), order.argsort()
    alpha = found.alpha[back]
    return Solution(problem, alpha, found.sums[back], found.floor[back], found.unique, proven=alpha)


def _from_nothing(problem: Problem) -> Solution:
    gram, zero = gram_of(problem), np.zeros(len(problem.y))
    if not problem.convex:
        return _certified(ActiveSet(problem, gram, zero).climb())
    if (guess := first_guess(problem, gram)) is not None:
        with suppress(PrecisionError):
            return _climb(ActiveSet(problem, gram, guess))
    return _climb(ActiveSet(problem, gram, zero))


def _climb(solver: ActiveSet) -> Solution:
    """Reach an optimum, then move to the optimum of least norm."""
    problem, gram, found = solver.problem, solver.gram, solver.climb()
    coefs, unique = shortest_optimum(found, solver.basis)
    coefs = snapped(problem, coefs, gram.lengths)
    if (coefs != found.coefs).any():
        solver = ActiveSet(problem, gram, coefs)
        # Repair no more than is needed, since each repair may stray from the least norm.
        found = solver.solution()
        if find_fault(found):
            found = solver.polished()
        if found.violators.any():
            found = solver.climb()
    return _certified(found).proved(unique)


def _certified(solution: Solution) -> Solution:
    if fault := find_fault(solution):
        raise PrecisionError from fault
    return solution
