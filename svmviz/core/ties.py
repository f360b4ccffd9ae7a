"""Where several α are optimal: the one of least norm, and how far the others reach.

All optimal α share w, so they differ only on the points that lie on the margin, and only by moves
that change neither Σc nor Σ c φ(x). Those moves are the null space of `Directions.pinned`.
"""

import math

import numpy as np
from scipy.linalg import qr_update
from scipy.linalg.lapack import dtrtrs

from svmviz.core.arrays import EPSILON, TINY, Floats, Ints
from svmviz.core.basis import Basis
from svmviz.core.box import first_bound, snapped
from svmviz.core.budget import checkpoint
from svmviz.core.errors import SvmError
from svmviz.core.gram import Gram, gram_of
from svmviz.core.solution import Solution

LENIENT = 1e4  # along directions this near to flat, rounding decides α to only a few digits
STILL = 1e-12  # relative size of a move that is only rounding


def tied_points(solution: Solution, basis: Basis | None = None) -> Ints:
    """The points on the margin, whatever their α."""
    distance, least = np.abs(solution.surplus), np.maximum(solution.resolution, solution.noise)
    if solution.is_flat:
        # With w = 0 a class is on the margin as a whole, though its middle has the least noise.
        least = np.maximum(least, solution.noise.max())
    tied = distance <= least
    tied[solution.free] = True
    exact = basis is not None and basis.gram.factor is not None and tied[basis.members[0]]
    if basis and exact and np.count_nonzero(~tied & (distance < 1e3 * least)):
        # Far from the basis, the rounding of its α is magnified. Explicit features are exact
        # enough to show where everybody would be without it.
        wanted, members = solution.problem.targets - solution.sums, basis.members
        wanted -= basis.gram.combine(members, basis.balancing_move(wanted[members]))
        tied |= np.abs(wanted - wanted[members[0]]) <= least
    return tied.nonzero()[0]


def has_near_ties(solution: Solution) -> bool:
    """Whether some point is so nearly tied that other rounding might have made it so."""
    distance, least = np.abs(solution.surplus), np.maximum(solution.resolution, solution.noise)
    return bool(np.count_nonzero((least < distance) & (distance < 10.0 * least)))


def flatness(gram: Gram, tied: Ints, solution: Solution) -> float:
    """The curvature of W below which moving the tied α hardly changes f."""
    alpha, typical = solution.alpha[tied], gram.diagonal[tied].sum() / len(tied) + TINY
    return solution.resolution / max(math.sqrt(alpha @ alpha), 0.1 / float(typical))


class Directions:
    """The ways in which the tied coefficients can change, by how sharply W curves along each."""

    def __init__(self, gram: Gram, tied: Ints, solution: Solution) -> None:
        known = gram.factor
        coordinates = (Basis(gram, tied).coordinates(tied) if known is None else known[:, tied]).T
        centred = coordinates - coordinates.mean(axis=0)
        self.axes, spreads, _ = np.linalg.svd(centred, full_matrices=False)
        spreads[spreads < 32 * EPSILON * gram.lengths[tied].max()] = 0.0
        self.sharpness = spreads**2 / flatness(gram, tied, solution)

    def pinned(self, leniency: float = 1.0) -> Floats:
        """Orthonormal columns spanning the changes that would alter Σc or f."""
        curved = self.axes[:, self.sharpness > leniency]
        return np.asarray(np.linalg.qr(np.column_stack((np.ones(len(curved)), curved)))[0])


def shortest_optimum(optimum: Solution, basis: Basis) -> tuple[Floats, bool]:
    """The optimal coefficients of least norm, and whether they are the only optimal ones."""
    problem, gram, tied = optimum.problem, basis.gram, tied_points(optimum, basis)
    coefs, present = optimum.coefs.copy(), optimum.coefs[tied]
    if not present.any():
        return coefs, True
    clearly = 100 * LENIENT * flatness(gram, tied, optimum)
    if len(tied) <= len(basis.members) and basis.is_curved(clearly):
        return coefs, True  # the usual case: only the basis is on the margin
    directions, box = Directions(gram, tied, optimum), (problem.lower[tied], problem.upper[tied])
    pinned, loosely = directions.pinned(), directions.pinned(LENIENT)
    shortest = least_norm(loosely, present, *box)
    if loosely.shape != pinned.shape:
        # Nearly flat directions count as flat, unless f turns out to depend on them.
        change = gram.combine(tied, shortest - present)[tied]
        if np.ptp(change) > max(optimum.resolution, optimum.noise.max()):
            shortest = least_norm(pinned, present, *box)
    coefs[tied] = shortest
    return coefs, not has_room(pinned, snapped(problem, coefs, gram.lengths)[tied], *box)


