import numpy as np
import pytest
from sklearn.datasets import make_moons


@pytest.fixture
def eight():
    """Rows 0 and 7 are the inner points, 3 and 4 the outer ones, and the rest the side points."""
    X = np.array([[2, 2], [2, 3], [3, 2], [3, 3], [0, 0], [0, 1], [1, 0], [1, 1]], dtype=float)
    return X, np.repeat([1, -1], 4)


@pytest.fixture
def moons():
    return make_moons(120, noise=0.25, random_state=0)
