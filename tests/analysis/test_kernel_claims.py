from dataclasses import replace

import numpy as np
import pytest

from svmviz.analysis.errors import held_out_errors
from svmviz.analysis.gram_matrix import MOST_ROWS, GramMatrix, largest_change, turned
from svmviz.analysis.lift import QUADRATIC, cut, lifted, lifted_w
from svmviz.analysis.outcome import attempt
from svmviz.analysis.settings_map import SettingsMap
from svmviz.analysis.terms import Terms
from svmviz.core import KERNELS, OutOfTimeError, budget
from svmviz.data.scene import Scene


@pytest.mark.parametrize("kernel", KERNELS)
def test_the_terms_and_b_add_up_to_f(kernel):
    solution = attempt(Scene.preset("moons").with_kernel(kernel)).solution
    for place in np.random.default_rng(0).normal(size=(10, 2)):
        terms = Terms.at(solution, place)
        assert (solution.alpha[terms.rows] > 0).all()
        assert terms.values.sum() + terms.b == pytest.approx(terms.f)
        assert terms.f == pytest.approx(solution.decision_function([place])[0])


@pytest.mark.parametrize("kernel", ["linear", "poly", "rbf"])
@pytest.mark.parametrize("name", ["eight", "moons"])
def test_turning_the_points_leaves_the_matrix_and_alpha(name, kernel):
    scene = Scene.preset(name).with_kernel(kernel).with_setting("C", 0.3)
    for degrees in (37, 90, 215):
        other = turned(scene, degrees)
        assert np.abs(other.points.X - scene.points.X).max() > 0.5
        assert largest_change(GramMatrix.of(scene).K, GramMatrix.of(other).K) == 0
        assert largest_change(attempt(scene).solution.alpha, attempt(other).solution.alpha) == 0


def test_a_real_change_is_reported():
    assert largest_change(np.array([1.0, 2.0]), np.array([1.0, 2.001])) == pytest.approx(0.001)


def test_the_matrix_is_sorted_capped_and_shows_its_rank_or_that_it_is_indefinite():
    scene = Scene.preset("moons").with_draw("n", 1000).with_kernel("linear")
    gram = GramMatrix.of(scene)
    assert len(gram.rows) <= MOST_ROWS
    assert (np.diff(scene.points.y[gram.rows]) <= 0).all()
    assert np.count_nonzero(gram.eigenvalues) == 2
    assert GramMatrix.of(scene.with_kernel("rbf")).eigenvalues.min() >= 0
    assert GramMatrix.of(scene.with_kernel("sigmoid")).eigenvalues.min() < 0


def test_dot_products_after_the_lift_are_the_kernel():
    X, Z = np.random.default_rng(0).normal(scale=3, size=(2, 30, 2))
    assert lifted(X) @ lifted(Z).T == pytest.approx(QUADRATIC(X, Z))


def test_the_plane_after_the_lift_is_the_boundary_before_it():
    scene = replace(Scene.preset("circles"), kernel=QUADRATIC)
    solution, raised = attempt(scene).solution, lifted(scene.points.X)
    w = lifted_w(solution)
    assert raised @ w + solution.b == pytest.approx(solution.f)
    corners = cut(w, solution.b, raised.min(axis=0), raised.max(axis=0))
    assert len(corners) >= 3
    assert corners @ w + solution.b == pytest.approx(0, abs=1e-9)
    assert len(cut(w, 1e6, raised.min(axis=0), raised.max(axis=0))) == 0


def test_a_cell_of_the_map_describes_the_scene_it_loads():
    scene = Scene.preset("moons")
    found = SettingsMap.of(scene)
    for cell in [(0, 0), (3, 2), (6, 6), (1, 5)]:
        loaded = found.loaded(scene, *cell)
        assert found.cell_of(loaded) == cell
        assert found.support[cell] == np.count_nonzero(attempt(loaded).solution.alpha)
        assert found.errors[cell] == next(held_out_errors(scene.points, [loaded]))


def test_a_map_that_runs_out_of_time_says_so():
    with budget(0), pytest.raises(OutOfTimeError):
        SettingsMap.of(Scene.preset("moons"))
