import math
from dataclasses import replace

import numpy as np
import pytest

from svmviz.core import (
    RBF,
    Linear,
    NotSeparableError,
    Polynomial,
    PrecisionError,
    Problem,
    Sigmoid,
    Solution,
    SvmError,
    certify,
    smo,
    solve,
    solve_problem,
)
from tests.core import proof


@pytest.mark.parametrize(
    ("alpha", "complaint"),
    [
        ([0.5, 0, 0, 0, 0, 0, 0, 0.5], "KKT"),
        ([1 + 1e-7, 0, 0, 0, 0, 0, 0, 1 + 1e-7], "KKT"),
        ([1, 0, 0, 0, 0, 0, 0, 0.9], "Σ α y"),
        ([11, 0, 0, 0, 0, 0, 0, 11], "box"),
    ],
)
def test_the_certificate_rejects_a_wrong_answer(eight, alpha, complaint):
    right = solve(*eight, C=10)
    certify(right)
    with pytest.raises(SvmError, match=complaint):
        certify(replace(right, alpha=np.array(alpha, float)))
    with pytest.raises(AssertionError):
        proof.assert_optimal(Solution.at(right.problem, alpha))


@pytest.mark.parametrize("size", [0, 0.01, 0.5, 2])
def test_any_feasible_alpha_gives_a_floor_and_a_ceiling(moons, size):
    best = solve(*moons, C=2)
    rough = Solution.at(best.problem, np.full(120, size))
    hinge = np.maximum(0, 1 - best.problem.y * (moons[0] @ rough.w + rough.b))
    assert rough.primal_objective == pytest.approx(rough.w @ rough.w / 2 + 2 * hinge.sum())
    assert rough.dual_objective < best.dual_objective < rough.primal_objective
    assert rough.violators.any() and not best.violators.any()


def test_a_hard_margin_has_no_ceiling_until_the_line_is_feasible(eight):
    problem = Problem.of(*eight, math.inf, Linear())
    inner = np.array([1, 0, 0, 0, 0, 0, 0, 1])
    assert Solution.at(problem, inner / 2).primal_objective == math.inf
    assert Solution.at(problem, inner * 2).primal_objective == pytest.approx(4)


@pytest.mark.parametrize("kernel", [Linear(), RBF(2)])
def test_alpha_is_the_price_of_a_margin(moons, kernel):
    before = solve(*moons, 3, kernel)
    row = list(before.categories).index("free")
    after = solve_problem(Problem.of(*moons, 3, kernel, 1 - 1e-5 * (np.arange(120) == row)), before)
    proof.assert_optimal(after)
    fall = before.dual_objective - after.dual_objective
    assert fall == pytest.approx(1e-5 * before.alpha[row], rel=1e-3)


@pytest.mark.parametrize("kernel", [Linear(), Polynomial(), RBF(2)], ids=str)
@pytest.mark.parametrize("reach", [0.02, 1])
def test_dragging_any_point_gives_the_cold_answer(moons, kernel, reach):
    X, y = moons
    solution, rng = solve(X, y, 10, kernel), np.random.default_rng(0)
    for row in range(0, 120, 4):
        X[row] += reach * rng.normal(size=2)
        solution = solve(X, y, 10, kernel, start=solution)
        proof.assert_optimal(solution)
        proof.assert_same(solution, solve(X, y, 10, kernel))


def test_a_start_is_only_a_hint(eight):
    right = solve(*eight, C=0.3)
    longer = smo(*eight, C=0.3)[-1].solution
    for start in (longer, replace(right, alpha=right.alpha.clip(0, 0.04))):
        proof.assert_same(solve(*eight, C=0.3, start=start), right)


def test_predictions_use_the_callers_labels_and_zero_is_positive():
    solution = solve([[-1], [1]], ["cat", "dog"])
    assert solution.predict([[-5], [0], [5]]).tolist() == ["cat", "dog", "dog"]


def test_no_boundary_means_an_infinite_margin():
    solution = solve([[-2.1, 0], [2.3, 0], [0, 2], [0, -2], [0.5, 0.3]], [0, 0, 0, 0, 1])
    assert solution.margin_width == math.inf
    assert solution.positions.tolist() == ["on the margin"] * 4 + ["misclassified"]


@pytest.mark.parametrize("kernel", [Sigmoid(), Polynomial(3, 1, -1)])
def test_an_indefinite_problem_repeats_exactly(moons, kernel):
    X, y = moons
    one = solve(X, y, 10, kernel)
    other = solve(X[::-1], y[::-1], 10, kernel, start=solve(X[::-1], y[::-1], 10, RBF()))
    proof.assert_optimal(one)
    assert np.array_equal(one.alpha, other.alpha[::-1])
    assert not one.convex and one.margin_width is None


def test_a_sigmoid_matrix_can_be_convex():
    assert solve([[1, 0], [0, 1]], [0, 1], kernel=Sigmoid()).convex


@pytest.mark.parametrize("kernel", [Linear(), Polynomial(3)])
def test_overlapping_hulls_come_with_evidence(moons, kernel):
    with pytest.raises(NotSeparableError, match="soft margin") as caught:
        solve(*moons, math.inf, kernel)
    proof.assert_hulls_meet(caught.value, *moons, kernel)
    assert (caught.value.point is None) == (kernel != Linear())


def test_only_opposite_twins_defeat_rbf():
    with pytest.raises(NotSeparableError, match="same place") as caught:
        solve([[0.0, 1], [2, 2], [-0.0, 1]], [1, 1, -1], math.inf, RBF())
    assert caught.value.weights.tolist() == [1, 0, 1]


def test_a_thin_margin_is_not_called_inseparable():
    y = [0, 0, 1, 1]
    thin = solve([[-1, 0], [1, 0], [0, 1e-3], [0, 1]], y, math.inf)
    assert thin.margin_width == pytest.approx(1e-3)
    with pytest.raises(PrecisionError, match="too thin"):
        solve([[-1, 0], [1, 0], [0, 1e-10], [0, 1]], y, math.inf)


@pytest.mark.parametrize("scale", [1e3, 1e30, 1e200])
def test_what_rounding_swamps_is_refused_with_a_remedy(moons, scale):
    with pytest.raises(PrecisionError, match="Standardise"):
        solve(moons[0] * scale, moons[1], 1e6, Polynomial(8))
