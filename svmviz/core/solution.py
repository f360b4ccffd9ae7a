"""A choice of α and everything that follows from it."""

import math
from copy import copy
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from propcache.api import cached_property

from svmviz.core import inputs
from svmviz.core.arrays import Codes, Floats, Ints, Mask, largest, read_only, smallest
from svmviz.core.errors import SvmError
from svmviz.core.features import Features
from svmviz.core.gram import Gram, gram_of
from svmviz.core.problem import Problem

CATEGORIES = ("non-support", "free", "bounded")
NON_SUPPORT, FREE, BOUNDED = range(3)
POSITIONS = ("outside the margin", "on the margin", "inside the margin", "misclassified")

EXACT = 1e-9  # an error in y·f that counts as none
FLOORS = 4  # and so does one within this many rounding floors
TIE = 1e-10  # a change in f this small cannot choose between two α


def resolution(sums: Floats) -> float:
    """The least change in f that counts. It is finer where f itself hardly varies."""
    return TIE * min(max(largest(sums) - smallest(sums), 1e-3), 1.0)


def categorise(alpha: Floats, C: float) -> Codes:
    """Indices into CATEGORIES. The solvers land exactly on 0 and C, so no threshold is needed."""
    return (alpha > 0.0).view(np.uint8) + (alpha >= C).view(np.uint8)


