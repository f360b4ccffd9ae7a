"""Textbook problems and awkward inputs with known answers."""

import json
import math
from pathlib import Path

import numpy as np
import pytest
from sklearn.datasets import load_svmlight_file, make_blobs

import svmviz
from svmviz.core import KERNELS, RBF, SvmError, alpha_range, solve
from tests.core.proof import assert_optimal

FILES = sorted((Path(__file__).parent / "cases").glob("*.json"))
CASES = [case for file in FILES for case in json.loads(file.read_text())]


def points_of(case, request):
    if "file" not in case:
        return case["X"], case["y"]
    file = request.getfixturevalue("shared_files") / case["file"]
    if not file.suffix:
        X, y = load_svmlight_file(file)
        return X.toarray(), y
    table = np.loadtxt(file, delimiter=",", skiprows=1)
    return table[:, :2], table[:, 2]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case, request):
    X, y = points_of(case, request)
    parameters, expect = dict(case["kernel"]), dict(case["expect"])
    kernel, C = KERNELS[parameters.pop("name")](**parameters), case["C"] or math.inf
    if "error" in expect:
        with pytest.raises(getattr(svmviz, expect["error"])):
            solve(X, y, C, kernel)
        return
    solution = solve(X, y, C, kernel)
    assert_optimal(solution)
    counts = {name: (solution.categories == name).sum() for name in ("free", "bounded")}
    counts["errors"] = (solution.predict(X) != np.array(y)).sum()
    for name, value in expect.items():
        found = counts[name] if name in counts else getattr(solution, name)
        tolerance = {"rel": 1e-9, "abs": 0} if name == "dual_objective" else {"abs": 1e-9}
        assert found == pytest.approx(value, **{"rel": 1e-6, **tolerance}), name


@pytest.mark.parametrize(
    ("C", "inner", "side", "outer", "w", "b"),
    [
        (math.inf, 1, 0, 0, 1, (-3, -3)),
        (10, 1, 0, 0, 1, (-3, -3)),
        (1, 1, 0, 0, 1, (-3, -3)),
        (0.75, 0.75, 0, 0, 0.75, (-2.5, -2)),
        (0.3, 0.3, 0.05, 0, 0.5, (-1.5, -1.5)),
        (0.08, 0.08, 0.08, 0, 0.4, (-1.4, -1)),
        (0.05, 0.05, 0.05, 1 / 36, 1 / 3, (-1, -1)),
        (0.02, 0.02, 0.02, 0.02, 0.16, (-1, 0.04)),
    ],
)
def test_the_eight_points(eight, C, inner, side, outer, w, b):
    solution = solve(*eight, C)
    assert solution.alpha == pytest.approx([inner, side, side, outer, outer, side, side, inner])
    assert solution.w == pytest.approx([w, w])
    assert solution.b_interval == pytest.approx(b)
    assert solution.b == pytest.approx(sum(b) / 2)
    assert solution.margin_width == pytest.approx(math.sqrt(2) / w)
    assert solution.unique == (C != 0.3)


def test_a_bounded_point_need_not_have_slack(eight):
    solution = solve(*eight, C=1)
    assert (solution.categories[0], solution.positions[0]) == ("bounded", "on the margin")
    assert not solution.slack.any()


def test_a_point_on_the_margin_need_not_be_a_support_vector(eight):
    solution = solve(np.vstack((eight[0], [3, 1])), [*eight[1], 1], C=10)
    assert (solution.categories[8], solution.positions[8]) == ("non-support", "on the margin")
    assert solution.unique


def test_the_range_of_a_tied_alpha(eight):
    solution = solve(*eight, C=0.3)
    assert alpha_range(solution, 1) == pytest.approx((0, 0.1))
    assert alpha_range(solution, 0) == (0.3, 0.3)
    with pytest.raises(SvmError, match="no row 8"):
        alpha_range(solution, 8)


def test_the_forty_blobs():
    solution = solve(*make_blobs(n_samples=40, centers=2, random_state=6))
    assert solution.alpha.nonzero()[0].tolist() == [16, 21, 30]
    assert solution.coefs[[16, 21, 30]] == pytest.approx([-0.38353, 0.25384, 0.12969], abs=1e-5)
    assert [*solution.w, solution.b] == pytest.approx([-0.25363, -0.83829, -3.21521], abs=1e-5)


@pytest.mark.parametrize("C", [1e-3, 1, 10, 100])
def test_age_against_salary_solves_unscaled(shared_files, C):
    file = shared_files / "Social_Network_Ads.csv"
    table = np.loadtxt(file, delimiter=",", skiprows=1, usecols=(2, 3, 4))
    solution = solve(table[:, :2], table[:, 2], C)
    assert_optimal(solution)
    assert C != 1 or solution.dual_objective == pytest.approx(151.81204, abs=1e-5)


@pytest.mark.parametrize("gamma", [0.1, 1, 10])
def test_evenly_spaced_circles_get_even_alphas(gamma):
    turn = np.linspace(0, 2 * np.pi, 60, endpoint=False)
    circle = np.c_[np.cos(turn), np.sin(turn)]
    solution = solve(np.vstack((circle, circle / 2)), np.repeat([0, 1], 60), 100, RBF(gamma))
    assert set(solution.categories) == {"free"}
    assert solution.alpha == pytest.approx(np.full(120, solution.alpha.mean()), rel=1e-4)
    assert not solution.unique
