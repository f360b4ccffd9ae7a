"""From points to a certified solution: start, climb, break ties, check."""

import math
from contextlib import suppress
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from svmviz.core import ties
from svmviz.core.active_set import ActiveSet
from svmviz.core.arrays import Floats
from svmviz.core.box import snapped
from svmviz.core.certificate import find_fault
from svmviz.core.errors import PrecisionError, SvmError
from svmviz.core.gram import Gram, gram_of
from svmviz.core.kernel import Kernel
from svmviz.core.kernels import LINEAR
from svmviz.core.problem import Problem
from svmviz.core.separability import hard_margin_failure
from svmviz.core.solution import Solution
from svmviz.core.warm_start import carried_over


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
    gram = gram_of(problem)
    try:
        if not problem.convex:
            return _kkt_point(problem)
        return optimum(problem, gram, carried_over(start, problem) if start else None)
    except PrecisionError:
        if math.isinf(problem.C):
            raise hard_margin_failure(problem) from None
        raise


def optimum(problem: Problem, gram: Gram, hint: Floats | None) -> Solution:
    """The certified optimum of a convex problem, from the hinted coefficients if they lead there."""
    if hint is not None:
        with suppress(PrecisionError):
            return _climb_from(problem, gram, hint)
    return _climb_from(problem, gram, np.zeros(len(problem.y)))


def _climb_from(problem: Problem, gram: Gram, coefs: Floats) -> Solution:
    solver = ActiveSet(problem, gram, coefs)
    vertex = solver.climb()
    chosen = _break_ties(vertex, solver)
    if find_fault(chosen) is None:
        return chosen
    return _certified(replace(vertex, unique=chosen.unique))


def _break_ties(vertex: Solution, solver: ActiveSet) -> Solution:
    """Among the α as good as this one, the one of least norm."""
    problem, gram, basis = vertex.problem, solver.gram, solver.basis
    coefs, tied, unique = vertex.coefs.copy(), ties.tied_points(vertex), True
    least_curvature = (basis.R.diagonal() ** 2).min(initial=math.inf)
    if coefs[tied].any() and (
        len(tied) > len(basis.members)
        or least_curvature < 1e4 * ties.flatness(gram, tied, coefs[tied])
    ):
        pinned = ties.pinned_directions(gram, tied, coefs[tied])
        if pinned.shape[1] < len(tied):
            box = problem.lower[tied], problem.upper[tied]
            coefs[tied] = ties.least_norm(pinned, coefs[tied], *box)
            coefs = snapped(problem, coefs, gram.lengths)
            unique = not ties.has_room(pinned, coefs[tied], *box)
    coefs = snapped(problem, coefs, gram.lengths)
    if not np.array_equal(coefs, vertex.coefs):
        vertex = ActiveSet(problem, gram, coefs).climb(2 * ties.TIE)
    return vertex if unique else replace(vertex, unique=False)


def _kkt_point(problem: Problem) -> Solution:
    """An indefinite problem has several. Starting from 0 with sorted rows always finds the same."""
    order = np.lexsort((problem.margins, problem.y, *problem.X.T))
    ordered = problem.subset(order)
    found = ActiveSet(ordered, gram_of(ordered), np.zeros(len(order))).climb()
    back = order.argsort()
    return _certified(Solution(problem, found.alpha[back], found.sums[back], found.floor[back]))


def _certified(solution: Solution) -> Solution:
    if fault := find_fault(solution):
        raise PrecisionError from fault
    return solution
