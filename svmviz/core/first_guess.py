"""A rough α to start the exact solver from, when there is no earlier solution.

The exact solver settles one point a move. A few steps of an interior-point method (Mehrotra's
predictor and corrector) move all of them at once and sort nearly every point into its category.
Nothing here is trusted: a poor guess only costs time.
"""

from collections.abc import Callable

import numpy as np
from scipy.linalg.lapack import dpotrf, dpotrs

from svmviz.core.arrays import MAX_ENTRIES, Floats
from svmviz.core.budget import checkpoint
from svmviz.core.gram import Gram
from svmviz.core.low_rank import low_rank_factor
from svmviz.core.problem import Problem

FEW_POINTS = 16  # too few to be worth a guess
STIFFEST = 1e10  # C times a typical k(x, x), beyond which the steps would be mostly rounding
START = 1e3  # α times a typical k(x, x) to begin with, if that is below C/2
HELD = 10  # a bound this much stiffer than K holds its point almost alone
ROUGHNESS = 1e-2  # the error in f that a thin stand-in for K may cause
STEPS = 40
UNDECIDED = 2  # this many points in doubt can be left to the exact solver

# Given a diagonal D and coefficients c, a System returns a function from `pull` to the move with
# (K + D) move + b = pull − K c and Σ (c + move) = 0.
Solver = Callable[[Floats], Floats]
System = Callable[[Floats, Floats], Solver]


def first_guess(problem: Problem, gram: Gram) -> Floats | None:
    count, scale = len(problem.y), float(gram.diagonal.mean())
    if count <= FEW_POINTS or scale <= 0:
        return None
    C = min(problem.C, STIFFEST / scale)
    factor = low_rank_factor(gram, ROUGHNESS / C, room=MAX_ENTRIES - problem.X.size)
    if factor is None and count * count > MAX_ENTRIES:
        return None
    system = _dense(gram) if factor is None else _low_rank(factor)
    with np.errstate(all="ignore"):
        alpha = _interior_point(problem.y, problem.targets, C, min(C / 2, START / scale), system)
    return alpha * problem.y if np.isfinite(alpha).all() else None


def _interior_point(y: Floats, targets: Floats, C: float, start: float, system: System) -> Floats:
    """Shrink every product of a distance to a bound and that bound's price towards 0 together."""
    signs = np.array([y, -y])
    distances = np.outer((start, C - start), np.ones(len(y)))  # α and C − α
    prices = start / distances
    for _ in range(STEPS):
        checkpoint()
        stiffness = prices / distances
        move_for = system(stiffness[0] + stiffness[1], distances[0] * y)
        signs_over_distances = signs / distances

        # Predict, aiming straight at 0. Changes are relative: −1 means "vanishes".
        closing = signs_over_distances * move_for(targets)
        cheapening = -1 - closing
        vanishing = closing < -0.5
        products, cross = distances * prices, closing * cheapening
        total = products.sum()  # the duality gap
        near = total < 0.1 * distances[0].sum()
        if near and np.count_nonzero(np.abs(closing + 0.5) < 0.25) <= UNDECIDED:
            break
        length = 1 / max(1, -closing.min(), 1 + closing.max())
        shrinkage = 1 - length + length**2 * np.vdot(products, cross) / total

        # Correct, aiming only as low as the prediction showed to be in reach.
        aim = shrinkage**3 * total / products.size / products - cross
        pulls = signs * prices * aim
        closing = signs_over_distances * move_for(targets + pulls[0] + pulls[1])
        cheapening = aim - 1 - closing
        length = 0.99 / max(0.99, -closing.min(), -cheapening.min())
        if not length > 1e-6:
            break
        distances *= 1 + length * closing
        prices *= 1 + length * cheapening
    return np.where(vanishing[0], 0.0, np.where(vanishing[1], C, distances[0].clip(0, C)))


def _dense(gram: Gram) -> System:
    """Factorise K + D, leaving out the points that D alone holds against a bound."""
    K = gram.rows(np.arange(len(gram.diagonal)))

    def system(diagonal: Floats, coefs: Floats) -> Solver:
        loose = (diagonal <= max(HELD * gram.diagonal.max(), diagonal.min())).nonzero()[0]
        diagonal = diagonal + gram.diagonal
        block = K.copy() if len(loose) == len(K) else K[loose].take(loose, axis=1)
        np.fill_diagonal(block, diagonal[loose])
        factor = dpotrf(block.T, lower=True, clean=False, overwrite_a=True)[0]
        per_b = dpotrs(factor, np.ones(len(loose)), lower=True)[0]
        sums, excess = K @ coefs, coefs.sum()

        def move_for(pull: Floats) -> Floats:
            free_move = dpotrs(factor, (pull - sums)[loose], lower=True)[0]
            b = (free_move.sum() + excess) / per_b.sum()
            move = np.zeros(len(K))
            move[loose] = free_move - b * per_b
            held_move: Floats = (pull - sums - K @ move - b) / diagonal
            held_move[loose] = move[loose]
            return held_move

        return move_for

    return system


def _low_rank(factor: Floats) -> System:
    """With K = FᵀF, solve for the few numbers (w, b) instead of the many in the move."""
    features = np.vstack((factor, np.ones(factor.shape[1])))
    penalty = np.diag(np.r_[np.ones(len(factor)), 0.0])  # ½‖w‖² does not involve b

    def system(diagonal: Floats, coefs: Floats) -> Solver:
        scaled = features * diagonal**-0.5
        small = dpotrf(scaled @ scaled.T + penalty)[0]

        def move_for(pull: Floats) -> Floats:
            model = dpotrs(small, features @ (pull / diagonal + coefs))[0]
            return np.asarray((pull - model @ features) / diagonal)

        return move_for

    return system