def least_norm(pinned: Floats, coefs: Floats, lower: Floats, upper: Floats) -> Floats:
    """The shortest vector in the box that agrees with `coefs` along the pinned directions.

    A second, simpler active-set walk: head for the shortest vector that leaves the held
    coefficients alone, hold any that meets a bound, and let go of any that is pulled back in.
    """
    if pinned.shape[1] == len(coefs):
        return coefs
    coefs, held = coefs.copy(), np.zeros(len(coefs), dtype=bool)
    still = STILL * np.abs(coefs).max()
    Q, R = pinned, np.eye(pinned.shape[1])  # factors of `pinned` with the held rows zeroed
    for _ in range(20 * len(coefs)):
        checkpoint()
        shares = (coefs * ~held) @ Q
        goal = Q @ shares
        move = np.where(held | (np.abs(goal - coefs) <= still), 0.0, goal - coefs)
        blocker, room, bound = first_bound(coefs, move, lower, upper)
        coefs = np.clip(coefs + min(room, 1.0) * move, lower, upper)
        if room < 1:
            changed, coefs[blocker] = blocker, bound
        else:
            wish = pinned @ dtrtrs(R, shares)[0]
            inward = np.abs(np.clip(wish, lower, upper) - coefs) * held
            if not inward[changed := int(inward.argmax())] > 100 * still:
                break
        held[changed] ^= True
        row = np.eye(1, len(coefs), changed)[0] * (-1 if held[changed] else 1)
        Q, R = qr_update(Q, R, row, pinned[changed], check_finite=False)
    return coefs


def has_room(pinned: Floats, coefs: Floats, lower: Floats, upper: Floats) -> bool:
    """Whether any other vector in the box agrees with `coefs` along the pinned directions."""
    if pinned.shape[1] == len(coefs):
        return False
    inward = (coefs == lower).astype(float) - (coefs == upper)
    free = inward == 0
    count = np.count_nonzero(free)
    if count > pinned.shape[1] or (count and np.linalg.matrix_rank(pinned[free], tol=1e-9) < count):
        return True
    # Any other vector takes some coefficient off its bound, so it is nearer to a target inside.
    target = coefs + inward * np.abs(coefs).max()
    offset = least_norm(pinned, coefs - target, lower - target, upper - target)
    return bool(np.abs(offset + target - coefs).max() > 1e-8 * np.abs(coefs).max())


def alpha_range(solution: Solution, i: int) -> tuple[float, float]:
    """The least and the greatest α_i among all optimal α."""
    problem, alpha = solution.problem, solution.alpha
    if not 0 <= i < len(alpha):
        raise SvmError(f"There is no row {i}: the rows are 0 to {len(alpha) - 1}.")
    tied = tied_points(solution)
    if solution.unique or i not in tied:
        return float(alpha[i]), float(alpha[i])
    from scipy.optimize import linprog  # slow to import, and rarely needed

    pinned = Directions(gram_of(problem), tied, solution).pinned().T * problem.y[tied]
    unit = alpha[tied].max()  # the linear program's tolerances are absolute
    changes = np.column_stack((-alpha[tied], problem.C - alpha[tied])) / unit

    def extreme(sign: float) -> float:
        found = linprog(sign * (tied == i), A_eq=pinned, b_eq=np.zeros(len(pinned)), bounds=changes)
        if not found.success:
            raise SvmError("Rounding hides the range of this α. Lower C, or standardise.")
        return float(np.clip(alpha[i] + sign * found.fun * unit, 0.0, problem.C))

    return extreme(1.0), extreme(-1.0)
