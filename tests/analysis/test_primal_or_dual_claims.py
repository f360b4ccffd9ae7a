from threading import Event

import numpy as np
import pytest

from svmviz.analysis.fourier import COUNTS, Waves, kernel_errors
from svmviz.analysis.outcome import attempt
from svmviz.analysis.sizes import Sizes
from svmviz.analysis.timings import METHODS, Timing, measure, slope
from svmviz.data.scene import Scene
from svmviz.ui.measurement import Measurement


def test_each_side_is_counted():
    soft, hard = Sizes(1000, 20, hard=False, linear=True), Sizes(1000, 20, hard=True, linear=True)
    assert (soft.primal_unknowns, soft.slacks, soft.inequalities) == (21, 1000, 2000)
    assert (hard.slacks, hard.inequalities) == (0, 1000)
    assert soft.gram_bytes == np.zeros((1000, 1000)).nbytes


@pytest.mark.parametrize(
    ("n", "d", "linear", "shape"),
    [
        (10**6, 20, True, "tall"),
        (200, 10**5, True, "wide"),
        (5000, 2, False, "few"),
        (10**6, 2, False, "many"),
    ],
)
def test_the_advice_follows_the_shape(n, d, linear, shape):
    assert Sizes(n, d, False, linear).shape == shape


def test_the_features_error_falls_as_one_over_root_d():
    X = Scene.preset("moons").points.X
    errors = np.mean([kernel_errors(X, 1.0, seed) for seed in range(4)], axis=0)
    assert np.polyfit(np.log(COUNTS), np.log(errors), 1)[0] == pytest.approx(-0.5, abs=0.1)


def test_the_features_model_closes_in_on_the_exact_one():
    scene, xs, ys = Scene.preset("moons"), np.linspace(-1, 2, 9), np.linspace(-1, 1, 7)
    exact, misses = attempt(scene).solution.decision_grid(xs, ys), []
    for count in (4, 64, 2048):
        waves = Waves.drawn(1.0, count, 0)
        fit = waves.fit(scene.points.X, scene.points.y, scene.C)
        f = waves.decision_grid(fit, xs, ys)
        assert f[2, 5] == pytest.approx(
            waves.features(np.array([[xs[5], ys[2]]]))[0] @ fit.w + fit.b
        )
        misses.append(np.abs(f - exact).mean())
    assert misses == sorted(misses, reverse=True) and misses[-1] < 0.1


def test_every_method_is_measured_on_both_shapes_and_learns():
    timings = list(measure(600, {"tall": [(200, 5)], "wide": [(100, 150)]}))
    expected = [(*run, method) for run in (("tall", 200), ("wide", 150)) for method in METHODS]
    assert [(one.shape, one.size, one.method) for one in timings] == expected
    assert all(one.seconds > 0 and 0.6 < one.accuracy < 1 for one in timings)


def test_nothing_is_begun_once_the_budget_is_spent():
    assert list(measure(0, {"tall": [(200, 5)]})) == []


def test_the_slope_is_the_power_of_the_size():
    timings = [Timing("tall", "SVC", n, 3e-9 * n**2, 1, True) for n in (100, 200, 400, 800)]
    assert slope(timings) == pytest.approx(2)
    assert slope(timings[:2]) is None


def test_one_measurement_runs_at_a_time():
    go = Event()

    def run():
        go.wait()
        yield "a timing"

    measurement = Measurement(run)
    thread = measurement.start()
    assert measurement.running and measurement.start() is None
    go.set()
    thread.join()
    assert measurement.timings == ("a timing",) and not measurement.running
