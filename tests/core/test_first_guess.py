"""A guess cannot make an answer wrong, so these check that it is worth making."""

import math

import numpy as np
import pytest
from sklearn.datasets import make_classification, make_moons

from svmviz.core import RBF, Linear, Polynomial, solve
from svmviz.core.first_guess import first_guess
from svmviz.core.gram import gram_of
from svmviz.core.solution import categorise
from tests.core import proof

MOONS = make_moons(400, noise=0.25, random_state=3)
WIDE = make_classification(300, 200, flip_y=0.05, random_state=3)


@pytest.mark.parametrize(
    ("data", "C", "kernel"),
    [
        *((MOONS, C, RBF(gamma)) for C in (0.1, 30) for gamma in (0.5, 20, 500)),
        (MOONS, math.inf, RBF(100)),
        (MOONS, 30, Linear()),
        (MOONS, 30, Polynomial(3)),
        (WIDE, 1, Linear()),
        (WIDE, 1, RBF(0.01)),
    ],
)
def test_a_guess_is_in_the_box_and_has_nearly_every_category_right(data, C, kernel):
    solution = solve(*data, C, kernel)
    proof.assert_optimal(solution)
    problem = solution.problem
    alpha = first_guess(problem, gram_of(problem)) * problem.y
    assert alpha.min() >= 0 and alpha.max() <= C
    assert np.mean(categorise(alpha, C) == solution.category_codes) > 0.95
