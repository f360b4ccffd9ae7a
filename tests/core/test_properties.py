"""What must hold on every problem. Small integer grids are full of ties and twins."""

import math

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from benchmarks.soak import examine
from svmviz.core import RBF, RULES, Blend, Linear, Polynomial, Solution, c_path, smo
from tests.core import proof
from tests.core.families import FAMILIES

RIGID = [Linear(), RBF(0.5), RBF(3)]
kernels = st.sampled_from(
    [*RIGID, Polynomial(2), Polynomial(3, 0.5, 0), Blend(Linear(), RBF(), 0.5)]
)
penalties = st.sampled_from([0.01, 0.1, 0.25, 0.5, 1, 3, 100, math.inf])
places = st.tuples(st.integers(-3, 3), st.integers(-3, 3))


@st.composite
def grids(draw):
    positive, negative = (draw(st.lists(places, min_size=1, max_size=10)) for _ in range(2))
    return np.array(positive + negative, float), np.repeat([1, -1], [len(positive), len(negative)])


def solved(*arguments):
    solution = proof.proven(*arguments)
    assume(isinstance(solution, Solution))
    return solution


@given(grids(), penalties, kernels)
def test_every_answer_is_proven_and_of_least_norm(points, C, kernel):
    outcome = proof.proven(*points, C, kernel)
    assert outcome != "beyond double precision"
    if isinstance(outcome, Solution):
        proof.assert_least_norm(outcome)


@given(grids(), penalties, kernels, st.randoms())
def test_row_order_and_label_names_change_nothing(points, C, kernel, random):
    (X, y), order = points, random.sample(range(len(points[1])), len(points[1]))
    one, other = solved(X, y, C, kernel), solved(X[order], -y[order], C, kernel)
    proof.assert_same(one, other, order)
    assert other.b == pytest.approx(-one.b, abs=1e-7)


@given(grids(), penalties, st.sampled_from(RIGID), st.floats(0, 6.3), st.floats(-100, 100))
def test_rotating_and_shifting_change_nothing(points, C, kernel, angle, shift):
    X, y = points
    rotation = [[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]]
    one, other = solved(X, y, C, kernel), solved(X @ rotation + shift, y, C, kernel)
    proof.assert_same(one, other)
    assert other.f == pytest.approx(one.f, abs=1e-7)


@given(grids(), penalties, kernels, grids(), penalties, kernels, st.booleans())
def test_warm_equals_cold(points, C, kernel, other_points, other_C, other_kernel, same_points):
    start = solved(*(points if same_points else other_points), other_C, other_kernel)
    proof.assert_same(solved(*points, C, kernel), solved(*points, C, kernel, start))


@given(grids(), st.sampled_from([0.1, 1, 10]), kernels, st.sampled_from(RULES))
def test_smo_climbs_to_the_exact_optimum(points, C, kernel, rule):
    trace = smo(*points, C, kernel, rule, max_steps=3000)
    proof.assert_smo_is_sound(trace, solved(*points, C, kernel))


@given(grids(), kernels)
def test_the_path_equals_solve(points, kernel):
    path = c_path(*points, kernel, C_min=0.003, C_max=300)
    assert path.exact
    proof.assert_path_is_solve(path, samples=4)


@pytest.mark.parametrize("family", range(len(FAMILIES)), ids=lambda k: FAMILIES[k].__name__)
def test_a_short_soak(family):
    outcomes = [examine(family + len(FAMILIES) * turn) for turn in range(60)]
    assert outcomes.count("certified") > 45


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(3961, id="opposite twins at the origin, hard margin"),
        pytest.param(22351, id="two points reach a bound together on the path"),
        pytest.param(26011, id="the last two free points reach a bound together"),
        pytest.param(29022, id="snapping leaves an excess in a class with no free point"),
        pytest.param(68443, id="w = 0 on a row of points, along the path"),
        pytest.param(94233, id="w = 0 on a row of points, from a warm start"),
        pytest.param(106895, id="unscaled points tie far along the path"),
        pytest.param(124295, id="rounding looks like curvature"),
    ],
)
def test_rare_problems_from_the_long_soak(seed):
    assert examine(seed) in ("certified", "not separable")
