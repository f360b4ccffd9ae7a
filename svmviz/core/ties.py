"""Where several α are optimal: the one of least norm, and how far the others reach.

All optimal α share w, so they differ only on the points that lie on the margin, and only by moves
that change neither Σc nor Σ c φ(x). Those moves are the null space of `pinned_directions`.
"""

import numpy as np

from svmviz.core.arrays import Floats, Ints
from svmviz.core.basis import Basis
from svmviz.core.box import first_bound
from svmviz.core.budget import checkpoint
from svmviz.core.errors import SvmError
from svmviz.core.gram import Gram, gram_of
from svmviz.core.solution import FLOORS, Solution

TIE = 1e-10  # a change in f this small cannot choose between two α
STILL = 1e-12  # relative size of a move that is only rounding


def tied_points(solution: Solution) -> Ints:
    """The points on the margin, whatever their α."""
    distance = np.abs(solution.margins - solution.problem.margins)
    on_margin = distance <= np.maximum(TIE, FLOORS * solution.floor)
    return (on_margin | solution.problem.free(solution.coefs)).nonzero()[0]


def flatness(gram: Gram, tied: Ints, coefs: Floats) -> float:
    """The curvature of W below which moving these coefficients changes f by less than TIE."""
    return TIE / max(float(np.linalg.norm(coefs)), 0.1 / gram.lengths[tied].min() ** 2)


def pinned_directions(gram: Gram, tied: Ints, coefs: Floats) -> Floats:
    """Orthonormal columns spanning the changes of the tied coefficients that would alter f or Σc."""
    coordinates = Basis(gram, tied).coordinates(tied).T
    centred = coordinates - coordinates.mean(axis=0)
    directions, spreads, _ = np.linalg.svd(centred, full_matrices=False)
    curved = directions[:, spreads**2 > flatness(gram, tied, coefs)]
    return np.asarray(np.linalg.qr(np.column_stack((np.ones(len(tied)), curved)))[0])


def least_norm(pinned: Floats, coefs: Floats, lower: Floats, upper: Floats) -> Floats:
    """The shortest vector in the box that agrees with `coefs` along the pinned directions.

    A second, simpler active-set walk: head for the shortest vector that leaves the held
    coefficients alone, hold any that meets a bound, and let go of any that is pulled back in.
    """
    coefs, held = coefs.copy(), np.zeros(len(coefs), dtype=bool)
    still = STILL * np.abs(coefs).max()
    for _ in range(20 * len(coefs)):
        checkpoint()
        goal = pinned @ np.linalg.lstsq(pinned[~held], coefs[~held])[0]
        move = np.where(held | (np.abs(goal - coefs) <= still), 0.0, goal - coefs)
        blocker, room, bound = first_bound(coefs, move, lower, upper)
        coefs = np.clip(coefs + min(room, 1.0) * move, lower, upper)
        if room < 1:
            coefs[blocker], held[blocker] = bound, True
            continue
        inward = np.abs(np.clip(goal, lower, upper) - coefs) * held
        if inward.max() <= 100 * still:
            break
        held[inward.argmax()] = False
    return coefs


def has_room(pinned: Floats, coefs: Floats, lower: Floats, upper: Floats) -> bool:
    """Whether any other vector in the box agrees with `coefs` along the pinned directions."""
    inward = (coefs == lower).astype(float) - (coefs == upper)
    free = inward == 0
    if free.any() and np.linalg.matrix_rank(pinned[free], tol=1e-9) < free.sum():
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

    pinned = pinned_directions(gram_of(problem), tied, solution.coefs[tied]).T * problem.y[tied]
    unit = alpha[tied].max()  # the linear program's tolerances are absolute
    changes = np.column_stack((-alpha[tied], problem.C - alpha[tied])) / unit

    def extreme(sign: float) -> float:
        found = linprog(sign * (tied == i), A_eq=pinned, b_eq=np.zeros(len(pinned)), bounds=changes)
        if not found.success:
            raise SvmError("Rounding hides the range of this α. Lower C, or standardise.")
        return float(np.clip(alpha[i] + sign * found.fun * unit, 0.0, problem.C))

    return extreme(1.0), extreme(-1.0)
