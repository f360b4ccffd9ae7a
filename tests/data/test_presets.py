import hashlib

import numpy as np
import pytest
from sklearn.datasets import make_blobs

from svmviz import SvmError, solve
from svmviz.data.presets import PRESETS
from svmviz.data.scene import Scene


def test_the_blobs_are_scikit_learns():
    X, y = make_blobs(n_samples=40, centers=2, random_state=6)
    points = Scene.preset("blobs").points
    assert np.array_equal(points.X, X)
    assert np.array_equal(points.y, 2 * y - 1)
    solution = solve(points.X, points.y, C=1)
    assert np.flatnonzero(solution.alpha).tolist() == [16, 21, 30]
    assert (solution.alpha * points.y)[[16, 21, 30]] == pytest.approx(
        [-0.38353, 0.25384, 0.12969], abs=1e-5
    )
    assert [*solution.w, solution.b] == pytest.approx([-0.25363, -0.83829, -3.21521], abs=1e-5)


def test_the_lopsided_boundary_turns_with_C():
    points = Scene.preset("lopsided").points
    loose, tight = (np.arctan2(*solve(points.X, points.y, C).w) for C in (0.01, 100))
    assert abs(np.degrees(loose - tight)) > 30


@pytest.mark.parametrize("name", [name for name, preset in PRESETS.items() if preset.draw])
def test_generated_presets_take_size_noise_and_seed(name):
    scene = Scene.preset(name)
    for n in (4, 5, 301):
        drawn = scene.with_draw("n", n)
        assert len(drawn.points) == n
        assert drawn.has_both_classes
    assert len({scene.key, scene.with_draw("noise", 0).key, scene.with_draw("seed", 1).key}) == 3


# Links name presets, so these may never change.
FINGERPRINTS = {
    "eight": "b2695aa3b3a7",
    "blobs": "2e47d40fe05a",
    "lopsided": "38cd11407ac2",
    "outlier": "ae8770ea5a25",
    "overlap": "c6ca436ad006",
    "xor": "1bbf7b98010a",
    "circles": "186ba02714a0",
    "moons": "ab46547dbfb6",
    "spirals": "e8f65f643bcd",
    "iris": "2fe3c2f2bb49",
    "empty": "4f53cda18c2b",
}


@pytest.mark.parametrize("name", FINGERPRINTS)
def test_presets_keep_their_points(name):
    points = Scene.preset(name).points
    rows = np.column_stack([points.X.round(9), points.y]).tolist()
    assert hashlib.sha256(repr(rows).encode()).hexdigest()[:12] == FINGERPRINTS[name]


def test_a_setting_that_the_kernel_lacks_is_refused_by_name():
    with pytest.raises(SvmError, match="RBF kernel has no degree"):
        Scene.preset("moons").with_setting("degree", 3)
