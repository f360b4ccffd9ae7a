import math

import numpy as np
import pytest

from svmviz.analysis.game import Line, Round, best_line, opening_line, with_multiplier
from svmviz.analysis.geometry import Hulls, reduced_corners, walk
from svmviz.analysis.outcome import attempt
from svmviz.analysis.price import Price, loosened
from svmviz.analysis.saddle import Saddle
from svmviz.data.scene import Scene
from svmviz.data.window import Window

LINEAR_CASES = [
    ("eight", math.inf),
    ("eight", 10),
    ("eight", 0.3),
    ("eight", 0.02),
    ("blobs", math.inf),
    ("blobs", 0.05),
    ("lopsided", 1),
    ("overlap", 1),
    ("iris", 5),
]


def solved(name, C):
    return attempt(Scene.preset(name).with_setting("C", C)).solution


@pytest.fixture(params=LINEAR_CASES, ids=str)
def optimum(request):
    return solved(*request.param)


def test_any_play_keeps_alpha_feasible_and_the_floor_under_the_ceiling(optimum):
    problem, random = optimum.problem, np.random.default_rng(0)
    window, alpha = Window.around(problem.X), np.zeros(len(problem.y))
    best, finite = best_line(optimum, window, window.centre), 0
    for _ in range(150):
        i, value = random.integers(len(alpha)), random.uniform(-0.5, 1.5) * optimum.alpha.max()
        alpha = with_multiplier(problem, alpha, i, value)
        assert alpha.min() >= 0 and alpha.max() <= problem.C
        assert alpha @ problem.y == pytest.approx(0, abs=1e-10)
        shake = random.normal(size=(2, 2)) * window.size * 10 ** random.uniform(-4, 0)
        tip = best.middle + random.uniform(0.3, 1.1) * (best.tip - best.middle)
        played = Round.of(optimum, alpha, Line(best.middle + shake[0], tip + shake[1], window.size))
        assert played.W <= optimum.dual_objective + 1e-9 <= played.P + 2e-9
        finite += math.isfinite(played.P)
    assert finite > 10


def test_floor_and_ceiling_meet_at_the_optimum_and_not_at_the_opening(optimum):
    window = Window.around(optimum.problem.X)
    best, opening = best_line(optimum, window, window.centre), opening_line(optimum, window)
    assert best.w == pytest.approx(optimum.w) and best.b == pytest.approx(optimum.b)
    assert Round.of(optimum, optimum.alpha, best).met
    assert not Round.of(optimum, optimum.alpha, opening).met
    assert not Round.of(optimum, 0.9 * optimum.alpha, best).met


def test_a_broken_constraint_costs_infinity_only_under_a_hard_margin():
    too_wide = Line(np.array([1.5, 1.5]), np.array([2.5, 2.5]), np.ones(2))
    hard, soft = (Round.of(solved("eight", C), np.zeros(8), too_wide) for C in (math.inf, 10))
    assert math.isinf(hard.P)
    assert pytest.approx(0.25 + 10 * (0.5 + 0.5)) == soft.P


def test_the_slice_is_the_lagrangian_with_w_as_its_valley_floor(optimum):
    problem, saddle, random = optimum.problem, Saddle.of(optimum), np.random.default_rng(1)
    for t, s, b in random.uniform([0, 0, -5], [2, saddle.most, 5], (20, 3)):
        w, alpha = t * optimum.w, s * optimum.alpha
        L = w @ w / 2 - alpha @ (problem.y * (problem.X @ w + b) - 1)
        assert saddle.L(t, s) == pytest.approx(L, abs=1e-8)
        assert saddle.W(s) == pytest.approx(optimum.at(problem, alpha).dual_objective)
        assert saddle.L(1, s) - 1e-9 <= saddle.L(1, 1) <= saddle.L(t, 1) + 1e-9
    assert saddle.L(1, 1) == pytest.approx(optimum.primal_objective)


@pytest.mark.parametrize("case", [*LINEAR_CASES, ("moons", 10), ("xor", math.inf)], ids=str)
def test_the_price_is_the_slope_of_the_optimum_on_each_side(case):
    optimum = solved(*case)
    free = np.flatnonzero(optimum.category_codes == 1)
    for i in {0, int(optimum.alpha.argmax()), *free[:2]}:
        price = Price.of(optimum, i)
        for epsilon in (1e-6, -1e-6):
            fall = optimum.dual_objective - loosened(optimum, i, epsilon).dual_objective
            assert fall / epsilon == pytest.approx(price.rate(epsilon), rel=1e-2, abs=1e-4)
        foretold = [price.rate(epsilon) * epsilon for epsilon in price.epsilons]
        assert (price.falls <= np.array(foretold) + 1e-8).all()


def test_the_price_of_a_side_point_is_a_range():
    price = Price.of(solved("eight", 0.3), 1)
    assert price.is_range
    assert (price.least, price.greatest) == pytest.approx((0, 0.1))


def test_the_arrows_end_at_w_from_any_origin(optimum):
    for origin in ([0, 0], [3, -7]):
        rows, corners = walk(optimum, np.array(origin))
        assert sorted(rows) == np.flatnonzero(optimum.alpha).tolist()
        assert corners[-1] == pytest.approx(optimum.w)


def test_the_hulls_are_twice_w_over_the_sum_of_alpha_apart(optimum):
    hulls, norm = Hulls.of(optimum), np.linalg.norm(optimum.w)
    assert hulls.distance == pytest.approx(2 * norm / optimum.alpha.sum())
    negative, positive = (outline @ optimum.w / norm for outline in hulls.outlines)
    assert positive.min() - negative.max() == pytest.approx(hulls.distance)
    is_width = hulls.distance == pytest.approx(optimum.margin_width)
    assert is_width == (not optimum.slack.any())


def test_a_square_reduced_to_halves_is_the_diamond_of_its_midpoints():
    square = np.array([[0.0, 0], [0, 2], [2, 0], [2, 2]])
    corners = np.unique(reduced_corners(square, 0.5), axis=0)
    assert corners.tolist() == [[0, 1], [1, 0], [1, 2], [2, 1]]