@dataclass(frozen=True, eq=False)
class Solution:
    problem: Problem = field(repr=False)
    alpha: Floats
    sums: Floats = field(repr=False)  # Σ_j α_j y_j k(x_j, x_i), from the problem's origin
    floor: Floats = field(repr=False)  # the rounding error in each of those
    unique: bool = True  # False where other optimal α are known to exist
    accuracy: float = field(default=EXACT, repr=False)  # what its solver aimed for in y·f
    proven: Floats | None = field(default=None, repr=False)  # the α that the exact solver chose

    def __post_init__(self) -> None:
        read_only(self.alpha)

    @classmethod
    def at(
        cls, problem: Problem, alpha: ArrayLike, accuracy: float = EXACT, gram: Gram | None = None
    ) -> Self:
        """The model that any feasible α gives, optimal or not."""
        values = inputs.numbers(alpha, "alpha", 1)
        if len(values) != len(problem.y):
            raise SvmError(f"alpha needs one number for each of the {len(problem.y)} points.")
        coefs = values * problem.y
        sums, floor = (gram or gram_of(problem, keep_rows=False)).sums(coefs, problem.free(coefs))
        return cls(problem, values, sums, floor, accuracy=accuracy)

    def proved(self, unique: bool) -> Self:
        """Marked as the exact solver's choice. Unlike `replace`, keeps what has been worked out."""
        marked = copy(self)
        vars(marked).update(unique=unique, proven=self.alpha)
        return marked

    # The model

    @cached_property
    def coefs(self) -> Floats:
        """α·y, which scikit-learn calls `dual_coef_`."""
        return read_only(self.alpha * self.problem.y + 0.0)  # adding 0 turns −0 into 0

    @cached_property
    def w(self) -> Floats | None:
        """Σ α y x. Only the linear kernel has one in the data's own space."""
        if not self.problem.kernel.is_dot_product:
            return None
        points, coefs = self.support
        return read_only(Features(points.T, np.ones(points.shape[1])).normal(coefs))

    @property
    def b(self) -> float:
        return self._offset - self._shift

    @property
    def b_interval(self) -> tuple[float, float]:
        """All the b that fit α. It has width only when no support vector is free."""
        low, high = self._offsets
        return low - self._shift, high - self._shift

    def decision_function(self, X: ArrayLike) -> Floats:
        points, origin = inputs.numbers(X, "X", 2), self.problem.origin
        if points.shape[1] != len(origin):
            raise SvmError(
                f"X needs {len(origin)} features, as in training, not {points.shape[1]}."
            )
        return self.problem.kernel.weighted_sum(*self.support, points - origin) + self._offset

    def decision_grid(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        """f over a grid in the plane, with shape (len(ys), len(xs))."""
        origin = self.problem.origin
        if len(origin) != 2:
            raise SvmError(f"A grid needs 2 features, not {len(origin)}. Use decision_function.")
        axes = inputs.numbers(xs, "xs", 1) - origin[0], inputs.numbers(ys, "ys", 1) - origin[1]
        grid = self.problem.kernel.grid_sum(*self.support, *axes)
        grid += self._offset
        return grid

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """The caller's own labels. f = 0 goes to the positive class."""
        negative, positive = self.problem.classes
        return np.asarray(np.where(self.decision_function(X) >= 0, positive, negative))

    # The points

    @cached_property
    def f(self) -> Floats:
        return read_only(self.sums + self._offset)

    @cached_property
    def margins(self) -> Floats:
        """y·f."""
        return read_only(self.problem.y * self.f)

    @cached_property
    def surplus(self) -> Floats:
        """How far each y·f exceeds the margin asked of it."""
        return self.margins - self.problem.margins

    @cached_property
    def slack(self) -> Floats:
        """ξ, without the shortfalls that are only rounding."""
        return read_only(np.where(self.surplus < -self.tolerances, -self.surplus, 0.0))

    @cached_property
    def category_codes(self) -> Codes:
        return read_only(categorise(self.alpha, self.problem.C))

    @cached_property
    def free(self) -> Ints:
        """The rows of the free support vectors."""
        return read_only((self.category_codes == FREE).nonzero()[0])

    @cached_property
    def categories(self) -> NDArray[np.str_]:
        return read_only(np.array(CATEGORIES)[self.category_codes])

    @cached_property
    def position_codes(self) -> Codes:
        # A point on the boundary itself is predicted +1, so it is wrong only if its label is −1.
        wrong = (self.f >= -self.tolerances) != (self.problem.y > 0)
        codes = (self.surplus <= self.tolerances).astype(np.uint8) + (self.slack > 0)
        codes[wrong] = POSITIONS.index("misclassified")
        return read_only(codes)

    @cached_property
    def positions(self) -> NDArray[np.str_]:
        return read_only(np.array(POSITIONS)[self.position_codes])

    # How good it is

    @property
    def convex(self) -> bool:
        return self.problem.convex

    @cached_property
    def noise(self) -> Floats:
        """How much of each y·f may be rounding: its own sum's, and that of the sums behind b."""
        behind_b = self.floor[self.free]
        return FLOORS * (self.floor + (behind_b.sum() / len(behind_b) if len(behind_b) else 0.0))

    @cached_property
    def resolution(self) -> float:
        return resolution(self.sums)

    @cached_property
    def tolerances(self) -> Floats:
        """How far from exact each y·f may be."""
        return np.maximum(self.accuracy, self.noise)

    @property
    def tolerance(self) -> float:
        return largest(self.tolerances)

    @cached_property
    def kkt_errors(self) -> Floats:
        """How far each y·f is from where its category says it must be."""
        too_far = self.surplus * (self.alpha > 0.0)
        too_near = -self.surplus * (self.alpha < self.problem.C)
        return read_only(np.maximum(too_far, too_near))

    @property
    def violators(self) -> Mask:
        return self.kkt_errors > self.tolerances

    @cached_property
    def norm_squared(self) -> float:
        """‖w‖² in feature space."""
        total = float(self.coefs.dot(self.sums))
        return max(total, 0.0) if self.convex else total

    @property
    def is_flat(self) -> bool:
        """Whether w = 0, as far as rounding can tell."""
        return (
            largest(self.sums) - smallest(self.sums) <= 2 * largest(self.noise)
            or self.norm_squared == 0
        )

    @property
    def margin_width(self) -> float | None:
        """2/‖w‖: infinite where w = 0, and None where there is no feature space to measure in."""
        if not self.convex:
            return None
        return math.inf if self.is_flat else 2 / math.sqrt(self.norm_squared)

    @cached_property
    def dual_objective(self) -> float:
        return float(self.alpha.dot(self.problem.margins)) - self.norm_squared / 2

    @property
    def primal_objective(self) -> float:
        """½‖w‖² + C Σξ. Under a hard margin it is infinite until the line is feasible."""
        return self.dual_objective + self.gap

    @cached_property
    def gap(self) -> float:
        """P − W = Σ α (y·f − 1 + ξ) + Σ (C − α) ξ: the two halves of complementary slackness."""
        short = self.slack > 0
        first = self.alpha @ np.maximum(self.surplus, 0.0)
        return float(first + (self.problem.C - self.alpha[short]) @ self.slack[short])

    @property
    def support(self) -> tuple[Floats, Floats]:
        """The support vectors, measured from the problem's origin, and their α·y."""
        rows = self.alpha.nonzero()[0]
        return self.problem.X.take(rows, 0) - self.problem.origin, self.coefs[rows]

    @cached_property
    def _offsets(self) -> tuple[float, float]:
        """The interval for b, in coordinates measured from the problem's origin."""
        problem = self.problem
        wanted = problem.targets - self.sums  # the b that would put each point on its margin
        if len(free := self.free):
            # The plain average, except that a point swamped by rounding has less say.
            say = self.tolerances[free] ** -2
            average = float(wanted[free].dot(say / say.sum()))
            return average, average
        low = float(wanted[self.coefs < problem.upper].max(initial=wanted.min()))
        high = float(wanted[self.coefs > problem.lower].min(initial=wanted.max()))
        return (low, high) if high - low > self.tolerance else ((low + high) / 2,) * 2

    @cached_property
    def _offset(self) -> float:
        return sum(self._offsets) / 2

    @property
    def _shift(self) -> float:
        return 0.0 if self.w is None else float(self.w @ self.problem.origin)
