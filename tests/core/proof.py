"""Check answers from X, y, α and b alone, in extended precision, with none of the solvers' code."""

import math
from itertools import pairwise

import numpy as np
from scipy.optimize import linprog

from svmviz.core import NotSeparableError, PrecisionError, solve

EPSILON = np.finfo(float).eps


def kernel_matrix(kernel, A, B):
    A, B = np.asarray(A, np.longdouble), np.asarray(B, np.longdouble)
    if kernel.name == "blend":
        first, second = (kernel_matrix(part, A, B) for part in (kernel.first, kernel.second))
        return (1 - kernel.t) * first + kernel.t * second
    if kernel.name == "rbf":
        return np.exp(-kernel.gamma * np.array([((B - a) ** 2).sum(axis=1) for a in A]))
    dot = A @ B.T
    if kernel.name == "linear":
        return dot
    inner = kernel.gamma * dot + kernel.coef0
    return inner**kernel.degree if kernel.name == "poly" else np.tanh(inner)


def gram_and_b(solution):
    """K and b. Linear problems are centred first, which leaves the check stricter."""
    problem = solution.problem
    X, b = problem.X.astype(np.longdouble), solution.b
    if problem.kernel.name == "linear":
        centre = X.mean(axis=0)
        X, b = X - centre, b + solution.w @ centre
    return kernel_matrix(problem.kernel, X, X), b


def assert_optimal(solution):
    """Feasibility, KKT and the duality gap, each to 1e-9 or the rounding floor."""
    problem, alpha = solution.problem, solution.alpha.astype(np.longdouble)
    y, C = problem.y, problem.C
    assert alpha.min() >= 0 and alpha.max() <= C, "outside the box"
    assert abs(alpha @ y) <= 1e-13 * alpha.sum(), "Σαy is not 0"

    K, b = gram_and_b(solution)
    sums = K @ (alpha * y)
    surplus = y * (sums + b) - problem.margins
    floor = EPSILON * ((np.abs(K) @ alpha).max() + abs(solution.b))
    allowed = max(1e-9, 10 * floor)
    assert (surplus[alpha < C] >= -allowed).all(), "a point below C is inside its margin"
    assert (surplus[alpha > 0] <= allowed).all(), "a support vector is outside its margin"

    norm_squared = (alpha * y) @ sums
    dual = alpha @ problem.margins - norm_squared / 2
    assert abs(solution.dual_objective - dual) <= allowed * alpha.sum(), "W is misreported"
    if solution.convex:
        price = np.where(surplus < -allowed, C, alpha)  # rounding is not slack
        primal = norm_squared / 2 + price @ np.maximum(-surplus, 0)
        assert primal - dual <= allowed * dual, "the duality gap is open"


def assert_hulls_meet(error, X, y, kernel):
    """The evidence of a NotSeparableError: two convex combinations that meet in feature space."""
    X, y, weights = np.asarray(X, float), np.asarray(y), error.weights
    signs = np.where(y == y.max(), 1, -1)
    assert weights.min() >= 0
    assert np.allclose([weights[signs > 0].sum(), weights[signs < 0].sum()], 1, atol=1e-12)
    points = X - X.mean(axis=0) if kernel.name == "linear" else X
    K = kernel_matrix(kernel, points, points)
    assert abs((weights * signs) @ K @ (weights * signs)) <= 1e-16 * np.abs(K).max(), "hulls apart"
    if kernel.name == "linear":
        assert np.allclose(error.point, weights[signs < 0] @ X[signs < 0], atol=1e-9 * np.ptp(X))


def assert_least_norm(solution):
    """No other optimal α lies downhill in norm. Only for well-scaled problems."""
    alpha, y = solution.alpha, solution.problem.y
    K = gram_and_b(solution)[0].astype(float)
    _, spreads, axes = np.linalg.svd(np.vstack((K / max(np.abs(K).max(), 1e-9) * y, y, y * 0 + 1)))
    fixed = axes[: (spreads > 1e-13).sum()]
    unit = alpha.max()
    bounds = np.column_stack((-alpha, solution.problem.C - alpha)) / unit
    best = linprog(alpha / unit, A_eq=fixed, b_eq=np.zeros(len(fixed)), bounds=bounds)
    assert best.fun >= -1e-6, "a shorter optimal α exists"


def assert_same(one, other, order=slice(None)):
    """Two solutions show the same picture: `other` has the rows of `one` in this order."""
    assert np.array_equal(one.categories[order], other.categories), "categories differ"
    assert np.abs(one.alpha[order] - other.alpha).max() <= 1e-4 * one.alpha.max(), "α differs"
    assert one.unique == other.unique, "uniqueness differs"


def assert_path_is_solve(path, samples=12):
    """The path gives what `solve` gives, and its events account for every change of category."""
    problem = path.problem
    edges = [path.C_min, *path.breakpoints, path.C_max]
    assert all(low < high for low, high in pairwise(edges)), "breakpoints out of order"
    categories = None
    for number, (low, high) in enumerate(pairwise(edges)):
        for event in (event for event in path.events if low == event.C):
            if categories is not None:
                assert categories[event.index] == event.before, "events do not chain"
                categories[event.index] = event.after
        if number % (len(edges) // samples + 1) or high < low * 1.001:
            continue
        for share in (0.02, 0.98):
            C = low * (high / low) ** share
            solution = path.at(C)
            assert_optimal(solution)
            assert_same(solution, solve(problem.X, problem.y, C, problem.kernel))
            categories = categories or solution.categories.tolist()
            assert categories == solution.categories.tolist(), "a change between breakpoints"


def assert_smo_is_sound(trace, exact):
    """Feasible throughout, never falling, and at the exact W and w if it converged."""
    problem, objectives = trace.problem, trace.dual_objectives
    assert (np.diff(objectives) >= 0).all(), "W fell"
    for step in trace[:: len(trace) // 10 + 1]:
        assert step.alpha.min() >= 0 and step.alpha.max() <= problem.C, "SMO left the box"
        assert abs(step.alpha @ problem.y) <= 1e-11 * step.alpha.sum(), "SMO lost Σαy = 0"
    if exact.convex:
        assert objectives[-1] <= exact.dual_objective * (1 + 1e-6), "SMO passed the optimum"
    if exact.convex and trace.status == "converged":
        assert math.isclose(objectives[-1], exact.dual_objective, rel_tol=1e-6), "SMO's W differs"
        assert exact.w is None or np.allclose(trace[-1].solution.w, exact.w, rtol=1e-5, atol=1e-5)


def proven(X, y, C, kernel, start=None):
    """A checked solution, or the name of a refusal that was checked as far as it can be."""
    try:
        solution = solve(X, y, C, kernel, start)
    except NotSeparableError as error:
        assert_hulls_meet(error, X, y, kernel)
        return "not separable"
    except PrecisionError:
        if math.isfinite(C):  # refusing is right only where α near C would drown in rounding
            points = X - np.mean(X, axis=0) if kernel.name == "linear" else X
            floor = EPSILON * C * np.abs(kernel_matrix(kernel, points, points)).sum(axis=1).max()
            assert floor > 1e-6, "refused a problem that double precision can solve"
        return "beyond double precision"
    assert_optimal(solution)
    return solution
