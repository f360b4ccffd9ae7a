"""A first guess for K = FᵀF with a thin F: Mehrotra's predictor and corrector.

Every product of a distance to a bound and that bound's price shrinks towards 0 together.
"""

from collections.abc import Callable

import numpy as np
from scipy.linalg.lapack import dpotrf, dpotrs

from svmviz.core.arrays import Floats, largest, smallest
from svmviz.core.budget import checkpoint
from svmviz.core.problem import Problem

STEPS = 40
UNDECIDED = 2  # this many points in doubt can be left to the exact solver


def by_interior_point(problem: Problem, factor: Floats, start: float) -> Floats:
    y, C, targets = problem.y, problem.C, problem.targets
    features = np.vstack((factor, np.ones(len(y))))
    penalty = np.diag([1.0] * len(factor) + [0.0])  # ½‖w‖² does not involve b
    signs = np.array([y, -y])
    distances = np.outer((start, C - start), np.ones(len(y)))  # α and C − α
    prices = start / distances
    for _ in range(STEPS):
        checkpoint()
        stiffness = prices / distances
        move_for = _system(features, penalty, stiffness[0] + stiffness[1], distances[0] * y)
        signs_over_distances = signs / distances

        # Predict, aiming straight at 0. Changes are relative: −1 means "vanishes".
        closing = signs_over_distances * move_for(targets)
        cheapening = -1.0 - closing
        predicted, products, cross = closing, distances * prices, closing * cheapening
        gap = np.vdot(distances, prices)
        # Changes near 0 or −1 are decided. Those between make `cross` large.
        if np.count_nonzero(cross > 3 / 16) <= UNDECIDED and gap < 0.1 * distances[0].sum():
            break
        length = 1 / max(1, -smallest(closing), 1 + largest(closing))
        shrinkage = 1 - length + length**2 * np.vdot(products, cross) / gap

        # Correct, aiming only as low as the prediction showed to be in reach.
        aim = shrinkage**3 * gap / products.size / products - cross
        pulls = signs * prices * aim
        closing = signs_over_distances * move_for(targets + pulls[0] + pulls[1])
        cheapening = aim - 1.0 - closing
        length = 0.99 / max(0.99, -smallest(closing), -smallest(cheapening))
        if not length > 1e-6:
            break
        distances *= 1.0 + length * closing
        prices *= 1.0 + length * cheapening
    vanishing = predicted < -0.5
    return y * np.where(vanishing[0], 0.0, np.where(vanishing[1], C, distances[0].clip(0, C)))


def _system(
    features: Floats, penalty: Floats, stiffness: Floats, coefs: Floats
) -> Callable[[Floats], Floats]:
    """From a pull to the move with (K + stiffness) move + b = pull − K c and Σ (c + move) = 0.

    It solves for the few numbers (w, b) instead of the many in the move.
    """
    scaled = features / np.sqrt(stiffness)
    small = dpotrf(scaled.dot(scaled.T) + penalty)[0]

    def move_for(pull: Floats) -> Floats:
        model = dpotrs(small, features.dot(pull / stiffness + coefs))[0]
        move: Floats = (pull - model.dot(features)) / stiffness
        return move

    return move_for
