from dataclasses import dataclass
from string import Template

import numpy as np
import pytest
from sklearn.metrics.pairwise import pairwise_kernels
from sklearn.svm import SVC

from svmviz.core import KERNELS, RBF, Blend, Kernel, Linear, Polynomial, Sigmoid, c_path, smo, solve
from tests.core.proof import kernel_matrix

PLAIN = [Linear(), Polynomial(4, 0.5, 2), Polynomial(2, 1, -1), RBF(0.7), Sigmoid(0.2, -1)]
BLENDS = [Blend(Linear(), RBF(), 0.3), Blend(Linear(), Polynomial(2), 0.6)]


@pytest.mark.parametrize("width", [1, 2, 40])
@pytest.mark.parametrize("kernel", PLAIN, ids=str)
def test_formulas_are_scikit_learns(kernel, width):
    A, B = np.random.default_rng(0).normal(size=(2, 12, width))
    assert kernel(A, B) == pytest.approx(pairwise_kernels(A, B, kernel.name, **kernel.parameters))
    assert kernel.diagonal(A) == pytest.approx(kernel(A, A).diagonal())


def test_close_points_keep_their_distance_in_many_dimensions():
    A = np.random.default_rng(0).normal(size=(10, 50)) * 1e4
    assert RBF()(A, A + 0.01).diagonal() == pytest.approx(np.exp(-0.005), rel=1e-10)


@pytest.mark.parametrize("kernel", [*PLAIN, *BLENDS, Polynomial(16, 0.01)], ids=str)
def test_every_route_to_f_is_the_plain_sum(moons, kernel):
    solution = solve(*moons, 1, kernel)
    xs, ys = np.linspace(-2, 3, 7), np.linspace(-1, 2, 5)
    mesh = np.array([(x, y) for y in ys for x in xs])
    plain = (kernel_matrix(kernel, mesh, moons[0]) @ solution.coefs + solution.b).astype(float)
    assert solution.decision_function(mesh) == pytest.approx(plain, abs=1e-9)
    assert solution.decision_grid(xs, ys) == pytest.approx(plain.reshape(5, 7), abs=1e-9)
    assert solution.decision_function(moons[0]) == pytest.approx(solution.f, abs=1e-9)


@pytest.mark.parametrize("kernel", [Linear(), Polynomial(), RBF()], ids=str)
def test_scikit_learn_agrees(moons, kernel):
    theirs = SVC(C=5, kernel=kernel.name, tol=1e-8, **kernel.parameters).fit(*moons)
    assert solve(*moons, 5, kernel).f == pytest.approx(theirs.decision_function(moons[0]), abs=1e-2)


@pytest.mark.parametrize("kind", KERNELS.values())
def test_a_formula_mentions_exactly_the_parameters(kind):
    assert set(Template(kind.formula).get_identifiers()) - {"dot", "distance"} == {
        *kind().parameters
    }


def test_a_new_kernel_needs_only_its_matrix(moons):
    @dataclass(frozen=True)
    class Laplace(Kernel):
        def matrix(self, A, B):
            return np.exp(-np.abs(A[:, None] - B).sum(axis=2))

    solution = solve(*moons, 1, Laplace())
    assert solution.convex
    assert smo(*moons, 1, Laplace()).dual_objectives[-1] == pytest.approx(solution.dual_objective)
    assert c_path(*moons, Laplace(), 0.5, 2).at(1).alpha == pytest.approx(solution.alpha)
