"""The proof that a solution is optimal: feasibility, the KKT conditions and the duality gap."""

from svmviz.core.arrays import EPSILON, largest, smallest
from svmviz.core.errors import PrecisionError, SvmError
from svmviz.core.solution import Solution

WORST_GAP = 1e-6  # relative; however high the rounding floor, nothing worse is returned
WORST_KKT_ERROR = 1e-4


def certify(solution: Solution) -> None:
    """Recompute everything from α, and raise SvmError naming the first broken condition."""
    if fault := find_fault(Solution.at(solution.problem, solution.alpha)):
        raise fault


def find_fault(solution: Solution) -> SvmError | None:
    """The first broken condition, taking the solution's own kernel sums on trust."""
    alpha, errors = solution.alpha, solution.kkt_errors
    if not (smallest(alpha) >= 0 and largest(alpha) <= solution.problem.C):
        return SvmError("α is not feasible: it leaves the box 0 ≤ α ≤ C.")
    total, balance = alpha.sum(), solution.coefs.sum()
    if not abs(balance) <= 64 * EPSILON * total:
        return SvmError(f"α is not feasible: Σ α y is {balance:.3g}, not 0.")
    if solution.violators.any():
        row = (errors / solution.tolerances).argmax()
        return SvmError(
            f"The KKT conditions fail: row {row} is {solution.categories[row]}, "
            f"but its y·f is {solution.margins[row]:.10g}."
        )
    if not (largest(errors) <= WORST_KKT_ERROR and solution.tolerance <= 100 * WORST_KKT_ERROR):
        return PrecisionError()
    if solution.convex and not alpha.dot(errors) <= WORST_GAP * abs(solution.dual_objective):
        return PrecisionError()
    return None
