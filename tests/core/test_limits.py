"""Bad arguments, size, memory, time and imports."""

import math
import subprocess
import sys
import tracemalloc
from importlib import import_module
from itertools import count

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import make_moons

from svmviz.core import (
    RBF,
    Blend,
    Linear,
    OutOfTimeError,
    Polynomial,
    Sigmoid,
    SvmError,
    budget,
    c_path,
    certify,
    checkpoint,
    smo,
    solve,
)
from tests.core.proof import assert_optimal

X, Y = [[0, 0], [1, 1], [2, 0]], [0, 1, 1]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: solve([[0, 0], [1, math.nan], [2, 0]], Y), "NaN or infinity in row 1"),
        (lambda: solve([[0, 0], [1, 1], [math.inf, 0]], Y), "NaN or infinity in row 2"),
        (lambda: solve([0, 1, 2], Y), "one row per point"),
        (lambda: solve([[0, 0], [1], [2, 0]], Y), "equal length"),
        (lambda: solve([["a"], ["b"], ["c"]], Y), "real numbers"),
        (lambda: solve(np.array(X) * 1j, Y), "real numbers"),
        (lambda: solve(np.empty((0, 2)), []), "empty"),
        (lambda: solve(np.zeros((10_001, 1)), Y), "10,000 points"),
        (lambda: solve(X, [0, 1]), "one label for each"),
        (lambda: solve(X, ["a", "a", "a"]), "one class, 'a'"),
        (lambda: solve(X, [0, 1, 2]), "3 classes"),
        (lambda: solve(X, [0, math.nan, 0]), "NaN"),
        (lambda: solve(X, ["a", None, "b"]), "missing labels"),
        (lambda: solve(X, Y, C=0), "C must be"),
        (lambda: solve(X, Y, C=math.nan), "C must be"),
        (lambda: solve(X, Y, kernel="rbf"), "kernel must be"),
        (lambda: solve(X, Y, start=[0, 0, 0]), "start must be"),
        (lambda: solve(X, Y).decision_function([[1, 2, 3]]), "needs 2 features"),
        (lambda: solve([[0], [1]], [0, 1]).decision_grid([0], [0]), "needs 2 features"),
        (lambda: RBF(0), "gamma must be"),
        (lambda: Sigmoid(coef0=math.inf), "coef0 must be"),
        (lambda: Polynomial(2.5), "degree must be"),
        (lambda: Blend(Linear(), RBF(), 2), "t must be"),
        (lambda: smo(X, Y, rule="best"), "rule must be"),
        (lambda: smo(X, Y, max_steps=-1), "max_steps must be"),
        (lambda: smo(X, Y, pairs=[(1, 1)]), "two different rows"),
        (lambda: smo(X, Y, pairs=[(0, 3)]), "two different rows"),
        (lambda: c_path(X, Y, C_min=2, C_max=1), "C_min must be below"),
    ],
)
def test_a_bad_argument_is_named(call, cause):
    with pytest.raises(SvmError, match=cause):
        call()


def test_inputs_are_copied_and_never_modified():
    array = np.array(X, dtype=float)
    solution = solve(array, Y)
    assert array.tolist() == X
    array[:] = 0
    for points, labels in (
        (np.array(X), np.array(Y, bool)),
        (pd.DataFrame(X), pd.Series([*"abb"])),
    ):
        assert np.array_equal(solve(points, labels).f, solution.decision_function(X))


@pytest.mark.parametrize(
    ("C", "kernel"),
    [(1e6, Linear()), (1e-3, RBF(1e-3)), (1e6, RBF(1e-3)), (1, RBF(1e3)), (1e3, Polynomial(8))],
    ids=str,
)
def test_two_thousand_points_at_the_ends_of_the_sliders(C, kernel):
    solution = solve(*make_moons(2000, noise=0.25, random_state=0), C, kernel)
    certify(solution)
    assert 0 <= solution.gap <= 1e-6 * solution.dual_objective


@pytest.mark.parametrize("kernel", [Linear(), RBF(1e-4)], ids=str)
def test_ten_thousand_features(kernel):
    points = np.random.default_rng(0).normal(size=(40, 10_000))
    assert_optimal(solve(points, points[:, 0] > 0, 10, kernel))


def test_banana_fits_in_150_megabytes(shared_files):
    table = np.loadtxt(shared_files / "banana.csv", delimiter=",", encoding="utf-8-sig")
    tracemalloc.start()
    solution = solve(table[:, :2], table[:, 2], 1, RBF(1))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    certify(solution)
    assert peak < 150e6


def test_a_full_row_store_is_refilled_and_too_small_a_one_refused(moons, monkeypatch):
    expected = solve(*moons, 1, RBF())
    monkeypatch.setattr("svmviz.core.gram.MAX_ENTRIES", 20 * 120)
    assert solve(*moons, 1, RBF()).alpha == pytest.approx(expected.alpha)
    with pytest.raises(SvmError, match="memory limit"):
        solve(*moons, 100, RBF(1000))


@pytest.fixture
def ticking(monkeypatch):
    """A clock that gains 10 ms whenever it is read."""
    ticks = count()
    monkeypatch.setattr(import_module("svmviz.core.budget"), "monotonic", lambda: next(ticks) / 100)


def test_each_solver_stops_in_its_own_way_when_time_is_up(moons, ticking):
    with pytest.raises(OutOfTimeError, match="03 s allowed"), budget(0.03):
        solve(*moons)
    with budget(0.5):
        trace = smo(*moons)
    assert trace.status == "time limit" and 40 < len(trace) < 60
    with budget(1):
        assert "too long" in c_path(*moons).reason
    checkpoint()  # outside, there is no limit


def test_nested_budgets_keep_the_earlier_deadline_and_the_outer_callback(ticking):
    outer, inner = [], []
    with pytest.raises(OutOfTimeError), budget(1, outer.append), budget(60, inner.append):
        for _ in range(200):
            checkpoint()
    assert outer == pytest.approx([0.3, 0.5, 0.7, 0.9], abs=0.035) and not inner


def test_the_first_picture_needs_no_slow_import():
    script = (
        "import sys, svmviz; svmviz.solve([[0, 0], [1, 1]], [0, 1]).decision_grid([0], [0]);"
        "print({'sklearn', 'pandas', 'plotly', 'scipy.optimize'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
