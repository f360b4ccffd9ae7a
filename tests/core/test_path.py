import math

import numpy as np
import pytest

from svmviz.core import RBF, Linear, Polynomial, Sigmoid, c_path, solve
from tests.core import proof


def test_the_eight_points_have_five_breakpoints(eight):
    path = c_path(*eight)
    assert path.exact and not path.reason
    assert path.breakpoints == pytest.approx([1 / 24, 1 / 15, 1 / 10, 1 / 2, 1], rel=1e-12)
    assert 0.01 < path.C_min < 1 / 24 and 1 < path.C_max < 5
    at_half = [(e.index, e.before, e.after) for e in path.events if path.breakpoints[3] == e.C]
    assert at_half == [(row, "free", "non-support") for row in (1, 2, 5, 6)]


def test_at_works_on_breakpoints_and_outside_the_range(eight):
    path = c_path(*eight, C_min=0.05, C_max=0.7)
    assert path.breakpoints == pytest.approx([1 / 15, 1 / 10, 1 / 2])
    for C in (*path.breakpoints, 0.001, 50, math.inf):
        proof.assert_same(path.at(C), solve(*eight, C))


@pytest.mark.parametrize("rows", [slice(None), slice(77)], ids=["balanced", "unbalanced"])
@pytest.mark.parametrize("kernel", [Linear(), Polynomial(), RBF(0.5), RBF(30)], ids=str)
def test_the_path_equals_solve_on_moons(moons, kernel, rows):
    path = c_path(moons[0][rows], moons[1][rows], kernel)
    assert path.exact and len(path.breakpoints) > 30
    proof.assert_path_is_solve(path)


@pytest.mark.parametrize("scale", [1e-6, 1e6])
def test_the_default_range_follows_the_scale_of_the_data(eight, scale):
    path = c_path(eight[0] * scale, eight[1])
    assert path.breakpoints * scale**2 == pytest.approx([1 / 24, 1 / 15, 1 / 10, 1 / 2, 1])


@pytest.mark.parametrize(
    ("kernel", "most", "reason"), [(Sigmoid(), 1000, "indefinite"), (RBF(), 10, "more than 10")]
)
def test_a_sampled_path_says_why(moons, kernel, most, reason):
    path = c_path(*moons, kernel, max_breakpoints=most)
    assert not path.exact and reason in path.reason
    assert path.events == [] and len(path.breakpoints) == 0
    for C in np.geomspace(path.C_min, path.C_max, 5):
        proof.assert_same(path.at(C), solve(*moons, C, kernel))


def test_a_huge_c_on_opposed_twins_leaves_the_small_multipliers_alone():
    half = np.array([[0, 2], [-2, 2], [-1, -3], [0, -2], [-2, -2], [-1, 3]])
    X, y, kernel = np.vstack((half, -half)), np.repeat([1, -1], 6), Polynomial(3, 1, 0)
    small, path = X[:, 0] != 0, c_path(X, y, kernel)
    expected = solve(X, y, 1, kernel).alpha[small]
    for solution in (solve(X, y, 1e6, kernel), path.at(9e5)):
        assert solution.alpha[small] == pytest.approx(expected, rel=1e-4)
